from argparse import Namespace

from rich.console import Console

from benchmark.boards.tables import Entry, Table
from graphimb.methods.method import Method, with_backbone
from graphimb.settings import Range, Search


def main(options: Namespace) -> int:
    method = Method.parse(with_backbone(options.method))
    space, fields = method.search_space, method.fields
    rows = [
        [
            Entry(name, strong=True),
            *map(Entry, (str(value), _words(space.get(name, [])), fields[name].description or "")),
        ]
        for name, value in method.settings({}).items()
    ]
    Table(method.name, ["Setting", "Default", "Searched", "Meaning"], rows, numeric=False).print(Console())
    return 0


def _words(search: Search) -> str:
    if isinstance(search, Range):
        return f"{search.low:g} to {search.high:g}" + " (log)" * search.log
    return ", ".join(map(str, search))
