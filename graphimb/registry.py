"""Registries map names to objects, and import the code of an object only when it is used."""

from collections.abc import Iterator, Mapping
from pkgutil import resolve_name
from typing import Any, Generic, NamedTuple, TypeVar

from graphimb.errors import unknown_name
from graphimb.names import normal_name

T = TypeVar("T")


class Entry(NamedTuple):
    """The location of an object, written as `module:attribute`, and a one-line summary of the object.

    For a plugin, `target` is the object itself, and `code` is a hash of its source code.
    """

    target: Any
    summary: str
    code: str = ""


class Registry(Generic[T]):
    """The named objects of one kind, in a fixed order. Listing them is fast, because it imports nothing."""

    def __init__(self, kind: str, entries: Mapping[str, Entry]) -> None:
        self.kind = kind
        self.built_in = dict(entries)
        self.added: dict[str, Entry] = {}

    @property
    def entries(self) -> dict[str, Entry]:
        """The built-in entries, then the plugins sorted by name, so that the loading order has no effect."""
        return self.built_in | dict(sorted(self.added.items()))

    def __iter__(self) -> Iterator[str]:
        return iter(self.entries)

    def __getitem__(self, name: str) -> T:
        entry = self.entries.get(normal_name(name))
        if entry is None:
            raise unknown_name(self.kind, normal_name(name), self)
        return resolve_name(entry.target) if isinstance(entry.target, str) else entry.target
