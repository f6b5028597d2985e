"""The errors that a user is meant to read."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(ValueError):
    """A name, setting or file is wrong. The message says which, and why."""


class NotApplicableError(InputError):
    """Valid parts do not fit together, such as a split that a graph is too small for."""


class UnknownNameError(InputError):
    """Nothing has this name."""


def unknown_name(kind: str, name: str, valid: Iterable[str]) -> UnknownNameError:
    """The error for a mistyped name, with the nearest valid ones."""
    names = list(valid)
    if nearest := get_close_matches(name, names):
        hint = f"Did you mean {' or '.join(nearest)}?"
    else:
        hint = f"Choose from: {', '.join(names)}." if names else "There are none."
    return UnknownNameError(f"Unknown {kind} {name!r}. {hint}")
