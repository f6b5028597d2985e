"""Detects edits to the source of built-in methods, so that results of the unedited code are not reused.

The file `source_hashes.txt` records the source that the methods' version numbers stand for.
"""

import ast
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from hashlib import sha256
from pathlib import Path

from graphimb.atomic import write_text
from graphimb.errors import InputError

ROOT = Path(__file__).parents[1]
RECORD = Path("graphimb/source_hashes.txt")
WATCHED = ("graphimb/**/*.py", "graphimb/**/*.pyi", "benchmark/search/*.py", "benchmark/workers/*.py")
# Every method depends on these files, on all that they import, and on the watched files of the harness.
SHARED_FILES = ("graphimb/methods/method.py", "graphimb/metrics.py", "benchmark/workers/training.py")
NAMED_IN_TEXT = re.compile(r"""["'](graphimb\.[\w.]+)""")  # a module that is imported later, by its name

_ignored = ContextVar("ignored", default=False)


def version_suffix(part: type | None = None) -> str:
    """Return "" if the source of a built-in part is unedited, or else a hyphen and a hash of the edits.

    A plugin may use any code of the library. For a plugin, leave out `part`, so that every edit counts.
    """
    if not (edited := _current_edits()) or part is None:
        return _suffix(edited)
    own = _with_imports(*_files_of([part.__module__]))
    if any(file.startswith("graphimb/methods/") and _is_catalog(file) for file in own):
        return _suffix(edited)  # the part looks up other methods by name, as an ensemble does
    used = {file for file in own | _with_imports(*SHARED_FILES) if not _is_catalog(file)}
    return _suffix(file for file in edited if file in used or file.startswith("benchmark/"))


def cache_suffix(module: str) -> str:
    """Like `version_suffix`, for a cached computation that is defined in this module."""
    return _suffix(file for file in _current_edits() if file in _with_imports(*_files_of([module])))


def _current_edits() -> list[str]:
    return [] if _ignored.get() else list(edited_files())


def _suffix(files: Iterable[str]) -> str:
    edits = [(file, edited_files()[file]) for file in files]
    return f"-{_hash(repr(edits))}" if edits else ""


@cache  # a process keeps the code that it has imported
def edited_files() -> dict[str, str]:
    """The hash of each file that is new or differs from the record, by its path."""
    return _differing_files()


def _differing_files() -> dict[str, str]:
    recorded = set((ROOT / RECORD).read_text(encoding="utf-8").splitlines())
    return {file: code for file, code in _hashes().items() if f"{code} {file}" not in recorded}


def require_unchanged() -> None:
    """Refuse to continue if the source was edited after this process read it, as a notebook might."""
    if _differing_files() != edited_files():
        raise InputError("The source of graphimb has changed since it was imported. Restart Python.")


def record_sources() -> None:
    """Declare that the version numbers of all methods stand for the source as it is now."""
    write_text(ROOT / RECORD, "".join(f"{code} {file}\n" for file, code in _hashes().items()))
    edited_files.cache_clear()


@contextmanager
def ignoring_edits() -> Iterator[None]:
    """Inside this context, methods have the versions that they will have after `record_sources`."""
    token = _ignored.set(True)
    try:
        yield
    finally:
        _ignored.reset(token)


def imported_names(source: str | bytes, package: str = "") -> Iterator[str]:
    """Yield `a.b` for `import a.b` and for `from a import b`. Relative imports need the `package`."""
    with suppress(SyntaxError, ValueError):  # the file is binary or unused, or its import reports the error
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                yield from (each.name for each in node.names)
            elif isinstance(node, ast.ImportFrom) and (package or not node.level):
                start = [package.rsplit(".", node.level - 1)[0]] if node.level else []
                yield from (".".join(filter(None, [*start, node.module, each.name])) for each in node.names)


def _hashes() -> dict[str, str]:
    files = {path.relative_to(ROOT).as_posix() for pattern in WATCHED for path in ROOT.glob(pattern)}
    # Editors leave hidden lock files beside the source.
    return {file: _hash(_text(file)) for file in sorted(files) if "/." not in file}


def _hash(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:12]


def _text(file: str) -> str:
    return (ROOT / file).read_text(encoding="utf-8")  # this also undoes the line endings of Windows


@cache
def _with_imports(*files: str) -> set[str]:
    waiting, used = set(files), set[str]()
    while waiting:
        used |= waiting
        waiting = {file for each in waiting for file in _files_imported_by(each)} - used
    return used


@cache
def _files_imported_by(file: str) -> set[str]:
    if _is_catalog(file):
        return set()
    source, package = _text(file), ".".join(Path(file).parent.parts)
    names = [*imported_names(source, package), *NAMED_IN_TEXT.findall(source)]
    return _files_of(name for name in names if name.startswith("graphimb."))


def _is_catalog(file: str) -> bool:
    """A catalogue names all methods. Adding one method to it must not affect the other methods."""
    return file.endswith("/catalog.py")


def _files_of(names: Iterable[str]) -> set[str]:
    """The files that define these modules or attributes. A lazy package lists its imports in a stub file."""
    files = set[str]()
    for name in names:
        for stem in (name.replace(".", "/"), name.rpartition(".")[0].replace(".", "/")):
            options = f"{stem}.py", f"{stem}/__init__.py", f"{stem}/__init__.pyi"
            if found := [each for each in options if (ROOT / each).is_file()]:
                files.update(found)
                break
    return files
