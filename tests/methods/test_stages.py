"""Methods with several stages, and the two second stages."""

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from lightning import Callback
from torch.nn.functional import scaled_dot_product_attention
from torch_geometric.nn import GCN, GCNConv

import graphimb
from graphimb import Graph, GraphDataModule, InputError, NotApplicableError, register
from graphimb.methods.fitting import fit
from graphimb.methods.method import Method
from graphimb.methods.remedies.degree import cold_brew_student, graphpatcher
from graphimb.methods.remedies.degree.egos import Egos, Patches
from tests.graphs import assert_same_values_and_gradients, random_graph

DATA = GraphDataModule.from_dataset("multiplex:nodes=120", "per-class:6,val_labels=6+step:3")
GRAPH, EVERY_NODE = random_graph(), torch.arange(60)
PATCHER = "graphpatcher:backbone_epochs=5,width=8,anchors=8,draws=2"
STUDENT = "cold-brew-student:backbone_epochs=5,embedding_epochs=5,width=8"


def network_of(name, graph=GRAPH):
    torch.manual_seed(0)
    return Method.parse(name).build(graph, {"width": 8, "feature_norm": "none"})


def test_an_earlier_stage_is_an_ordinary_fit_that_leaves_the_method_untrained(no_plugins_left):
    found = []

    @register.remedy("twice")
    class Twice(graphimb.StagedRemedy):
        def earlier_stages(self, stages):
            found.extend(stages.train_copy(8).logits for _ in range(2))

    values, name = {"width": 8, "dropout": 0, "epochs": 8}, "gcn+balanced-softmax+tam"
    plain, staged = (fit(Method.parse(name + more), DATA.graph, None, values) for more in ("", "+twice"))
    assert len(found) == 2
    for logits in (*found, staged.logits(torch.arange(120))):
        torch.testing.assert_close(logits, plain.logits(torch.arange(120)))


@pytest.mark.parametrize("remedy", [PATCHER, STUDENT])
def test_a_second_stage_leaves_the_trained_backbone_unchanged_and_can_be_fitted_again(remedy):
    values, method = {"width": 8, "norm": "batch"}, Method.parse(f"gcn+reweight+{remedy}")
    backbones = []

    class Watch(Callback):
        def on_train_batch_end(self, trainer, module, *_):
            backbones.append({name: each.clone() for name, each in module.backbone.state_dict().items()})

    chosen = fit(
        method, DATA.graph, graphimb.Validation(*DATA.val), values | {"epochs": 4}, callbacks=[Watch()]
    )
    torch.testing.assert_close(backbones[0], backbones[-1], rtol=0, atol=0)
    assert backbones[-1]["norms.0.num_batches_tracked"] == 5
    again = fit(method, DATA.graph, None, values | {"epochs": chosen.best_epoch})
    assert torch.equal(again.logits(DATA.test.ids), chosen.logits(DATA.test.ids))


def test_a_second_stage_reads_and_freezes_the_head_of_another_remedy():
    network = network_of(f"gcn+dpgnn+{PATCHER}", DATA.graph)
    network.loss(0).backward()
    assert network.frozen().logits.shape == (120, 4) and network.remedies[0].compare.weight.grad is None


def test_rounds_and_a_second_stage_run_in_a_users_own_loop():
    data = graphimb.with_split(GRAPH.to_pyg(), "per-class:4,val_labels=1")
    remedied = graphimb.Remedied(GCN(12, 8, 2, 3), data, f"unreal:rounds=2,round_epochs=3,added=1+{STUDENT}")
    remedied.loss().backward()
    unreal, student = remedied.network.remedies
    assert 0 < (unreal.chosen >= 0).sum() <= 6 and student.output.weight.grad.any()
    assert all(each.grad is None for each in remedied.network.backbone.parameters())


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("ognn+unreal", "validation labels"),
        ("hgnn+upl", "cannot follow"),
        ("mlp+graphpatcher", "message-passing"),
        ("gcn+upl+unreal", "both count pseudo-labels"),
        ("gcn+graphpatcher+cold-brew-student", "both add a second stage"),
    ],
)
def test_what_cannot_combine_is_refused(name, words):
    with pytest.raises(InputError, match=words):
        Method.parse(name)


