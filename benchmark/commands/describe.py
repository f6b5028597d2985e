from argparse import Namespace

from rich.console import Console

from benchmark.boards.tables import Entry, Table
from benchmark.search import portfolio
from graphimb.methods.catalog import AUTO
from graphimb.methods.method import Method, with_backbone
from graphimb.names import normal_name
from graphimb.settings import Range, Search


def main(options: Namespace) -> int:
    if normal_name(options.method) == AUTO:
        rows = [
            [Entry(name, strong=True), Entry(", ".join(each or "none" for each in names))]
            for name, names in (("Backbones", portfolio.BACKBONES), ("Remedies", portfolio.REMEDIES))
        ]
        Table(AUTO, ["Choice", "Searched"], rows, numeric=False).print(Console())
        return 0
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
