"""An estimate of a fit's peak memory. Its factors come from the peaks that `speed.scale` measures."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from torch import Tensor

from graphimb.data.graph import Graph, Split
from graphimb.methods.method import Method
from graphimb.methods.remedy import Remedy
from graphimb.methods.step import Reads
from graphimb.nn.models.appnp import APPNP
from graphimb.nn.models.pprgo import PPRGo
from graphimb.nn.models.sgc import SGC
from graphimb.nn.stack import Stack

FLOAT = 4
SLACK = 1.2  # for what the allocator holds on to
PUSHED_MASS = 0.05  # a pushed row has about this many entries, times 1 / epsilon


class Ring(NamedTuple):
    """The nodes within some hops of a set, and the messages that they receive."""

    nodes: int
    messages: int
    shared: bool = False  # it is no larger than the ring before, and uses that one's block


Reach = Callable[[Tensor | None, int], list[Ring]]  # the rings at 0, 1, ... hops of some nodes, or of all


class Cost(NamedTuple):
    """Bytes that stay from one pass over a scope to the next, and those that a pass needs on top."""

    kept: float
    working: float


def everywhere(graph: Graph) -> Reach:
    """As if every scope were the whole graph: an upper bound that takes no time."""
    whole = Ring(graph.num_nodes, graph.num_nodes + graph.edge_index.shape[1])
    return lambda nodes, hops: [whole] * (hops + 1)


def by_walking(graph: Graph) -> Reach:
    """The true rings, but for sets of over half of the nodes. Each is found once."""
    degree, senders = graph.degree.numpy(), graph.edge_index[1].numpy()
    walks: dict[Tensor, tuple[NDArray[np.bool_], list[Ring]]] = {}

    def ring(reached: NDArray[np.bool_], before: int) -> Ring:
        count = int(reached.sum())
        return Ring(count, count + int(degree.sum(where=reached)), shared=count == before)

    def reach(nodes: Tensor | None, hops: int) -> list[Ring]:
        if nodes is None or 2 * len(nodes) > graph.num_nodes:
            return [each._replace(shared=at > 1) for at, each in enumerate(everywhere(graph)(nodes, hops))]
        if nodes not in walks:
            start = np.zeros(graph.num_nodes, bool)
            start[nodes.numpy()] = True
            walks[nodes] = start, [ring(start, 0)]
        reached, rings = walks[nodes]
        while len(rings) <= hops:
            if not rings[-1].shared:
                reached[senders[reached.repeat(degree)]] = True
            rings.append(ring(reached, rings[-1].nodes))
        return rings[: hops + 1]

    return reach


@dataclass(frozen=True)
class Footprint:
    """What a fit allocates beside the graph, from building the model to scoring the test nodes."""

    graph: Graph
    split: Split
    method: Method
    settings: Mapping[str, Any]
    reach: Reach

    @property
    def peak(self) -> float:
        nodes, tested = self.graph.num_nodes, len(self.split.test)
        train = self._training()
        val, test = self._prediction(self.split.val), self._prediction(self.split.test)
        scoring = tested * (20 * self.graph.num_classes + 80)
        if any(remedy.augment is not Remedy.augment for remedy in self.method.remedies.values()):
            whole = self._prediction(None)  # such a remedy may look at every node, as BAT does
            train = Cost(train.kept + whole.kept, max(train.working, whole.working))
        fitting = val.kept + max(train.working, val.working)
        testing = test.kept + 40 * tested + max(test.working, scoring) if tested else 0
        normalised = nodes * self._row_bytes * (self.settings["feature_norm"] != "none")
        # Five copies of the weights: themselves, their gradients, Adam's two moments and the best epoch's.
        always = 40 * nodes + normalised + 5 * FLOAT * self._parameters
        return SLACK * (always + max(self._pagerank, train.kept + max(fitting, testing)))

    def _is(self, *backbones: type) -> bool:
        return issubclass(self.method.backbone, backbones)

    @property
    def _row_bytes(self) -> float:
        matrix = self.graph.features
        return FLOAT * matrix.size / matrix.shape[0] * (1 if isinstance(matrix, np.ndarray) else 2)

    @property
    def _widths(self) -> list[int]:
        """Of each layer's output."""
        hidden = 0 if self._is(SGC) else self.settings["layers"] - self._is(Stack)
        return [*[self.settings["width"]] * hidden, self.graph.num_classes]

    @property
    def _maps(self) -> int:
        """Weight matrices a layer."""
        own = self.settings.get("terms", 2 if "fanout" in self.settings else 1)
        return own + self.settings.get("residual", False)

    @property
    def _parameters(self) -> int:
        return self._maps * int(np.dot([self.graph.num_features, *self._widths[:-1]], self._widths))

    @property
    def _hops_per_layer(self) -> int:
        return self.settings.get("terms", 2) - 1 if getattr(self.method.backbone, "hops_per_layer", 1) else 0

    @property
    def _hops(self) -> int:
        return self.settings.get("steps", self.settings["layers"] * self._hops_per_layer)

    @property
    def _pagerank(self) -> float:
        """While the rows are pushed, or ReNode iterates over the graph."""
        nodes, edges = self.graph.num_nodes, self.graph.edge_index.shape[1]
        if self._is(PPRGo):
            return 28 * edges
        return (36 * edges + 48 * nodes * self.graph.num_classes) * ("renode" in self.method.remedy_names)

    def _training(self) -> Cost:
        reads = max((remedy.reads for remedy in self.method.remedies.values()), default=Reads.LABELLED)
        unpruned = self.settings.get("norm") == "batch" and not self._is(PPRGo)
        # Of other backbones it is not known which rows they can leave out.
        nodes = None if unpruned or reads == Reads.ALL or not self._is(Stack, SGC) else self.split.train
        further = int(reads == Reads.NEIGHBOURS)
        if not self._is(PPRGo):
            return self._pass(self.reach(nodes, further + self._hops)[further:], training=True)
        each = min(
            self.graph.num_nodes, self.settings["top_k"] or np.inf, PUSHED_MASS / self.settings["epsilon"]
        )
        entries = self.reach(nodes, further)[-1].nodes * max(1, each)
        support = self._pass([Ring(int(min(entries, self.graph.num_nodes)), 0)], training=True)
        return Cost(support.kept + 36 * entries, max(support.working, 32 * entries))

    def _prediction(self, nodes: Tensor | None) -> Cost:
        rings = self.reach(nodes, self._hops)
        if not self._is(PPRGo):
            return self._pass(rings, training=False)
        return Cost(0, rings[-1].nodes * (4 * FLOAT * self.graph.num_classes + 24) + 2**26)

    def _pass(self, rings: list[Ring], training: bool) -> Cost:
        """Over the scope whose rows are `rings[0]`."""
        blocks = [ring for ring in rings[:-1] if not ring.shared]
        kept: float = sum((36 if training else 22) * ring.messages + 16 * ring.nodes for ring in blocks)
        kept += rings[-1].nodes * self._row_bytes * (3 if training else 2)
        step, heads = self._hops_per_layer, self.settings.get("heads", 0)
        layers = []
        for depth, (inputs, width) in enumerate(pairwise([0, *self._widths])):
            senders, receivers = (rings[max(0, len(rings) - 1 - step * at)] for at in (depth, depth + 1))
            values = (inputs + width) * senders.nodes + width * receivers.nodes * (self._maps + 0.5)
            layers.append(FLOAT * (values + 4 * heads * receivers.messages))
        if self._is(APPNP, SGC):
            layers.append(3 * FLOAT * rings[-1].nodes * self.graph.num_classes)
        return Cost(kept, sum(layers) + max(layers) if training else max(layers))
