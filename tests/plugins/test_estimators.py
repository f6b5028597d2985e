"""Methods that are fitted without Lightning, and fitted methods that leave their process."""

import pickle
from pathlib import Path

import numpy as np
import pytest
import torch
from sklearn.ensemble import RandomForestRegressor
from sklearn.linear_model import LogisticRegression, RidgeClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.semi_supervised import LabelSpreading
from sklearn.tree import DecisionTreeClassifier
from torch.testing import assert_close
from torch_geometric.utils import scatter, to_dense_adj

import benchmark
import graphimb
from benchmark.cli import main
from benchmark.search.fitter import block_on
from benchmark.suite import Task
from benchmark.workers.jobs import FitJob, draw_task
from benchmark.workers.pool import Pool
from graphimb import Estimator, GraphDataModule, InputError, Range, register
from graphimb.methods.method import Method
from graphimb.plugins.loading import load_plugins

DATA = GraphDataModule.from_dataset("ba:nodes=200", "step:4")
GRAPH, EVERY_NODE = DATA.graph, torch.arange(200)


def test_label_propagation_equals_scikit_learns():
    adjacency = to_dense_adj(GRAPH.edge_index)[0].double().numpy()
    theirs = LabelSpreading(lambda *_: adjacency, alpha=0.8, max_iter=500, tol=1e-9).fit(GRAPH.x, GRAPH.y)
    ours = graphimb.fit("label-propagation", DATA, restart=0.2, steps=200, balanced=False)
    assert_close(ours.logits(EVERY_NODE).softmax(1), torch.tensor(theirs.label_distributions_).float())


def test_a_classifier_is_fitted_on_the_features_and_their_means():
    register.estimator("mine", {"C": Range(0.1, 10)})(LogisticRegression(tol=1e-9, max_iter=1000))
    parts = [GRAPH.x]
    for _ in range(2):
        parts.append(scatter(parts[-1][GRAPH.edge_index[0]], GRAPH.edge_index[1], reduce="mean"))
    table = torch.hstack(parts).numpy()
    theirs = LogisticRegression(C=0.5, tol=1e-9, max_iter=1000).fit(table[DATA.train.ids], DATA.train.labels)
    ours = pickle.loads(pickle.dumps(graphimb.fit("mine:c=0.5,feature_norm=none", DATA)))
    np.testing.assert_allclose(ours.logits(EVERY_NODE), theirs.predict_log_proba(table), atol=0.01)
    assert set(Method.parse("mine").search_space) == {"hops", "feature_norm", "c"}
    assert not {"width", "lr", "epochs"} & set(Method.parse("mine").fields)


@pytest.mark.parametrize(
    ("classifier", "search"),
    [
        (DecisionTreeClassifier, {"max_depth": [None, 3]}),
        (make_pipeline(StandardScaler(), RidgeClassifier()), {"ridgeclassifier__alpha": Range(0.1, 9)}),
    ],
)
def test_any_classifier_keeps_the_contract_and_is_tuned(classifier, search):
    register.estimator("mine", search)(classifier)
    benchmark.check("mine")
    frame = benchmark.run(datasets="hnm", methods="mine", seeds=1, trials=3, jobs=0)
    assert frame.balanced_accuracy[0] > 0.5 and frame.epochs[0] == 0


@pytest.mark.parametrize(
    ("thing", "search", "words"),
    [
        (RandomForestRegressor(), None, "must be a scikit-learn classifier"),
        (LogisticRegression(), {"c": [1]}, "Unknown parameter of LogisticRegression"),
        (DecisionTreeClassifier(), {"max_depth": Range(1, 5)}, "give DecisionTreeClassifier a number"),
    ],
)
def test_a_bad_registration_says_what_is_wrong(thing, search, words):
    with pytest.raises(InputError, match=words):
        register.estimator("mine", search)(thing)


def test_an_estimator_chooses_among_its_stages_but_cannot_read_validation_labels():
    @register.estimator("stages")
    class Stages(Estimator):
        def fit(self, graph, validation):
            with pytest.raises(InputError, match="trains_on_validation"):
                _ = validation.labels
            stages = [graphimb.fit("label-propagation", DATA, steps=n).logits(EVERY_NODE) for n in (1, 9)]
            self.best = max([-stages[1], *stages], key=lambda each: validation.score(each[validation.nodes]))

        def logits(self, nodes):
            return self.best[nodes]

    expected = graphimb.fit("label-propagation", DATA, steps=9).logits(EVERY_NODE)
    assert torch.equal(graphimb.fit("stages", DATA).logits(EVERY_NODE), expected)
    with pytest.raises(InputError, match="needs a neural backbone"):
        Method.parse("stages+reweight")


def test_a_worker_returns_any_fitted_method():
    kinds = ("model", "module", "estimator")
    for kind in kinds:
        assert main(["new", f"my_{kind}.py", "--kind", kind]) == 0
    load_plugins(Path().glob("*.py"))
    labelling = draw_task(Task("ba:nodes=200", "step:4"), 1).seeds[0]
    methods = map(Method.parse, ["gcn+graphens", "label-propagation", *(f"my-{kind}" for kind in kinds)])
    jobs = [
        FitJob(labelling, m, {"epochs": 3} if m.is_neural else {}, 0, "accuracy", "cpu", 1) for m in methods
    ]

    async def from_a_worker():
        with Pool(1, 1) as pool:
            return [await pool.run(job.train) for job in jobs]

    for job, trained in zip(jobs, block_on(from_a_worker()), strict=True):
        assert_close(pickle.loads(pickle.dumps(trained)).logits(EVERY_NODE), job.train().logits(EVERY_NODE))
