"""Training nodes that are fixed by the seed of a shuffle, as in the code of ReNode and TOPOAUC."""

import random

import numpy as np
from numpy.random import Generator

from graphimb.data.graph import Graph
from graphimb.data.splits.rule import Ints, Placement, pick
from graphimb.settings import setting


class Shuffled(Placement):
    """The labels are the first nodes of each class, after Python's `random.shuffle` of all node ids."""

    first_option = "seed"

    seed: int = setting(0, "Seed of the shuffle, which is the same for all seeds of a run", ge=0)

    def place(self, counts: Ints, graph: Graph, rng: Generator) -> tuple[Ints, dict[str, float]]:
        order = list(range(graph.num_nodes))
        random.Random(self.seed).shuffle(order)
        return pick(graph.labelled.numpy(), counts, graph, rng, priority=np.argsort(order)), {}
