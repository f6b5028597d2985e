"""A hash of a plugin's code, so that editing it reruns its results."""

import ast
import inspect
import io
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import cloudpickle

from graphimb.cache import digest
from graphimb.plugins.sibling_imports import OWN_PACKAGES

NOT_WATCHED = {*OWN_PACKAGES, "__main__", *sys.stdlib_module_names}  # ours have version numbers
INSTALLED = {"site-packages", "dist-packages"}


def code_hash(thing: type, path: Path | None, module: str) -> str:
    """Of the file at `path` that registered `thing`, its own file, and the uninstalled code they import.

    A class from a script or a notebook may read any global, so it is hashed as workers will receive it.
    """
    pickler = _Pickler(pickled := io.BytesIO())
    files = _with_package(path, module) if path and module != "__main__" else []
    if thing.__module__ == "__main__":
        pickler.dump(thing)
    elif home := getattr(sys.modules.get(thing.__module__), "__file__", None):
        files.append(Path(home))
        pickler.packages.add(thing.__module__.partition(".")[0])
    files += [file for name in pickler.packages for file in _files_of(name, None)]
    return digest(pickled.getvalue(), sorted(with_imports(files, path).values()))


def with_imports(files: list[Path], plugin: Path | None) -> dict[Path, bytes]:
    """The text of `files`, and of the uninstalled code that they import, which may lie beside `plugin`."""
    waiting, texts = list(files), dict[Path, bytes]()
    while waiting:
        if (file := waiting.pop()) not in texts:
            texts[file] = file.read_bytes()
            waiting += [each for name in set(_imports(texts[file])) for each in _files_of(name, plugin)]
    return texts


class _Pickler(cloudpickle.Pickler):
    """Notes the packages that are referred to by name, and leaves out cloudpickle's random class ids."""

    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)
        self.packages: set[str] = set()

    def persistent_id(self, obj: object) -> str | None:
        if inspect.ismodule(obj) or inspect.isclass(obj) or inspect.isfunction(obj):
            self.packages.add(str(getattr(obj, "__module__", obj.__name__)).partition(".")[0])
        return "id" if isinstance(obj, str) and re.fullmatch("[0-9a-f]{32}", obj) else None


def _with_package(path: Path, module: str) -> list[Path]:
    depth = module.count(".") + (path.stem == "__init__")
    return list(path.parents[depth - 1].rglob("*.py")) if depth else [path]


def _files_of(name: str, plugin: Path | None) -> list[Path]:
    """Those of a top-level module, beside the plugin or else on the path, unless it is installed."""
    if name in NOT_WATCHED:
        return []
    places = [plugin.parent / f"{name}.py", plugin.parent / name] if plugin else []
    if not any(place.is_file() or any(place.rglob("*.py")) for place in places):
        with suppress(ValueError):
            spec = find_spec(name)
            places = [*map(Path, spec.submodule_search_locations or [spec.origin or ""])] if spec else []
    watched = [place for place in places if place.name and not INSTALLED & set(place.parts)]
    return [file for place in watched for file in ([place] if place.is_file() else place.rglob("*.py"))]


def _imports(text: bytes) -> Iterator[str]:
    try:
        nodes = ast.walk(ast.parse(text))
    except (SyntaxError, ValueError):  # then it is compiled, or never imported, or the import reports it
        return
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (each.name.partition(".")[0] for each in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module.partition(".")[0]
