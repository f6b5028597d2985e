"""Forests and boosted trees. scikit-learn and LightGBM grow them, and they are kept as plain arrays."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from graphimb.features.relation import Matrix
from graphimb.jit import kernel
from graphimb.methods.estimators.members.base import (
    Ids,
    Member,
    Problem,
    RowModel,
    balanced_weights,
    capped,
    offsets,
)

LEAF = -1
IN_BAG = 0.7  # the chance that a tree sees a label
MOST_ENTRIES = 2**26  # of the table that trees are grown on
MOST_LABELS_PER_TREE = 6000
WORK_PER_TRIAL = 30_000_000  # trees times the nodes that they score


@dataclass(frozen=True, eq=False)
class Trees(RowModel):
    """The sum of the leaves' values, or its logarithm if the trees vote.

    The arrays have one row for each node of every tree. A row goes to the first of a node's `children` if its
    value in the node's column is at most the threshold.
    """

    blocks: tuple[str, ...]
    roots: NDArray[np.int32]
    children: NDArray[np.int32]
    columns: NDArray[np.int32]
    thresholds: NDArray[np.float64]
    values: Matrix
    vote: bool
    bias: Matrix

    @classmethod
    def joined(cls, blocks: tuple[str, ...], trees: Sequence[tuple[NDArray, ...]], vote: bool) -> "Trees":
        """From the children, columns, thresholds and values of each tree."""
        roots = np.cumsum([0, *(len(tree[0]) for tree in trees[:-1])])
        children = np.vstack(
            [np.where(t[0] == LEAF, LEAF, t[0] + r) for t, r in zip(trees, roots, strict=True)]
        )
        columns, thresholds, values = (np.concatenate([tree[part] for tree in trees]) for part in (1, 2, 3))
        return cls(
            blocks,
            roots.astype(np.int32),
            children.astype(np.int32),
            columns.clip(min=0).astype(np.int32),
            thresholds.astype(np.float64),
            values.astype(np.float32),
            vote,
            np.zeros(values.shape[1], np.float32),
        )

    def __post_init__(self) -> None:
        """The compiled code trusts these arrays, which may come from a file."""
        count = len(self.children)
        later = (self.children > np.arange(count)[:, None]) & (self.children < count)
        if not (
            self.children.shape == (count, 2)
            and len(self.columns) == len(self.thresholds) == len(self.values) == count
            and (later.all(1) | (self.children[:, 0] == LEAF)).all()
            and 0 <= self.roots.min() <= self.roots.max() < count
            and self.columns.min() >= 0
        ):
            raise ValueError("The arrays are no trees.")

    def of_rows(self, rows: Matrix) -> Matrix:
        if self.columns.max() >= rows.shape[1]:
            raise ValueError("The trees read more columns than there are.")
        total = np.zeros((len(rows), self.values.shape[1]), np.float32)
        parts = self.roots, self.children, self.columns, self.thresholds, self.values
        _add_leaves(np.ascontiguousarray(rows), *parts, total)
        return (_log_shares(total) if self.vote else total) + self.bias


@dataclass(frozen=True)
class Forest(Member):
    """A random forest, or extremely randomised trees. The out-of-bag votes are its held-out scores.

    Each tree sees at most about `imbalance` times as many labels of a large class as of a typical small
    class, and gives every class the same weight.
    """

    kind = "forest"
    blocks: tuple[str, ...]
    trees: int = 150
    extra: bool = False
    leaf: int = 1
    imbalance: float = 2.0
    columns: float | str = "sqrt"

    @property
    def name(self) -> str:
        return f"{'extra trees' if self.extra else 'random forest'} on {', '.join(self.blocks)}"

    def cost(self, problem: Problem, cross_validates: bool) -> int:
        return 1 + self.trees * problem.inputs.num_nodes // WORK_PER_TRIAL

    def fit(self, problem: Problem) -> Sequence[Trees]:
        return self.cross_fit(problem, problem.labels)[0]

    def cross_fit(self, problem: Problem, folds: Ids) -> tuple[Sequence[Trees], Matrix]:
        from sklearn import config_context
        from sklearn.tree import DecisionTreeClassifier

        rng, classes = np.random.default_rng(problem.seed), problem.num_classes
        kept, rows, labels = _table(problem, self.blocks, rng)
        counts = np.bincount(labels)
        typical = np.median(counts[(counts > 0) & (counts <= counts[counts > 0].mean())])
        chance = IN_BAG * np.minimum(1, max(self.imbalance * typical, 20) / counts[labels])
        chance *= min(1, MOST_LABELS_PER_TREE / chance.sum())
        chance[counts[labels] == 1] = 1
        votes, trees = np.zeros((len(labels), classes), np.float32), []
        for _ in range(self.trees):
            seen = rng.random(len(labels)) < chance
            seen[rng.integers(len(labels))] |= not seen.any()
            grower = DecisionTreeClassifier(
                criterion="entropy",
                splitter="random" if self.extra else "best",
                max_features=self.columns,
                min_samples_leaf=self.leaf,
                random_state=rng.integers(2**31),
            )
            with config_context(skip_parameter_validation=True):
                tree = grower.fit(
                    rows[seen], labels[seen], balanced_weights(labels[seen]), check_input=False
                ).tree_
            values = np.zeros((tree.node_count, classes), np.float32)
            values[:, grower.classes_] = tree.value[:, 0]
            votes += values[tree.apply(rows)] * ~seen[:, None]
            trees.append(
                (
                    np.column_stack([tree.children_left, tree.children_right]),
                    tree.feature,
                    tree.threshold,
                    values,
                )
            )
        model = Trees.joined(self.blocks, trees, vote=True)
        held_out, unseen = (
            np.empty((len(problem.nodes), classes), np.float32),
            np.ones(len(problem.nodes), bool),
        )
        held_out[kept], unseen[kept] = _log_shares(votes), False
        held_out[unseen] = model.scores(problem, problem.nodes[unseen])
        # Pure leaves favour the large classes despite the weights. The out-of-bag votes show how much.
        known = problem.counts[problem.labels] > 1
        (bias,) = offsets(held_out[None, known], problem.labels[known])
        return [replace(model, bias=bias)], (held_out + bias)[None]


@dataclass(frozen=True)
class Boosting(Member):
    """LightGBM, with equal weight for each class."""

    kind = "boosting"
    most_folds = 5
    blocks: tuple[str, ...]
    rounds: int = 60
    rate: float = 0.1
    leaves: int = 8
    leaf: int = 10
    columns: float = 0.3
    extra: bool = False

    @property
    def name(self) -> str:
        return f"LightGBM on {', '.join(self.blocks)}"

    def cost(self, problem: Problem, cross_validates: bool) -> int:
        trees = self.rounds * (problem.num_classes if problem.num_classes > 2 else 1)
        return 1 + trees * (problem.inputs.num_nodes + 30 * len(problem.nodes)) // WORK_PER_TRIAL

    def fit(self, problem: Problem) -> Sequence[Trees]:
        import lightgbm  # slow to import

        _, rows, labels = _table(problem, self.blocks, np.random.default_rng(problem.seed))
        classes = problem.num_classes
        options = {
            **({"objective": "multiclass", "num_class": classes} if classes > 2 else {"objective": "binary"}),
            "learning_rate": self.rate,
            "num_leaves": self.leaves,
            "min_data_in_leaf": min(self.leaf, max(1, len(labels) // 10)),
            "feature_fraction": self.columns,
            "bagging_fraction": 0.8 if len(labels) >= 20 else 1,
            "bagging_freq": 1,
            "extra_trees": self.extra,
            "lambda_l2": 5,
            "max_bin": 31,
            "feature_pre_filter": False,
            "force_col_wise": True,
            "deterministic": True,
            "num_threads": 1,
            "seed": problem.seed % 2**31,
            "verbose": -1,
        }
        table = lightgbm.Dataset(rows, labels, weight=balanced_weights(labels) * len(labels))
        grown = lightgbm.train(options, table, self.rounds, keep_training_booster=True).dump_model()[
            "tree_info"
        ]
        outputs = np.eye(classes)[int(classes == 2) :]
        trees = [_arrays(tree["tree_structure"], outputs[at % len(outputs)]) for at, tree in enumerate(grown)]
        return [Trees.joined(self.blocks, trees, vote=False)]


def _arrays(root: dict[str, Any], output: NDArray) -> tuple[NDArray, ...]:
    """One of LightGBM's nested trees as arrays, in breadth-first order."""
    nodes, children = [root], []
    for node in nodes:
        is_split = "split_feature" in node
        children.append((len(nodes), len(nodes) + 1) if is_split else (LEAF, LEAF))
        nodes += [node["left_child"], node["right_child"]] if is_split else []
    columns, thresholds, values = (
        np.array([node.get(key, 0) for node in nodes]) for key in ("split_feature", "threshold", "leaf_value")
    )
    return np.array(children), columns, thresholds, np.outer(values, output)


