"""Neural methods as members of the ensemble."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from graphimb.features.relation import Matrix
from graphimb.methods.estimators.members.base import Ids, Member, Model, Problem
from graphimb.methods.fitting import fit
from graphimb.methods.method import Method
from graphimb.nn.stack import StackSettings
from graphimb.nn.subgraph.normalisation import ColumnStatistics, column_statistics

WORK_PER_TRIAL = 2**20  # entries of the edges and features, plus 64 for each node
# The parts that learn a weight for each node, or whose weights follow an embedding of one graph.
NODE_WEIGHTS = {"linkx", "ognn", "ognn-joint", "hyperimba", "ham", "hmpnn"}


@dataclass(frozen=True, eq=False)
class Networks(Model):
    """The mean logits of one neural method under one or more sets of weights."""

    method: str
    settings: dict[str, Any]
    states: list[dict[str, NDArray]]
    columns: ColumnStatistics

    @classmethod
    def of(cls, estimator: Any) -> "Networks | None":
        """The model of a fitted method, unless its weights belong to the nodes of one graph."""
        from graphimb.methods.multiplex.backbones import Pretrained

        network = getattr(getattr(estimator, "module", None), "network", None)
        if network is None or network.backbone.tied_to_nodes or isinstance(network.backbone, Pretrained):
            return None
        if estimator.method.backbone_name in NODE_WEIGHTS or NODE_WEIGHTS & {*estimator.method.remedy_names}:
            return None
        columns = column_statistics(network.graph.features, estimator.settings["feature_norm"])
        return cls(estimator.method.name, estimator.settings, [cls.state_of(estimator)], columns)

    @staticmethod
    def state_of(estimator: Any) -> dict[str, NDArray]:
        """The weights of a fitted neural method."""
        return {
            name: value.numpy(force=True) for name, value in estimator.module.network.state_dict().items()
        }

    @torch.no_grad()
    def scores(self, problem: Problem, nodes: Ids) -> Matrix:
        with torch.random.fork_rng([]):  # the first weights are replaced, so they must not use up the seed
            network, logits = Method.parse(self.method).build(problem.graph(), self.settings).eval(), []
        if self.columns:
            network.normalise_with(self.columns)
        for state in self.states:
            network.load_state_dict({name: torch.tensor(value) for name, value in state.items()})
            logits.append(network(torch.from_numpy(nodes)))
        return torch.stack(logits).mean(0).numpy()


@dataclass(frozen=True)
class Neural(Member):
    """Trains for a fixed number of epochs, since a fold that also chose the epoch would flatter the member.

    The networks of the folds together are the final model, so no further network is trained on all labels.
    """

    kind = "neural"
    most_folds = 5
    method: str
    settings: dict[str, Any]
    device: str = "cpu"

    @classmethod
    def of(cls, method: str, settings: Mapping[str, Any], device: str) -> "Neural":
        """With the method's own defaults, except where `settings` differ from the shared defaults."""
        parsed, shared = Method.parse(method), dict(StackSettings())
        changed = {
            name: value for name, value in settings.items() if name in parsed.fields and value != shared[name]
        }
        return cls(method, parsed.settings(changed), device)

    @property
    def name(self) -> str:
        return self.method

    def cost(self, problem: Problem, cross_validates: bool) -> int:
        inputs = problem.inputs
        work = inputs.relation().size + inputs.graph.features.size + 64 * inputs.num_nodes
        return (self.most_folds if cross_validates else 1) * (2 + work // WORK_PER_TRIAL)

    def fit(self, problem: Problem) -> Sequence[Networks]:
        return [self._model(problem, [Networks.state_of(self._trained(problem, 0))])]

    def cross_fit(self, problem: Problem, folds: Ids) -> tuple[Sequence[Model], Matrix]:
        held_out, states = np.zeros((1, len(folds), problem.num_classes), np.float32), []
        for number, hidden in enumerate(self.hidden_in_turn(folds)):
            estimator = self._trained(problem.without(hidden), number)
            held_out[0, hidden] = estimator.logits(torch.from_numpy(problem.nodes[hidden])).numpy()
            states.append(Networks.state_of(estimator))
        return [self._model(problem, states)] if states else self.fit(problem), held_out

    def _model(self, problem: Problem, states: list[dict[str, NDArray]]) -> Networks:
        columns = column_statistics(problem.inputs.graph.features, self.settings["feature_norm"])
        return Networks(self.method, self.settings, states, columns)

    def _trained(self, problem: Problem, number: int) -> Any:
        seed = (problem.seed + number) % 2**31
        try:
            return fit(Method.parse(self.method), problem.graph(), None, self.settings, seed, self.device)
        except SystemExit:  # Lightning's answer to Ctrl-C
            raise KeyboardInterrupt from None
