"""Hashes a plugin's code, so that its results are computed again after an edit."""

import inspect
import io
import re
import sys
from contextlib import suppress
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

import cloudpickle

from graphimb.cache import digest
from graphimb.plugins.sibling_imports import OWN_PACKAGES
from graphimb.source_edits import imported_names

NOT_WATCHED = {*OWN_PACKAGES, "__main__", *sys.stdlib_module_names}  # see `source_edits` for our own
INSTALLED = {"site-packages", "dist-packages"}


def code_hash(thing: type, path: Path | None, module: str) -> str:
    """Hash the file that registers `thing`, the file that defines it, and the local code that they import.

    A class from a script or a notebook may read any global, so the pickle that workers receive is hashed.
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
    """Read `files` and the code that they import, except installed code. Look beside `plugin` first."""
    waiting, texts, seen = list(files), dict[Path, bytes](), set[str]()
    while waiting:
        if (file := waiting.pop()) not in texts:
            texts[file] = file.read_bytes()
            packages = _imported_packages(texts[file]) - seen
            waiting += [each for name in packages for each in _files_of(name, plugin)]
            seen |= packages
    return texts


@lru_cache(maxsize=1024)  # every registration in a large project reads the same files
def _imported_packages(source: bytes) -> frozenset[str]:
    return frozenset(name.partition(".")[0] for name in imported_names(source))


class _Pickler(cloudpickle.Pickler):
    """Collects the packages that the pickle refers to, and leaves out cloudpickle's random class ids."""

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
    """The files of a top-level module beside the plugin or on `sys.path`. An installed module has none."""
    if name in NOT_WATCHED:
        return []
    places = [plugin.parent / f"{name}.py", plugin.parent / name] if plugin else []
    if not any(place.is_file() or any(place.rglob("*.py")) for place in places):
        with suppress(ValueError):
            spec = find_spec(name)
            places = [*map(Path, spec.submodule_search_locations or [spec.origin or ""])] if spec else []
    watched = [place for place in places if place.name and not INSTALLED & set(place.parts)]
    return [file for place in watched for file in ([place] if place.is_file() else place.rglob("*.py"))]
