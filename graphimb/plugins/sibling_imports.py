"""Letting a plugin file import the files beside it, as a script can."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import invalidate_caches
from pathlib import Path

OWN_PACKAGES = ("graphimb", "benchmark")

_imported: set[str] = set()  # the top-level modules that came from beside some plugin


@contextmanager
def importing_beside(path: Path) -> Iterator[None]:
    """Those files are imported again, because one may have been edited or may share a name with another."""
    folder = path.parent
    places = {each.stem: each for each in folder.iterdir() if each.suffix == ".py" or each.is_dir()}
    for name in [name for name in sys.modules if name.partition(".")[0] in _imported & places.keys()]:
        del sys.modules[name]
    new = places.keys() - sys.modules.keys() - set(OWN_PACKAGES)
    usual, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    sys.path.insert(0, str(folder))
    invalidate_caches()
    try:
        yield
    finally:
        sys.dont_write_bytecode = usual
        sys.path.remove(str(folder))
        if str(folder) not in sys.path:
            sys.path.append(str(folder))  # for imports inside its functions
        for name in new & sys.modules.keys():
            found = vars(sys.modules[name])
            if Path(next(iter(found.get("__path__") or [found.get("__file__") or ""]))).parent == folder:
                _imported.add(name)
