"""How each block of the inputs is computed."""

from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from graphimb.data.graph import FeatureMatrix
from graphimb.features import structure
from graphimb.features.relation import Matrix, Operator, Relation, pagerank
from graphimb.features.statistics import sample

if TYPE_CHECKING:
    from graphimb.features.inputs import Inputs

HOPS = ("own", "hop1", "hop2", "hop3", "hop4")
# The restart probability and the number of steps of each personalised PageRank.
DEPTHS = {"near": (0.3, 6), "middle": (0.15, 15), "far": (0.05, 30)}
MAIN_COLUMNS_OF = {"main": "own", "main1": "hop1", "main2": "hop2", "diffused": "middle"}
SINGLE = (
    "own",
    "words",
    "frequent",
    "tfidf",
    "length",
    "length1",
    "maximum",
    "minimum",
    "deviation",
    "similar",
    "roles",
    "positions",
)
MAIN_TOPICS = 32
FREQUENT = 64
LENGTH_SCALE = np.float32(0.3)  # about that of one column of the roles
DIFFUSION_WORK = 2**34  # multiplications; a graph with many edges gets fewer steps
FEWEST_STEPS = 8
POSITIONS = 64
SIMILAR_SHARE = 0.15
MOST_ANCHORS = 1000


class Blocks:
    """Computes the block of one kind for one view. `Inputs` describes the kinds."""

    def __init__(self, inputs: "Inputs", kind: str, view: str) -> None:
        self.inputs, self.encoding, self.kind, self.view = inputs, inputs.encoding, kind, view
        self.statistics = inputs.statistics.of(kind + view)

    def computed(self) -> dict[str, FeatureMatrix]:
        """The block by its name, with any others that come out of the same products."""
        kind = self.kind
        if kind in DEPTHS:
            depths = {name: DEPTHS[name] for name in DEPTHS if name == kind or self._is_expected(name)}
            return dict(self._diffused(self.relation.smooth, depths))
        if kind in MAIN_COLUMNS_OF:
            block = self._block(MAIN_COLUMNS_OF[kind])[:, : len(self.encoding.numeric_columns) + MAIN_TOPICS]
        elif kind in HOPS[1:]:
            block = self.statistics.scaled(self.relation.mean(self._block(HOPS[HOPS.index(kind) - 1])))
        elif kind in SINGLE:
            block = getattr(self, kind)()
        else:
            raise ValueError(f"There is no block {kind!r}.")
        return {kind + self.view: block}

    def _is_expected(self, kind: str) -> bool:
        readers = {kind, *(name for name, source in MAIN_COLUMNS_OF.items() if source == kind)}
        return self.inputs.expected is None or any(
            name + self.view in self.inputs.expected for name in readers
        )

    @cached_property
    def relation(self) -> Relation:
        return self.inputs.relation(self.view)

    def _block(self, kind: str) -> Matrix:
        return self.inputs[kind if kind in ("own", "main", "length") else kind + self.view]

    def own(self) -> Matrix:
        parts, share = [], np.float32(self.encoding.numeric_share)
        if len(self.encoding.numeric_columns):
            parts.append(self.statistics.of("numbers").scaled(self.encoding.numbers()) * np.sqrt(share))
        if len(self.encoding.word_columns):
            parts.append(self.statistics.of("topics").spherical(self.encoding.topics()) * np.sqrt(1 - share))
        return np.hstack(parts) if parts else self.inputs["positions"]

    def words(self) -> FeatureMatrix:
        return self.encoding.words(self.encoding.frequent_columns())

    def frequent(self) -> FeatureMatrix:
        return self.encoding.words(self.encoding.frequent_columns()[:FREQUENT])

    def tfidf(self) -> FeatureMatrix:
        return self.encoding.weighted_words()

    def maximum(self) -> Matrix:
        return self.relation.maximum(self._block("main"))

    def minimum(self) -> Matrix:
        return -self.relation.maximum(-self._block("main"))

    def deviation(self) -> Matrix:
        return self.relation.deviation(self._block("main"))

    def length(self) -> Matrix:
        """Rows of unit length lose the number of words, which can say much about a node."""
        if not len(columns := self.encoding.word_columns):
            return np.empty((self.inputs.num_nodes, 0), np.float32)
        total = abs(self.encoding.words(columns)).sum(1)
        return self.statistics.scaled(np.log1p(total)[:, None]) * LENGTH_SCALE

    def length1(self) -> Matrix:
        length = self._block("length")
        return self.relation.mean(length) if length.size else length

    def similar(self) -> Matrix:
        points = self._block("own")[:, :POSITIONS]
        anchors = self.statistics("anchors", lambda: sample(points, min(MOST_ANCHORS, 1 + len(points) // 3)))
        edges, similar = self.relation.smooth, structure.anchor_graph(points, anchors).smooth

        def step(values: Matrix) -> Matrix:
            mixed = similar(values)
            mixed *= SIMILAR_SHARE / (1 - SIMILAR_SHARE)
            mixed += edges(values)
            mixed *= 1 - SIMILAR_SHARE
            return mixed

        return self._diffused(step, {"similar": (0.1, 12)})["similar" + self.view]

    def roles(self) -> Matrix:
        return self.statistics.standardised(structure.roles(self.relation))

    def positions(self) -> Matrix:
        relation, count = self.relation, self.inputs.num_nodes
        operator = structure.regularised(relation, float(self.statistics("degree", relation.degree.mean)))
        width = min(POSITIONS, self.inputs.width, count, max(4, count // 8))
        rounds = min(5, self._most_steps(width) // structure.STEPS_PER_ROUND)
        vectors = self.statistics("vectors", lambda: structure.eigenvectors(operator, count, width, rounds))
        if self.inputs.origin is not None:
            vectors = structure.carried_over(vectors, self.inputs.origin, relation)
        return self.statistics.spherical(operator(vectors))  # the product weighs each by its eigenvalue

    def _diffused(self, step: Operator, depths: dict[str, tuple[float, int]]) -> dict[str, Matrix]:
        own, names = self._block("own"), [kind + self.view for kind in depths]
        most = self._most_steps(own.shape[1])
        limited = [(restart, min(steps, most)) for restart, steps in depths.values()]
        results, statistics = pagerank(step, own, limited), self.inputs.statistics
        if self.encoding.numeric_share < 0.3 or not len(self.encoding.numeric_columns):
            return {name: statistics.of(name).spherical(results.pop(0)) for name in names}
        # The size of a number matters, so these rows are weighted means and do not get unit length.
        totals = pagerank(step, np.ones((len(own), 1), np.float32), limited)
        return {name: statistics.of(name).scaled(results.pop(0) / totals.pop(0)) for name in names}

    def _most_steps(self, width: int) -> int:
        size = self.inputs.statistics(f"size{self.view}", lambda: np.array(self.relation.size))
        return max(FEWEST_STEPS, DIFFUSION_WORK // ((int(size) + 1) * width))
