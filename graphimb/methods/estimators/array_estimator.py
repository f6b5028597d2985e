"""The base class of the estimators whose fitted state is plain arrays."""

from abc import abstractmethod

import numpy as np
import torch
from threadpoolctl import threadpool_limits
from torch import Tensor

from graphimb.data.graph import Graph
from graphimb.features.inputs import shared_inputs
from graphimb.methods.estimator import Estimator
from graphimb.methods.estimators.members.base import Model, Problem
from graphimb.methods.validation import Validation


class ArrayEstimator(Estimator):
    """Learns a `model` on the shared inputs. The model can also score a changed graph."""

    @abstractmethod
    def learn(self, problem: Problem, validation: Validation) -> Model: ...

    def fit(self, graph: Graph, validation: Validation) -> None:
        with threadpool_limits(torch.get_num_threads(), "blas"):
            problem = Problem.of(graph, shared_inputs(graph), int(torch.randint(2**31 - 2, ())))
            self.model = self.learn(problem, validation)
            self._logits = torch.from_numpy(self.scores(problem).astype(np.float32))

    def scores(self, problem: Problem) -> np.ndarray:
        return self.model.scores(problem, problem.all_nodes)

    def logits(self, nodes: Tensor) -> Tensor:
        return self._logits[nodes]
