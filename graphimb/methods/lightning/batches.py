"""The batches that a module accepts."""

from typing import Any, NamedTuple

import torch
from torch import Tensor

from graphimb.data.datamodule import Nodes
from graphimb.data.graph import UNLABELLED, Graph
from graphimb.errors import InputError


class WholeEpoch(NamedTuple):
    """A batch that stands for one epoch on all training nodes.

    The harness runs all epochs as batches of one Lightning epoch, because starting a Lightning epoch takes
    as long as the step of a small model.
    """

    number: int


def as_nodes(batch: Any, graph: Graph) -> Nodes:
    """Read a batch from a user's DataLoader: node ids, or a pair of node ids and their labels."""
    parts = [batch] if isinstance(batch, Tensor) else batch
    tensors = [part for part in parts if part is not None] if isinstance(parts, list | tuple) else []
    if len(tensors) not in (1, 2) or not all(
        isinstance(part, Tensor)
        and part.dtype in (torch.int32, torch.int64)
        and part.shape == (len(tensors[0]),)
        for part in tensors
    ):
        raise InputError(
            "A batch must be a one-dimensional integer tensor of node ids, or a pair of such ids and their "
            f"labels. This {type(batch).__name__} is neither. The model already holds its graph, so for "
            "another graph you must build another model."
        )
    nodes = Nodes(*(part.to("cpu", torch.int64) for part in tensors))
    if not len(nodes.ids) or not 0 <= nodes.ids.min() <= nodes.ids.max() < graph.num_nodes:
        raise InputError(f"A batch needs at least one node, and ids from 0 to {graph.num_nodes - 1}.")
    return nodes


def training_nodes(batch: Any, graph: Graph) -> Tensor | None:
    """The ids in a training batch, or None if it holds all training nodes of `graph`."""
    if isinstance(batch, WholeEpoch):
        return None
    ids, labels = as_nodes(batch, graph)
    wrong = graph.y[ids] == UNLABELLED
    if (wrong := wrong if labels is None else wrong | (labels != graph.y[ids])).any():
        raise InputError(
            f"The batch has a label for node {int(ids[wrong][0])} that is not among the training labels with "
            "which the model was built. To train on other labels, build the model from a GraphDataModule "
            "that has them."
        )
    return None if torch.equal(ids, graph.labelled) else ids
