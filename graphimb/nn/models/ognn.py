"""OGNN: Liu, Zhang and Guan, "Break the Wall Between Homophily and Heterophily for Graph Representation
Learning", 2022."""

from collections.abc import Callable
from typing import Any, ClassVar, Literal, Self
from weakref import WeakKeyDictionary

import torch
from pydantic import model_validator
from torch import Tensor, nn
from torch.nn.functional import pad

from graphimb.data.graph import Graph, to_dense
from graphimb.nn.backbone import DeepBackbone, Outputs, SharedSettings, zeros
from graphimb.nn.mlp import Affine
from graphimb.nn.models.linkx import NeighbourTable, adjacency
from graphimb.nn.ops.dropout import relu_dropout
from graphimb.nn.ops.polynomial import polynomial
from graphimb.nn.ops.sparse import SparseMatrix
from graphimb.nn.scope import Scope
from graphimb.nn.subgraph.features import SPARSE_COST, Features
from graphimb.nn.subgraph.inputs import Input, head
from graphimb.settings import setting

EXTRACTORS = ("ego", "aggregated", "structure")
MOST_CONSTANT_VALUES = 2**26  # of the dense features that are aggregated once


class JointSettings(SharedSettings):
    unused = frozenset({"layers"})

    steps: int = setting(
        10, "Number of propagation steps in the aggregated features", search=[2, 5, 10, 20], ge=1, le=1000
    )
    structure_steps: int = setting(
        1, "Number of powers of the adjacency matrix in the structure features", search=[1, 2, 5], ge=1, le=32
    )
    ego: bool = setting(True, "Use the ego features")
    aggregated: bool = setting(True, "Use the aggregated features")
    structure: bool = setting(True, "Use the structure features")
    fusion: Literal["learned", "fixed"] = setting(
        "learned", "Whether the weights of the three kinds of features are learned or equal"
    )

    @model_validator(mode="after")
    def something_is_left(self) -> Self:
        if not (self.ego or self.aggregated or self.structure):
            raise ValueError("at least one of ego, aggregated and structure must be true")
        return self


class JointOGNN(DeepBackbone):
    """Linear(dropout(ReLU(pi_1 H_ego + pi_2 H_agg + pi_3 H_str))), with pi = softmax(p) and H (rows, width).

    H_ego = X W + b; H_agg = sum_i S^i H_ego for i = 1..steps, with S = D^-1/2 A D^-1/2; and H_str = sum_j R_j
    for j = 1..structure_steps, with R_j = BatchNorm(A R_(j-1)) and R_0 a trainable (nodes, width) table.
    Here p trains with the other weights, on the training loss.
    """

    Settings: ClassVar[type[JointSettings]] = JointSettings

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        width = settings.width
        self.extractors = [name for name in EXTRACTORS if getattr(settings, name)]
        self.fusion = zeros(len(self.extractors))
        self.fusion.requires_grad = settings.fusion == "learned" and not self.trains_on_validation
        if settings.ego or settings.aggregated:
            self.own = Affine(graph.num_features, width)
        if settings.structure:
            self.links = NeighbourTable(graph.num_nodes, width, bound=width**-0.5)
            self.norms = nn.ModuleList(nn.BatchNorm1d(width) for _ in range(settings.structure_steps))
        self.output = Affine(width, graph.num_classes)

    @property
    def fusion_weights(self) -> dict[str, float]:
        """pi, by extractor. The extractors differ in scale, so these are not shares of importance."""
        return dict(zip(self.extractors, self.fusion.softmax(0).tolist(), strict=True))

    def no_weight_decay(self) -> list[nn.Parameter]:
        return [self.fusion]

    def forward_with_hidden(self, scope: Scope) -> Outputs:
        return self.classify(self.extract(scope), self.fusion)

    def extract(self, scope: Scope) -> Tensor:
        """The (extractors, rows, width) features."""
        parts = []
        if self.settings.aggregated:
            ego, aggregated = self._ego_and_aggregated(scope)
            parts = [ego, aggregated] if self.settings.ego else [aggregated]
        elif self.settings.ego:
            parts = [self.own(self.inputs(scope, 0))]
        if self.settings.structure:
            parts.append(self._structure(scope))
        return torch.stack(parts)

    def classify(self, extracted: Tensor, fusion: Tensor) -> Outputs:
        fused = torch.tensordot(fusion.softmax(0), extracted, dims=1)
        hidden = relu_dropout(fused, self.settings.dropout if self.training else 0)
        return Outputs.of(self.output(hidden), hidden)

    def _ego_and_aggregated(self, scope: Scope) -> tuple[Tensor, Tensor]:
        x, count = self.inputs(scope, self.settings.steps), len(scope.rows)
        operators = [block.symmetric_without_loops for block in scope.blocks(self.settings.steps)]
        if constants := _constant_aggregates(scope, x, operators):
            features, ones = constants
            return self.own(head(x, count)), (features @ self.own.weight).addcmul(ones, self.own.bias)
        ego = self.own(x)
        return ego[:count], _power_sum(ego, operators)

    def _structure(self, scope: Scope) -> Tensor:
        reached = scope.whole if self.training else scope  # batch norm's statistics are over all nodes
        first, *later = reached.blocks(self.settings.structure_steps)
        powers = [self.norms[0](self.links(first))]
        for step, block in enumerate(later, 1):
            powers.append(self.norms[step](adjacency(block) @ powers[-1]))
        total = sum((power[: len(reached.rows)] for power in powers[:-1]), start=powers[-1])
        return total.index_select(0, scope.row_ids) if self.training else total


