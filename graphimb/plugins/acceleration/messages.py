"""Recognises a `message` function that only multiplies the sender's row by one weight per edge."""

import dis
from collections.abc import Callable
from functools import lru_cache
from inspect import isfunction
from types import CodeType
from typing import Any, NamedTuple

WEIGHTS = ("{w}.view(-1, 1)", "{w}.unsqueeze(-1)")
PRODUCTS = ("{weights} * {x}_j", "{x}_j * {weights}")


class Message(NamedTuple):
    """The names under which `propagate` receives the rows and the weights.

    Attributes:
        optional: whether the weights may be None.
        per_head: whether the weights may have one column per head.
    """

    rows: str
    weights: str | None = None
    optional: bool = True
    per_head: bool = False


def recognise(message: Callable[..., Any]) -> Message | None:
    """The proof is that the function has exactly the instructions of one of the known expressions."""
    return _recognise(message.__code__) if isfunction(message) else None


@lru_cache(maxsize=64)
def _recognise(code: CodeType) -> Message | None:
    names = code.co_varnames[: code.co_argcount]
    senders = [name[:-2] for name in names[1:] if name.endswith("_j")]
    others = [name for name in names[1:] if not name.endswith("_j")]
    if len(senders) != 1 or len(others) > 1 or any(name.endswith("_i") for name in others):
        return None
    x, w = senders[0], others[0] if others else None
    known = {f"{x}_j": Message(x)}
    for weights in WEIGHTS if w else ():
        for product in (each.format(x=x, weights=weights.format(w=w)) for each in PRODUCTS):
            known[product] = Message(x, w, False, "unsqueeze" in weights)
            known[f"{x}_j if {w} is None else {product}"] = known[product]._replace(optional=True)
    for expression, message in known.items():
        module = compile(f"def message({', '.join(names)}): return {expression}", "<known>", "exec")
        if _instructions(code) == _instructions(next(c for c in module.co_consts if isinstance(c, CodeType))):
            return message
    return None


def _instructions(code: CodeType) -> list[tuple[str, object]]:
    return [(each.opname, each.argval) for each in dis.get_instructions(code)]
