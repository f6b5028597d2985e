"""What the inputs learn from a graph without labels, kept as plain arrays for use on a changed graph."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from graphimb.features.relation import Matrix, reciprocal

SAMPLE = 50_000  # rows that are enough to estimate a column's statistics


@dataclass(frozen=True)
class Statistics:
    """Named arrays, such as means and projections. Each one is computed once, and then stays fixed."""

    arrays: dict[str, NDArray] = field(default_factory=dict)
    prefix: str = ""

    def __call__(self, name: str, compute: Callable[[], NDArray]) -> NDArray:
        if (key := self.prefix + name) not in self.arrays:
            self.arrays[key] = np.asarray(compute())
        return self.arrays[key]

    def of(self, part: str) -> "Statistics":
        """The statistics of one part of the inputs, whose names then cannot meet those of another part."""
        return replace(self, prefix=f"{self.prefix}{part}/")

    def centred(self, values: Matrix) -> Matrix:
        return values - self("mean", lambda: sample(values).mean(0, np.float64).astype(np.float32))

    def scaled(self, values: Matrix) -> Matrix:
        """Centred, and divided by one number so that the mean squared length of a row is 1."""
        values = self.centred(values)
        values *= self("scale", lambda: _inverse_spread(np.square(sample(values)).sum(1).mean(keepdims=True)))
        return values

    def standardised(self, values: Matrix) -> Matrix:
        """Like `scaled`, but every column gets the same variance."""
        values = self.centred(values)
        values *= self("scale", lambda: _inverse_spread(np.square(sample(values)).mean(0) * values.shape[1]))
        return values

    def spherical(self, values: Matrix) -> Matrix:
        """Only the direction of each row, after the mean direction is removed."""
        return unit_rows(self.centred(unit_rows(values)))


def sample(rows: Matrix, most: int = SAMPLE) -> Matrix:
    """At most `most` rows, which are always the same ones."""
    count = rows.shape[0]
    return rows if count <= most else rows[np.sort(np.random.default_rng(0).choice(count, most, False))]


def unit_rows(values: Matrix) -> Matrix:
    return values * _inverse_spread(np.einsum("ij,ij->i", values, values))[:, None]


def _inverse_spread(squares: Matrix) -> Matrix:
    """A spread at the level of rounding errors counts as none, so that those errors are not magnified."""
    return reciprocal(np.sqrt(squares) * (squares > 1e-11))
