"""Refusing beforehand a fit that would not fit in memory."""

import math
import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

import psutil

from graphimb.data.graph import Graph, Split
from graphimb.errors import InputError, NotApplicableError
from graphimb.methods.footprint import Footprint, by_walking, everywhere
from graphimb.methods.method import Method

GB = 10**9
LIMIT_VARIABLE = "GRAPHIMB_MEMORY_GB"
NARROWEST = 16  # the smallest width that is worth suggesting


def estimate_memory(graph: Graph, split: Split, method: Method, settings: Mapping[str, object]) -> float:
    """The bytes that a fit needs at its peak, on top of the graph."""
    return Footprint(graph, split, method, method.settings(settings), by_walking(graph)).peak


def check_memory(graph: Graph, split: Split, method: Method, settings: Mapping[str, object]) -> None:
    """Raise `NotApplicableError` where `estimate_memory` exceeds `memory_limit`, and say what would fit."""
    limit, values = memory_limit(), method.settings(settings)
    if graph.why_no_edges:  # the estimate follows edges, which hypergraph methods do without
        return
    if Footprint(graph, split, method, values, everywhere(graph)).peak <= limit:
        return
    reach = by_walking(graph)
    if (needed := Footprint(graph, split, method, values, reach).peak) <= limit:
        return
    fitting: dict[str, str] = {}
    for kind, advice, other, changed in _alternatives(method, values):
        with suppress(InputError):  # such as a width that GAT's heads do not divide
            if (
                kind not in fitting
                and Footprint(graph, split, other, other.settings(changed), reach).peak <= limit
            ):
                fitting[kind] = advice
    way_out = (
        f"What would fit: {'; or '.join(fitting.values())}." if fitting else "No smaller model would fit."
    )
    raise NotApplicableError(
        f"{method.name} would need about {needed / GB:.3g} GB of memory beside the graph, and the limit is "
        f"{limit / GB:.3g} GB (what is free, unless {LIMIT_VARIABLE} is set). {way_out}"
    )


def memory_limit() -> float:
    """Bytes for one fit: `GRAPHIMB_MEMORY_GB`, or else what is free now."""
    if not (text := os.environ.get(LIMIT_VARIABLE)):
        return psutil.virtual_memory().available
    with suppress(ValueError):
        if float(text) > 0:
            return float(text) * GB
    raise InputError(f"{LIMIT_VARIABLE} must be a positive number of gigabytes, not {text!r}.")


def _alternatives(
    method: Method, values: dict[str, Any]
) -> Iterator[tuple[str, str, Method, dict[str, Any]]]:
    """The kind of each change, its wording, and the method and settings after it. Mild ones come first."""
    method = Method.parse("+".join([method.backbone_name, *method.remedy_names]))  # nothing pinned
    halvings = int(math.log2(values["width"] / NARROWEST))
    smaller: dict[str, Any] = {
        "width": [values["width"] >> times for times in range(1, halvings + 1)],
        "layers": range(values["layers"] - 1, 0, -1),
        "norm": ["layer"],
        "top_k": [32],
    }
    for name, candidates in smaller.items():
        for value in candidates if name in values else ():
            yield name, f"{name}={value}", method, values | {name: value}
    for remedies in (method.remedy_names, ()):
        with suppress(InputError):  # a remedy that pprgo cannot take
            scalable = Method.parse("+".join(["pprgo", *remedies]))
            yield "backbone", scalable.name, scalable, {}
            yield "backbone", f"{scalable.name} with width=32,top_k=32", scalable, {"width": 32, "top_k": 32}
