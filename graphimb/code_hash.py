"""A hash of a plugin's code, so that editing it reruns its results."""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

import cloudpickle

from graphimb.cache import digest

OWN_PACKAGES = {"graphimb", "benchmark"}  # they have version numbers


def code_hash(thing: type, path: Path | None, module: str) -> str:
    """`thing` was registered in `module`, which is at `path`, unless it is a notebook's."""
    if path:
        return _hash_files(path, module)
    if thing.__module__ != module and (home := getattr(sys.modules.get(thing.__module__), "__file__", None)):
        return _hash_files(Path(home), thing.__module__)
    return digest(cloudpickle.dumps(thing))


def _hash_files(path: Path, module: str) -> str:
    """The file, the package that it is in, and what they import from the folder beside them."""
    package, *inner = module.split(".")
    depth = len(inner) + (path.stem == "__init__")
    folder = path.parents[depth]
    installed = folder.name in ("site-packages", "dist-packages")  # beside it lie other people's packages
    texts: dict[Path, bytes] = {}
    waiting = [path, *(_files_of(folder, package) if depth else ())]
    while waiting:
        if (file := waiting.pop()) not in texts:
            texts[file] = file.read_bytes()
            for name in () if installed else set(_imports(texts[file])) - OWN_PACKAGES:
                waiting += _files_of(folder, name)
    return digest(sorted(texts.values()))


def _files_of(folder: Path, name: str) -> list[Path]:
    return [*folder.glob(f"{name}.py"), *(folder / name).rglob("*.py")]


def _imports(text: bytes) -> Iterator[str]:
    try:
        nodes = ast.walk(ast.parse(text))
    except SyntaxError:  # then it is never imported, or the import reports it
        return
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (each.name.partition(".")[0] for each in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module.partition(".")[0]
