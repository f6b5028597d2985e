"""Refuses a fit before it starts if the available memory cannot be enough."""

import os
from collections.abc import Mapping
from contextlib import suppress

from graphimb.data.graph import Graph, Split
from graphimb.errors import InputError, NotApplicableError
from graphimb.free_memory import free_memory
from graphimb.methods.method import Method
from graphimb.methods.training_graph import Reads
from graphimb.nn.backbone import Backbone
from graphimb.nn.models.pprgo import PPRGo
from graphimb.nn.models.sgc import SGC
from graphimb.nn.stack import Stack

GB = 10**9
FLOAT_BYTES = 4
EDGE_BYTES = 12  # the two nodes and the weight of an edge in a sparse matrix
LIMIT_VARIABLE = "GRAPHIMB_MEMORY_GB"


class NotEnoughMemoryError(NotApplicableError, MemoryError):
    """The cell is skipped. As with any `MemoryError`, a search stops and does not try other settings."""


def least_memory(
    graph: Graph, split: Split, method: Method, settings: Mapping[str, object], device: str = "cpu"
) -> int:
    """A lower bound on the bytes that a fit needs in addition to the graph.

    It counts only the arrays that all methods of a kind hold, so that a fit which could run is not refused.
    """
    values, network = method.settings(settings), method.backbone
    reads_all = any(remedy.reads == Reads.ALL for remedy in method.remedies.values())
    trained = graph.num_nodes if reads_all else len(split.train)
    rows = max(trained, len(split.val), len(split.test))  # the most nodes that get logits in one pass
    floats, edges = 2 * rows * graph.num_classes, 0  # logits and probabilities
    if not issubclass(network, Backbone):
        return FLOAT_BYTES * floats
    own = {name: values[name] for name in network.Settings.model_fields}
    floats += network.least_floats(graph, network.Settings(**own))
    # The scaled copy stays on the host, and `quantile` copies only tabular features.
    if values["feature_norm"] not in ("none", "quantile") and device == "cpu":
        floats += graph.features.size
    if not issubclass(network, PPRGo):  # PPRGo computes a few nodes at a time
        hidden_layers = 0 if issubclass(network, SGC) else values["layers"] - 1
        # Prediction holds at least one hidden layer. Training keeps all of them, and a second array for each.
        floats += values["width"] * max(rows * min(hidden_layers, 1), 2 * trained * hidden_layers)
        if issubclass(network, Stack) and network.hops_per_layer and not graph.why_no_edges:
            edges = max(int(graph.degree[nodes].sum()) for nodes in (split.train, split.val, split.test))
    return FLOAT_BYTES * floats + EDGE_BYTES * edges


def check_memory(
    graph: Graph, split: Split, method: Method, settings: Mapping[str, object], device: str = "cpu"
) -> None:
    """Raise `NotEnoughMemoryError` if `least_memory` exceeds `memory_limit`."""
    device = device if method.is_neural else "cpu"
    needed, limit = least_memory(graph, split, method, settings, device), memory_limit(device)
    if needed > limit:
        source = (
            f"set by {LIMIT_VARIABLE}"
            if os.environ.get(LIMIT_VARIABLE)
            else f"the memory that is free now on {device}"
        )
        raise NotEnoughMemoryError(
            f"{method.name} needs at least {needed / GB:.3g} GB of memory in addition to the graph, but the "
            f"limit is {limit / GB:.3g} GB ({source}). A network needs less memory with a smaller width, "
            "as in --set width=32. The backbone pprgo is made for very large graphs."
        )


def memory_limit(device: str = "cpu") -> float:
    """The bytes that one fit may use: `GRAPHIMB_MEMORY_GB` if it is set, or else the free memory."""
    if not (text := os.environ.get(LIMIT_VARIABLE)):
        return free_memory(device)
    with suppress(ValueError):
        if float(text) > 0:
            return float(text) * GB
    raise InputError(f"{LIMIT_VARIABLE} must be a positive number of gigabytes, not {text!r}.")
