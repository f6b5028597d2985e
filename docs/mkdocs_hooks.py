"""MkDocs hooks that give the site the layout of the repository, and fill in the API reference.

Because the layout is the same, a relative link works both in the site and in the repository.
"""

import re
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

ROOT = Path(__file__).resolve().parents[1]
PAGES = ("README.md", "docs/**/*.md", "leaderboards/**/*.md")
RELATIVE_LINK = re.compile(r"(?<=\]\()(?!\w+:)[^)#\s]+")
CODE_SPAN = re.compile(r"`[^`\n]+`")
API_MARKER = re.compile(r"<!-- api: ([\w.]+) -->")


def on_files(files: Files, config: MkDocsConfig) -> Files:
    """Collect the theme, the Markdown pages, and every file or folder that a page links to."""
    site = [file for file in files if file.src_dir != config.docs_dir]
    pages = {page for pattern in PAGES for page in ROOT.glob(pattern)}
    paths = pages | {target for page in pages for target in _link_targets(page)}
    for folder in sorted(filter(Path.is_dir, paths)):
        contents = [path for path in sorted(folder.rglob("*.*")) if "__pycache__" not in path.parts]
        paths.update(contents)
        if not (folder / "README.md").exists():
            index = _name(folder / "README.md")
            site.append(File.generated(config, index, content=_listing(folder, contents)))
    for path in sorted(filter(Path.is_file, paths)):
        site.append(File(_name(path), str(ROOT), config.site_dir, config.use_directory_urls))
    return Files(site)


def on_page_markdown(markdown: str, page: Page, **_: object) -> str:
    """Point each link to a folder at the folder's index page, and expand `<!-- api: package -->`."""
    here = (ROOT / page.file.src_uri).parent
    markdown = RELATIVE_LINK.sub(
        lambda link: f"{link[0].rstrip('/')}/README.md" if (here / link[0]).is_dir() else link[0], markdown
    )
    # In a table, GitHub needs a backslash before a | in code, but MkDocs would show that backslash.
    markdown = CODE_SPAN.sub(lambda code: code[0].replace(r"\|", "|"), markdown)
    return API_MARKER.sub(lambda marker: _reference(marker[1]), markdown)


def _name(path: Path) -> str:
    return path.relative_to(ROOT).as_posix()


def _link_targets(page: Path) -> Iterator[Path]:
    for link in RELATIVE_LINK.findall(page.read_text(encoding="utf-8")):
        yield (page.parent / link).resolve()


def _listing(folder: Path, contents: list[Path]) -> str:
    names = [path.relative_to(folder).as_posix() for path in contents if path.is_file()]
    return f"# {_name(folder)}\n\n" + "".join(f"- [`{name}`](<{name}>)\n" for name in names)


def _reference(package: str) -> str:
    """List the names in the package's `__init__.pyi` for mkdocstrings, except those with their own page."""
    own_pages = {page.stem for page in ROOT.glob("docs/reference/*.md")}
    names = sorted(set(import_module(package).__all__) - own_pages, key=lambda name: (name.lower(), name))
    return "\n\n".join(f"::: {package}.{name}" for name in names)
