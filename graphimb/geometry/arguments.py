"""Argument checks that several functions share."""

import numpy as np
from numpy.typing import NDArray
from torch import Tensor

from graphimb.errors import InputError


def integer_vector(name: str, values: Tensor, low: int, high: float = np.inf) -> NDArray[np.int64]:
    """Convert `values` to a NumPy vector, and check that they are integers in [low, high)."""
    array = values.numpy(force=True)
    if array.ndim != 1 or (array.size and array.dtype.kind not in "iu"):
        raise InputError(f"`{name}` must be a vector of integers, not {array.dtype} of shape {array.shape}.")
    if array.size and not low <= array.min() <= array.max() < high:
        raise InputError(
            f"`{name}` must lie in [{low}, {high}), but its values range from {array.min()} to {array.max()}."
        )
    return array.astype(np.int64)


def check_length(name: str, values: Tensor, length: int) -> None:
    """Check that `values` has one row for each of `length` nodes."""
    if values.shape[:1] != (length,):
        raise InputError(
            f"`{name}` needs one row for each of {length} nodes, but has the shape {tuple(values.shape)}."
        )


def check_restart(restart: float) -> None:
    """Check that `restart` is a probability, and not so small that the random walks become very long."""
    if not 1e-4 <= restart <= 1:
        raise InputError(f"`restart` must lie between 0.0001 and 1, not {restart}.")
