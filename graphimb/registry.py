"""Names for things whose code is imported only when they are used."""

from collections.abc import Iterator, Mapping
from pkgutil import resolve_name
from typing import Any, Generic, NamedTuple, TypeVar

from graphimb.errors import unknown_name
from graphimb.names import normal_name

T = TypeVar("T")


class Entry(NamedTuple):
    """Where a thing is defined, as `module:attribute`, and one line about it.

    A plugin's entry holds the thing itself, and a hash of its code.
    """

    target: Any
    summary: str
    code: str = ""


class Registry(Generic[T]):
    """The things of one kind, in a fixed order. Listing them imports nothing, so it is instant."""

    def __init__(self, kind: str, entries: Mapping[str, Entry]) -> None:
        self.kind = kind
        self.built_in = dict(entries)
        self.added: dict[str, Entry] = {}

    @property
    def entries(self) -> dict[str, Entry]:
        """Plugins come last, by name, so that the order of loading them changes nothing."""
        return self.built_in | dict(sorted(self.added.items()))

    def __iter__(self) -> Iterator[str]:
        return iter(self.entries)

    def __getitem__(self, name: str) -> T:
        entry = self.entries.get(normal_name(name))
        if entry is None:
            raise unknown_name(self.kind, normal_name(name), self)
        return resolve_name(entry.target) if isinstance(entry.target, str) else entry.target
