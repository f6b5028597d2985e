"""The unskewed control of a split."""

import numpy as np
from numpy.random import Generator

from graphimb.data.splits.rule import Ints, Rule


class Control(Rule):
    """Keep the split's number of training labels, but balance the classes and place the labels at random."""


def evenly(total: int, room: Ints, rng: Generator) -> Ints:
    """Divide `total` as evenly as possible, with at most `room[c]` for class c. Ties are broken at random."""
    classes = np.repeat(np.arange(len(room)), room)
    place_in_class = np.arange(len(classes)) - np.repeat(room.cumsum() - room, room)
    order = np.lexsort((rng.permutation(len(room))[classes], place_in_class))
    return np.bincount(classes[order[:total]], minlength=len(room))
