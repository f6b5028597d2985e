"""An accelerated model against the same model in plain PyG."""

import pickle
from copy import deepcopy

import pytest
import torch
import torch_geometric.nn as pyg
from torch import nn
from torch.nn.functional import dropout
from torch.utils.checkpoint import checkpoint
from torch_geometric.utils import dropout_edge

from graphimb.plugins.acceleration import layers
from graphimb.plugins.acceleration.layers import accelerate

NODES, FEATURES = 40, 70


class Weighted(pyg.MessagePassing):
    def __init__(self, inputs, outputs, **options):
        super().__init__(**options)
        self.linear = nn.Linear(inputs, outputs)

    def forward(self, x, edge_index):
        h = self.linear(x) * 1
        out = self.propagate(edge_index, h=h, gate=h[edge_index[1], 0].sigmoid())
        h += out
        return h

    def message(self, h_j, gate):
        """A docstring changes no instruction."""
        return h_j * gate.view(-1, 1)


class Squared(Weighted):
    def message(self, h_j, gate):
        return h_j * gate.view(-1, 1) * h_j


class Updated(Weighted):
    def update(self, inputs):
        return inputs.tanh()


class Doubled(Weighted):
    def propagate(self, edge_index, **named):
        return 2 * super().propagate(edge_index, **named)


class Subclass(pyg.GCNConv):
    pass


def hooked(inputs, outputs):
    layer = pyg.GCNConv(inputs, outputs)
    layer.register_message_forward_hook(lambda _, given, out: 3 * out)
    return layer


FUSED = {
    "gcn": pyg.GCNConv,
    "cached": lambda *shape: pyg.GCNConv(*shape, cached=True),
    "subclass": Subclass,
    "sage": pyg.SAGEConv,
    "graph-mean": lambda *shape: pyg.GraphConv(*shape, aggr="mean"),
    "gin": lambda *shape: pyg.GINConv(nn.Linear(*shape)),
    "tag": pyg.TAGConv,
    "cheb": lambda *shape: pyg.ChebConv(*shape, K=3),
    "gat": lambda inputs, outputs: pyg.GATConv(inputs, outputs // 2, heads=2, dropout=0.3),
    "gatv2": pyg.GATv2Conv,
    "own": Weighted,
    "own-mean": lambda *shape: Weighted(*shape, aggr="mean"),
}
PLAIN = {
    "max": lambda *shape: pyg.SAGEConv(*shape, aggr="max"),
    "reversed": lambda *shape: pyg.GCNConv(*shape, flow="target_to_source"),
    "stacked": pyg.ARMAConv,
    "transformer": pyg.TransformerConv,
    "squared": Squared,
    "updated": Updated,
    "doubled": Doubled,
    "hooked": hooked,
}


class Net(nn.Module):
    """It has batch norm, a global mean, operations in place, and dropout of features and edges."""

    def __init__(self, layer):
        super().__init__()
        self.first, self.norm, self.second = layer(FEATURES, 8), nn.BatchNorm1d(8), layer(8, 4)

    def forward(self, x, edge_index):
        edge_index = dropout_edge(edge_index, 0.2, training=self.training)[0]
        h = self.norm(self.first(dropout(x, 0.2, self.training), edge_index).relu_())
        return self.second(dropout(h - h.mean(0), 0.5, self.training), edge_index)


def inputs():
    torch.manual_seed(0)
    # The edges are directed and have duplicates and loops, and the last nodes have none.
    return torch.rand(NODES, FEATURES) * (torch.rand(NODES, FEATURES) < 0.08), torch.randint(
        NODES - 3, (2, 150)
    )


def outcome(model, call=lambda model, *given: model(*given)):
    x, edges = inputs()
    with torch.inference_mode(not getattr(model.first, "cached", False)):  # PyG's own cache forbids it
        results = [model.eval()(x, edges)]
    for _ in range(2):
        model.zero_grad()
        results.append(out := call(model.train(), x, edges))
        out.square().mean().backward()
        results += [each.grad for each in model.parameters()]
    return [*results, *model.buffers(), torch.rand(1)]


@pytest.mark.parametrize("name", [*FUSED, *PLAIN])
def test_values_gradients_and_random_numbers_are_the_same(name, monkeypatch):
    torch.manual_seed(1)
    plain, calls, apply = Net((FUSED | PLAIN)[name]), [], layers.Aggregate.apply
    monkeypatch.setattr(layers.Aggregate, "apply", lambda *given: calls.append(1) or apply(*given))
    accelerate(fast := deepcopy(plain))
    torch.testing.assert_close(outcome(fast), outcome(plain), atol=2e-5, rtol=1e-3)
    assert bool(calls) == (name in FUSED)


def penalised(model, x, edges):
    out = model(x, edges)
    return out + sum(
        each.sum() for each in torch.autograd.grad(out.sin().mean(), model.parameters(), create_graph=True)
    )


def recomputed(model, x, edges):
    return checkpoint(model, x, edges, use_reentrant=False)


def mapped(model, x, edges):
    return model(x, edges) + torch.func.vmap(model.first.lin)(torch.stack([x, x])).mean()


@pytest.mark.parametrize("call", [penalised, recomputed, mapped])
def test_second_derivatives_checkpoints_and_transforms_still_work(call):
    torch.manual_seed(1)
    accelerate(fast := deepcopy(plain := Net(FUSED["gat"])))
    torch.testing.assert_close(outcome(fast, call), outcome(plain, call), atol=1e-4, rtol=1e-3)


def test_a_copy_uses_its_own_weights():
    accelerate(model := Net(pyg.GCNConv).eval())
    copies, expected = [deepcopy(model), pickle.loads(pickle.dumps(model))], model(*inputs())
    nn.init.zeros_(model.first.lin.weight)
    assert all(torch.equal(each(*inputs()), expected) for each in copies)


def test_an_edge_to_a_missing_node_is_still_an_error():
    accelerate(layer := pyg.SAGEConv(3, 2))
    with pytest.raises((IndexError, RuntimeError)):
        layer(torch.ones(2, 3), torch.tensor([[2], [0]]))
