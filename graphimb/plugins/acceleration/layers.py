"""Gives the linear layers and the message passing of a model faster products.

Every layer still receives and returns all rows. So degrees, batch statistics, global operations and the
random numbers of dropout stay as they are, and only the order of some sums changes. A call that is not
exactly of a known form goes to the layer's own code.
"""

from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

import torch
from torch import Tensor, nn
from torch_geometric.nn import Linear, MeanAggregation, MessagePassing, SumAggregation

from graphimb.nn.ops.compiled import has_kernels
from graphimb.plugins.acceleration.messages import recognise
from graphimb.plugins.acceleration.products import Aggregate, Edges, product

HOOKED_STEPS = ("propagate", "message", "aggregate")

_last_edges: WeakKeyDictionary[MessagePassing, Edges] = WeakKeyDictionary()


def accelerate(model: nn.Module) -> None:
    for layer in model.modules():
        if type(layer) in (nn.Linear, Linear) and "forward" not in vars(layer):
            vars(layer)["forward"] = partial(_linear, layer)
        elif isinstance(layer, MessagePassing) and _only_sums_messages(layer):
            vars(layer)["propagate"] = faster = partial(_propagate, layer)
            faster.__module__ = type(layer).propagate.__module__  # PyG reads it when a layer is unpickled


def _only_sums_messages(layer: MessagePassing) -> bool:
    kind, classes = type(layer), type(layer).__mro__
    # PyG replaces `propagate` by generated code, both in the class and in the instance.
    from_pyg = {
        MessagePassing.__module__,
        *(f"{each.__module__}_{each.__name__}_propagate" for each in classes),
    }
    versions = [vars(each)["propagate"] for each in (layer, *classes) if "propagate" in vars(each)]
    return (
        all(each.__module__ in from_pyg for each in versions)
        and not vars(layer).keys() & {"message", "aggregate", "update"}
        and (kind.aggregate, kind.update) == (MessagePassing.aggregate, MessagePassing.update)
        and recognise(kind.message) is not None
    )


def _is_ordinary(*tensors: Any) -> bool:
    return not torch.is_autocast_enabled("cpu") and all(
        type(each) in (Tensor, nn.Parameter)
        and has_kernels(each)
        and each.layout == torch.strided
        and 0 < each.numel() < 2**31
        and torch.func.debug_unwrap(each) is each
        for each in tensors
    )


def _linear(layer: Any, *given: Any, **named: Any) -> Tensor:
    x, weight = given[0] if len(given) == 1 else None, layer.weight
    if named or x is None or not (_is_ordinary(x, weight) and x.shape[1:] == weight.shape[1:]):
        return type(layer).forward(layer, *given, **named)
    out = product(x, weight.T)
    return out if layer.bias is None else out + layer.bias


def _propagate(layer: MessagePassing, edge_index: Any, *given: Any, **named: Any) -> Tensor:
    out = None if given or _is_observed(layer) else _aggregated(layer, edge_index, named)
    return type(layer).propagate(layer, edge_index, *given, **named) if out is None else out


def _is_observed(layer: MessagePassing) -> bool:
    hooks = (f"_{step}_forward{when}_hooks" for step in HOOKED_STEPS for when in ("_pre", ""))
    own = layer.aggr_module._forward_hooks or layer.aggr_module._forward_pre_hooks
    return bool(layer.explain or own or any(getattr(layer, name) for name in hooks))


def _aggregated(layer: MessagePassing, edge_index: Any, named: dict[str, Any]) -> Tensor | None:
    """The result of `propagate`, or None if the call is not a weighted sum or mean over one set of nodes."""
    message, kind = recognise(type(layer).message), type(layer.aggr_module)
    if not message or kind not in (SumAggregation, MeanAggregation) or layer.flow != "source_to_target":
        return None
    if named.get("size") is not None or (message.weights and message.weights not in named):
        return None
    x: Any = named.get(message.rows)
    weights: Any = named.get(message.weights or "")
    x, receivers = x if isinstance(x, tuple) and len(x) == 2 else (x, None)
    if not (_is_ordinary(x) and x.ndim in (2, 3) and layer.node_dim in (0, -x.ndim)):
        return None
    if (receivers is not None and receivers.shape != x.shape) or not (
        edges := _edges(layer, edge_index, len(x))
    ):
        return None
    shape = len(edges.order), *x.shape[1:-1]
    if weights is None and message.optional:
        weights = x.new_ones(shape)
    elif not (_is_ordinary(weights) and weights.shape == shape and (x.ndim == 2 or message.per_head)):
        return None
    by_head = weights.reshape(shape[0], -1)
    if kind is MeanAggregation:
        by_head = by_head / edges.degree[edges.index[1], None]
    # PyG keeps no reference to `x`, so a model may change it in place before the backward pass.
    rows = x.clone() if by_head.requires_grad else x
    return Aggregate.apply(by_head, rows.reshape(len(x), by_head.shape[1], -1), edges).view(x.shape)


def _edges(layer: MessagePassing, index: Any, num_nodes: int) -> Edges | None:
    """The sorted edges are reused only if the new ones have the same values."""
    if (
        type(index) is not Tensor
        or index.dtype != torch.int64
        or index.shape[:-1] != (2,)
        or not index.is_cpu
    ):
        return None
    last = _last_edges.get(layer)
    if not (last and last.num_nodes == num_nodes and torch.equal(last.index, index)):
        if not index.numel() or index.min() < 0 or index.max() >= num_nodes:
            return None
        with torch.inference_mode(False):  # training may reuse what validation has made
            _last_edges[layer] = Edges(index.clone(memory_format=torch.contiguous_format), num_nodes)
    return _last_edges[layer]