def _table(problem: Problem, blocks: Sequence[str], rng: np.random.Generator) -> tuple[Ids, Matrix, Ids]:
    """The places, rows and classes of as many labels as fit into memory."""
    width = problem.rows(blocks, problem.nodes[:1]).shape[1]
    kept = capped(problem.labels, MOST_ENTRIES // width, rng)
    return kept, problem.rows(blocks, problem.nodes[kept]), problem.labels[kept]


def _log_shares(votes: Matrix) -> Matrix:
    return np.log(votes / votes.sum(1, keepdims=True).clip(min=1e-9) + np.float32(0.1 / votes.shape[1]))


@kernel("void(f4[:, ::1], i4[::1], i4[:, ::1], i4[::1], f8[::1], f4[:, ::1], f4[:, ::1])")
def _add_leaves(
    rows: NDArray,
    roots: NDArray,
    children: NDArray,
    columns: NDArray,
    thresholds: NDArray,
    values: NDArray,
    total: NDArray,
) -> None:
    # A group of rows goes down a tree together, so that the processor overlaps their memory reads.
    group = 256
    at, moving = np.empty(group, np.uint32), np.empty(group, np.uint32)
    for start in range(0, len(rows), group):
        some, sums = rows[start : start + group], total[start : start + group]
        for root in roots:
            for place in range(len(some)):
                at[place], moving[place] = root, place
            count = len(some) * (children[root, 0] != LEAF)
            while count:
                left = 0
                for row in moving[:count]:
                    node = at[row]
                    at[row] = children[
                        node, np.uint32(some[row, np.uint32(columns[node])] > thresholds[node])
                    ]
                    moving[np.uint32(left)] = row
                    left += children[at[row], 0] != LEAF  # a branch here would often be mispredicted
                count = left
            for output in range(values.shape[1]):
                for place in range(len(some)):
                    sums[place, output] += values[at[place], output]
