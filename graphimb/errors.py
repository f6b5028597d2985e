"""The errors whose messages are written for the user."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(ValueError):
    """A name, a setting or a file is wrong. The message says which one, and why.

    The command line prints the message without a traceback. Raise this error in a plugin to reject bad input.
    It is a subclass of `ValueError`.

    Example:
        ```python
        from graphimb import InputError, load_graph

        try:
            load_graph("corra")
        except InputError as error:
            print(error)  # suggests "cora"
        ```
    """


class NotApplicableError(InputError):
    """Each input is valid, but the inputs do not fit together.

    For example, a graph may be too small for a split. The harness reports such a task as skipped, with the
    message as the reason, and continues with the other tasks. It is a subclass of `InputError`.

    Example:
        ```python
        from graphimb import Graph, NotApplicableError


        def require_two_classes(graph: Graph) -> None:
            if graph.num_classes != 2:
                raise NotApplicableError("This method needs a graph with exactly two classes.")
        ```
    """


class UnknownNameError(InputError):
    """No method, data set, split or setting has this name."""


class ManualDownloadError(InputError):
    """A file of a data set is missing, and graphimb cannot download it."""


class CacheError(InputError, OSError):
    """The cache cannot be written. As with any `OSError`, a search stops and does not try other settings."""


def unknown_name(kind: str, name: str, valid: Iterable[str]) -> UnknownNameError:
    """Build the error for an unknown name. Its message suggests the most similar valid names."""
    names = list(valid)
    if nearest := get_close_matches(name, names):
        hint = f"Did you mean {' or '.join(nearest)}?"
    else:
        hint = f"Choose from: {', '.join(names)}." if names else "There are none."
    if kind in ("backbone", "remedy") and not nearest:
        hint += " If it is your own, give --plugin FILE.py, or import its file in Python."
    return UnknownNameError(f"Unknown {kind} {name!r}. {hint}")
