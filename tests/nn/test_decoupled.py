import numpy as np
import pytest
import torch
from torch_geometric.nn import APPNP

from graphimb import InputError, register
from graphimb.methods.method import Method
from graphimb.nn.models import decoupled
from tests.graphs import assert_same_values_and_gradients, random_graph, scope_of


@pytest.mark.parametrize("limit", [0, 10**6], ids=["propagated in each pass", "stored"])
@pytest.mark.parametrize("density", [0.2, 1.0])
def test_it_is_an_mlp_on_features_that_pyg_has_propagated(limit, density, monkeypatch):
    monkeypatch.setattr(decoupled, "MOST_PROPAGATED_VALUES", limit)
    graph, rows = random_graph(density=density), [7, 59, 3]
    scope = scope_of(graph, rows)
    for steps, restart in [(20, 0.1), (2, 0.3)]:  # two models on one scope must not share their rows
        model = decoupled.Decoupled(graph, decoupled.Decoupled.Settings(steps=steps, restart=restart)).eval()
        z = APPNP(steps, restart)(graph.x, graph.edge_index)[rows]
        expected = model.layers[0]((z @ model.weight + model.bias).relu())
        assert_same_values_and_gradients(model(scope), expected, *[list(model.parameters())] * 2)
    assert (scope in decoupled._STORED) == bool(limit)


def test_it_follows_removed_edges():
    graph = random_graph()
    network = Method.parse("decoupled").build(graph, {"feature_norm": "none", "layers": 1}).eval()
    view, model = network.training_graph, network.backbone
    model(view.scope([0]))
    alone = view.with_edge_mask(np.zeros(graph.edge_index.shape[1], bool))
    torch.testing.assert_close(model(alone.scope([0])), graph.x[:1] @ model.weight)


def test_iceberg_is_another_name(no_plugins_left):
    assert Method.parse("IceBerg:steps=5+tam") == Method.parse("decoupled:steps=5+double-balancing+tam")
    with pytest.raises(InputError, match="must come first"):
        Method.parse("gcn+iceberg")
    register.backbone("iceberg")(type("Mine", (decoupled.Decoupled,), {}))
    assert Method.parse("iceberg").name == "iceberg"