class OGNN(JointOGNN):
    """The paper's bi-level form, in which p trains on the validation loss alone."""

    class Settings(JointSettings):
        # The authors use 25, 10 and 0.01 over 3,000 epochs. In 200 epochs those hardly move the weights.
        fusion_every: int = setting(5, "Number of epochs between two updates of the fusion weights", ge=1)
        fusion_steps: int = setting(
            5, "Number of Adam steps in each update of the fusion weights", ge=1, le=1000
        )
        fusion_lr: float = setting(0.1, "Learning rate of the fusion weights", search=[0.05, 0.1, 0.2], gt=0)

    trains_on_validation = True
    checkpointed = ("_adam_state",)
    _adam_state: dict[str, Any] | None = None

    def train_on_validation(self, epoch: int, scope: Scope, loss: Callable[[Tensor], Tensor]) -> None:
        """First-order steps on the fusion weights, between the steps on all other weights."""
        if self.settings.fusion != "learned" or epoch % self.settings.fusion_every:
            return
        with torch.no_grad():  # the extractors do not depend on the fusion, so one pass serves every step
            extracted = self.extract(scope)
        fusion = self.fusion.detach().requires_grad_()  # shares its memory with the frozen parameter
        optimizer = torch.optim.Adam([fusion], self.settings.fusion_lr, fused=True)
        if self._adam_state:
            optimizer.load_state_dict(self._adam_state)
        for _ in range(self.settings.fusion_steps):
            (fusion.grad,) = torch.autograd.grad(loss(self.classify(extracted, fusion).logits), fusion)
            optimizer.step()
        self._adam_state = optimizer.state_dict()


def _power_sum(x: Tensor, operators: list[SparseMatrix]) -> Tensor:
    """sum_i S^i X for i = 1..len(operators)."""
    return polynomial(operators, x, torch.arange(len(operators) + 1).clamp(max=1))


_AGGREGATES: WeakKeyDictionary[Scope, dict[int, tuple[Features, Tensor]]] = WeakKeyDictionary()


def _constant_aggregates(
    scope: Scope, x: Input, operators: list[SparseMatrix]
) -> tuple[Features, Tensor] | None:
    """The power sums of X and of a column of ones, if they stay constant and at least halve the work."""
    structure = scope.structure
    if not isinstance(x, Features) or len(structure.kept) or structure.added.size:
        return None
    known, steps = _AGGREGATES.setdefault(scope, {}), len(operators)
    if steps not in known:
        nodes, columns = x.matrix.shape
        propagation = x.cost + SPARSE_COST * sum(len(operator.values) for operator in operators)
        if 2 * len(scope.rows) * columns > propagation or nodes * columns > MOST_CONSTANT_VALUES:
            return None
        dense = to_dense(x.matrix)
        sums = _power_sum(pad(torch.from_numpy(dense).to(x.device), (0, 1), value=1), operators)
        known[steps] = Features(sums[:, :-1].contiguous().cpu().numpy(), x.device), sums[:, -1:].clone()
    return known[steps]
