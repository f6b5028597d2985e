"""The syntax of the names of methods, data sets and splits: `name:option=value,option=value+name`."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from graphimb.errors import InputError


class Part(NamedTuple):
    """One `name:options` between two plus signs. `option_text` is empty if there are no options."""

    name: str
    option_text: str = ""

    def options(self, first: str | None = None) -> dict[str, str]:
        """The options by name. A value without a name belongs to the option `first`."""
        return parse_options(self.option_text, first)

    def __str__(self) -> str:
        return f"{self.name}:{self.option_text}" if self.option_text else self.name


def normal_name(name: str) -> str:
    """Names are accepted in upper or lower case, and with `_` in place of `-`."""
    return name.strip().lower().replace("_", "-")


def parse_part(text: str) -> Part:
    """Read `step:10,val=scarce`. The options may also follow a comma, as in `public,val=scarce`."""
    name, *options = re.split("[:,]", text.lower(), maxsplit=1)
    return Part(normal_name(name), *options)


def parse_parts(text: str) -> list[Part]:
    """Read `gcn:layers=3+focal:gamma=1`. The result always has at least one part."""
    return [parse_part(part) for part in text.split("+")]


def join_parts(parts: Iterable[Part | str]) -> str:
    """The inverse of `parse_parts`."""
    return "+".join(map(str, parts))


def parse_options(text: str, first: str | None = None) -> dict[str, str]:
    """Read `10,val=scarce`. A value without a name belongs to the option `first`."""
    options: dict[str, str] = {}
    for option in filter(None, map(str.strip, text.split(","))):
        name, equals, value = (piece.strip() for piece in option.partition("="))
        if not equals:
            if first is None:
                raise InputError(f"Write the option {option!r} as name=value.")
            name, value = first, option
        if name in options:
            raise InputError(f"The option {name!r} is given twice in {text!r}.")
        options[name] = value
    return options
