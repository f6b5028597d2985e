"""What is kept of a scored model: its logits, its training curve, and all that is needed to read them."""

from io import BytesIO

import numpy as np
from numpy.typing import NDArray

from graphimb.data.graph import Graph
from graphimb.data.splits.draw import Draw
from graphimb.data.splits.topology import is_head


def packed(logits: NDArray, curve: dict[str, list[float]], graph: Graph, draw: Draw) -> bytes:
    """The content of an `.npz` file. It can be read without the graph."""
    integers = {"labels": graph.y.numpy(), "train": draw.train, "val": draw.val, "test": draw.test}
    if not graph.why_no_edges:
        integers["degree"] = graph.degree.numpy()
    arrays: dict = {name: each.astype(np.int32) for name, each in integers.items()}
    arrays |= {f"curve/{name}": np.array(values) for name, values in curve.items()}
    np.savez(content := BytesIO(), logits=logits, **arrays)
    return content.getvalue()


def degree_scores(logits: NDArray, graph: Graph, test: NDArray) -> dict[str, float]:
    """The accuracy on the test nodes with high degree and on the other ones, if there are such nodes."""
    if graph.why_no_edges:
        return {}
    correct, head = logits[test].argmax(1) == graph.y.numpy()[test], is_head(graph.degree.numpy())[test]
    groups = {"head_accuracy": correct[head], "tail_accuracy": correct[~head]}
    return {name: float(np.float32(group.mean())) for name, group in groups.items() if len(group)}