@pytest.mark.parametrize("name", ["gcn", "sage:layers=3", "gat:residual=true"])
def test_a_copy_has_the_logits_of_its_original(name):
    network, anchors = network_of(name).eval(), np.array([5, 59, 5, *range(20)])
    copied = network.backbone(Egos(network.training_graph, anchors).scope())
    torch.testing.assert_close(copied, network(torch.from_numpy(anchors)))
    alone = network_of(name, Graph.build(GRAPH.features, np.empty((2, 0), int), GRAPH.y)).eval()
    thinned = network.backbone(Egos(network.training_graph, anchors, drop=1).scope())
    torch.testing.assert_close(thinned, alone(torch.from_numpy(anchors)))


@settings(max_examples=5)
@given(st.integers(0, 999), st.integers(1, 3))
def test_patched_copies_equal_pyg_on_one_patched_graph_for_each_anchor(seed, layers):
    graph, anchors = random_graph(seed), np.array([0, 1, 59])
    network = network_of(f"gcn:layers={layers}", graph).eval()
    patches = Patches(torch.randn(6, 4, requires_grad=True), torch.randn(4, 12, requires_grad=True))
    expected = []
    for number, anchor in enumerate(anchors):
        x = torch.cat([graph.x, patches.codes[number::3] @ patches.basis])
        edges = torch.cat([graph.edge_index, torch.tensor([[60, 61], [anchor, anchor]])], dim=1)
        for depth, layer in enumerate(network.backbone.layers):
            weights = {"lin.weight": layer.weight.T, "bias": layer.bias}
            x = torch.func.functional_call(
                GCNConv(*layer.weight.shape), weights, (x.relu() if depth else x, edges)
            )
        expected.append(x[anchor])
    ours = network.backbone(Egos(network.training_graph, anchors).scope(patches))
    assert_same_values_and_gradients(ours, torch.stack(expected), patches, patches)


def test_each_patch_trains_the_generator(monkeypatch):
    terms, divergence = [], graphpatcher.kl_div
    monkeypatch.setattr(
        graphpatcher, "kl_div", lambda *a, **o: terms.append(divergence(*a, **o)) or terms[-1]
    )
    (network := network_of(f"gcn+{PATCHER}")).loss(0)
    weight = network.remedies[0].convolutions[0].weight
    assert [bool(torch.autograd.grad(term, weight, retain_graph=True)[0].any()) for term in terms] == [
        True
    ] * 3


def test_patches_start_after_the_first_step_and_do_not_depend_on_the_size_of_a_part(monkeypatch):
    network = network_of(f"gcn+{PATCHER}").eval()
    network.loss(0)
    torch.testing.assert_close(network(EVERY_NODE), unpatched := network.frozen().logits)
    network.loss(1)
    at_once = network(EVERY_NODE)
    assert not torch.allclose(at_once, unpatched)
    monkeypatch.setattr(graphpatcher, "EDGES_AT_ONCE", 500)
    torch.testing.assert_close(network(EVERY_NODE), at_once)


def test_graphpatcher_refuses_a_model_that_its_copies_would_misrepresent():
    weights = np.random.default_rng(0).uniform(0.01, 9, GRAPH.edge_index.shape[1])
    graph = Graph.build(GRAPH.features, GRAPH.edge_index, GRAPH.y, weights=weights)
    with pytest.raises(NotApplicableError, match="edge weights"):
        network_of(f"gcn+{PATCHER}", graph).loss(0)


def test_the_lookup_is_attention_to_the_best_rows(monkeypatch):
    monkeypatch.setattr(cold_brew_student, "SCORES_AT_ONCE", 40)
    queries, bank = torch.randn(7, 4), torch.randn(20, 4)
    lookup = cold_brew_student.virtual_neighbourhood
    torch.testing.assert_close(
        lookup(queries, bank, 99), scaled_dot_product_attention(queries, bank, bank, scale=1)
    )
    torch.testing.assert_close(lookup(queries, bank, 1), bank[(queries @ bank.T).argmax(1)])


def test_the_student_reads_only_the_features_of_a_node():
    x = GRAPH.x.clone()
    x[59] = x[hub := GRAPH.degree.argmax()]  # node 59 is isolated
    fitted = fit(Method.parse(f"gcn+{STUDENT}"), GRAPH.with_features(x), None, {"epochs": 5})
    logits, teacher = fitted.logits(EVERY_NODE), fitted.module.network.frozen().logits
    torch.testing.assert_close(logits[59], logits[hub])
    assert not torch.allclose(teacher[59], teacher[hub]) and fitted.module.network.remedies[0].scales.all()
