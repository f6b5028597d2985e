"""Loading plugins, and passing them to other processes. Without plugins, this imports nothing heavy."""

import inspect
import logging
import re
import sys
import traceback
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout
from dataclasses import dataclass, replace
from functools import partial
from importlib.metadata import entry_points
from pathlib import Path
from types import ModuleType
from typing import Any

from graphimb.cache import digest
from graphimb.data.catalog import DATASETS
from graphimb.data.splits.catalog import SPLITS
from graphimb.errors import InputError
from graphimb.methods.catalog import BACKBONES, REMEDIES
from graphimb.methods.estimators.catalog import ESTIMATORS
from graphimb.plugins.bundle import PluginBundle
from graphimb.plugins.sibling_imports import importing_beside
from graphimb.registry import Entry, Registry

ENTRY_POINT_GROUP = "graphimb.plugins"
FILE_PREFIX = "graphimb_plugin_"
METHOD_PARTS: list[Registry] = [BACKBONES, ESTIMATORS, REMEDIES]  # they share one set of names
REGISTRIES: dict[str, Registry] = {each.kind: each for each in (*METHOD_PARTS, DATASETS, SPLITS)}


@dataclass(frozen=True)
class Registration:
    """One use of a decorator of `graphimb.register`, in `module`. A notebook has no `file`."""

    kind: str
    name: str
    thing: Any
    search: dict[str, Any]
    summary: str
    module: str
    file: Path | None
    code: str = ""


_registrations: dict[tuple[str, str], Registration] = {}
_files: dict[Path, str] = {}  # the name of each file's module
_broken: dict[str, str] = {}


def add(new: Registration) -> None:
    from graphimb.plugins.adapters import adapt
    from graphimb.plugins.code_hash import code_hash

    is_method = REGISTRIES[new.kind] in METHOD_PARTS
    for registry in METHOD_PARTS if is_method else [REGISTRIES[new.kind]]:
        earlier = _registrations.get((registry.kind, new.name))
        if new.name in registry.built_in:
            raise InputError(f"The name {new.name} is built in. Choose another.")
        if earlier and not _may_replace(earlier, new):
            raise InputError(f"A plugin has already named its {earlier.kind} {new.name}.")
    adapted = adapt(new.kind, new.thing, new.search)
    if is_method and not new.code:  # data sets and splits are keyed by the graphs and nodes that they give
        code = code_hash(new.thing, new.file, new.module)
        if new.module == "__main__" and not inspect.isclass(new.thing):  # no file holds its parameters
            code = digest(code, new.thing.get_params())
        new = replace(new, code=code)
    REGISTRIES[new.kind].added[new.name] = Entry(adapted, new.summary, new.code)
    _registrations[new.kind, new.name] = new


def _may_replace(earlier: Registration, new: Registration) -> bool:
    """Two plugins may not have one name. But a file may run again, and a program may replace its graph."""
    if new.kind == DATASETS.kind and not new.module.startswith(FILE_PREFIX):
        return True
    return earlier.kind == new.kind and earlier.file == new.file


def load_plugins(files: Iterable[Path | str] = ()) -> None:
    """Load the installed plugins, and these files as they are now. A broken one is logged and left out."""
    for each in [
        each for each in _registrations.values() if each.code and each.thing.__module__ == "__main__"
    ]:
        add(replace(each, code=""))  # a script or notebook may since have redefined what the class uses
    for point in entry_points(group=ENTRY_POINT_GROUP):
        if point.name not in _broken:
            _guarded(point.name, point.load)
    for path in dict.fromkeys(Path(each).expanduser().resolve() for each in files):
        if not path.is_file():
            raise InputError(f"There is no plugin file {path}.")
        module = _files.setdefault(path, _module_name(path))
        _forget([key for key, each in _registrations.items() if each.file == path])
        _guarded(str(path), partial(_execute, path, module))


def _module_name(path: Path) -> str:
    """It depends on the file's name, so that another process can unpickle the plugin's classes."""
    name = FILE_PREFIX + re.sub(r"\W", "_", path.stem)
    while name in _files.values():
        name += "_"
    return name


def plugin_files() -> set[Path]:
    """The files that have registered something."""
    return {each.file for each in _registrations.values() if each.file}


def broken_plugins() -> list[str]:
    """The error message of each plugin that could not be loaded."""
    return list(_broken.values())


def _guarded(name: str, load: Callable[[], object]) -> None:
    before = set(_registrations)
    _broken.pop(name, None)
    try:
        with redirect_stdout(sys.stderr):  # what it prints stays out of --json
            load()
    except (Exception, SystemExit) as error:
        _forget(_registrations.keys() - before)
        lines = [
            frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == name
        ]
        where = f" at line {lines[-1]}" if lines else ""
        _broken[name] = f"The plugin {name} failed{where}: {type(error).__name__}: {error}"
        logging.getLogger("graphimb").error("%s", _broken[name])


def _execute(path: Path, name: str) -> None:
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(path)
    with importing_beside(path):
        exec(compile(path.read_bytes(), path, "exec", dont_inherit=True), vars(module))


def _forget(keys: Iterable[tuple[str, str]]) -> None:
    for kind, name in list(keys):
        del _registrations[kind, name], REGISTRIES[kind].added[name]


def replay() -> Callable[[], None]:
    """A picklable function that gives another process, on any machine, the plugins that this one has."""
    files = [PluginBundle.of(path) for path in _files if str(path) not in _broken and path.is_file()]
    others = [each for each in _registrations.values() if not each.module.startswith(FILE_PREFIX)]
    return partial(_replay, files, others)


def _replay(files: list[PluginBundle], others: list[Registration]) -> None:
    logging.getLogger("graphimb").disabled = True  # the first process has reported what is broken
    load_plugins(each.unpacked() for each in files)
    for each in others:
        if (each.kind, each.name) not in _registrations:  # importing its class may have registered it
            add(each)
