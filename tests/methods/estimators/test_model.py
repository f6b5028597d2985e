"""Scoring with a finished ensemble."""

from dataclasses import replace

import numpy as np
import torch

from graphimb import load_graph
from graphimb.features.inputs import Inputs
from graphimb.methods.estimators.ensemble.model import Ensemble, Part
from graphimb.methods.estimators.members.base import Problem
from graphimb.methods.estimators.members.ridge import KernelRidge, Ridge


def test_parts_that_are_scored_together_give_their_weighted_sum():
    graph = load_graph("ba:nodes=400")
    problem = Problem.of(graph.with_labels_of(torch.arange(0, 400, 10)), Inputs(graph))
    members = Ridge(("own",)), KernelRidge(("own",)), KernelRidge(("own",), sharpness=3), Ridge(("near",))
    models = [model for member in members for model in member.fit(problem)]
    ensemble = Ensemble([Part("", "", each, 1 + at, 0) for at, each in enumerate(models)], np.zeros(4))
    expected = sum(part.weight * part.model.scores(problem, problem.all_nodes) for part in ensemble.parts)
    inputs = Inputs(graph, problem.inputs.statistics, expected=ensemble.blocks)
    found = ensemble.scores(replace(problem, inputs=inputs), problem.all_nodes)
    np.testing.assert_allclose(found, expected, atol=1e-3)
    np.testing.assert_array_equal(inputs["far"], problem.inputs["far"])  # it is computed when it is asked for
