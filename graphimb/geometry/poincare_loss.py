"""The gradient of the Poincare embedding's loss, written out because autograd would cost most of the time.

Node u, with sampled neighbours v and other nodes w, contributes

    mean_v [d(u, v) + log(exp(-d(u, v)) + sum_w exp(-d(u, w)))] + pull / 2 (d(u, 0) - prior_u)^2.
"""

import numpy as np
from numpy.typing import NDArray

from graphimb.jit import kernel


@kernel()
def loss_gradient(
    points: NDArray,
    indptr: NDArray,
    indices: NDArray,
    draws: NDArray,
    neighbours: int,
    prior: NDArray,
    pull: float,
) -> NDArray:
    """The Euclidean gradient at the (n, 2) `points`.

    `draws` is (n, samples) in [0, 1). Its first `neighbours` columns each pick from an equal slice of a
    node's neighbours, and the rest pick any other node.
    """
    n, samples = draws.shape
    position = points.view(np.complex128).ravel()
    gradient = np.zeros_like(position)
    others, closeness = np.empty(samples, np.int64), np.empty(samples)
    by_own, by_other = np.empty((2, samples), np.complex128)
    for node in range(n):
        point, degree = position[node], indptr[node + 1] - indptr[node]
        length = abs(point) + 1e-15
        gradient[node] += pull * (2 * np.arctanh(length) - prior[node]) * 2 / (1 - length**2) / length * point
        if degree == 0:
            continue
        for sample, draw in enumerate(draws[node]):
            if sample < neighbours:
                other = indices[indptr[node] + min(int((sample + draw) / neighbours * degree), degree - 1)]
            else:
                other = int(draw * (n - 1))
                other += other >= node
            others[sample] = other
            closeness[sample], by_own[sample], by_other[sample] = _distance(point, position[other])

        crowd, attraction = closeness[neighbours:].sum(), 0.0
        for sample in range(samples):
            if sample < neighbours:
                weight = crowd / (crowd + closeness[sample]) / neighbours
                attraction += weight
            else:
                weight = -attraction * closeness[sample] / crowd
            gradient[node] += weight * by_own[sample]
            gradient[others[sample]] += weight * by_other[sample]
    return gradient.view(np.float64).reshape(n, 2)


@kernel(inline="always")
def _distance(a: complex, b: complex) -> tuple[float, complex, complex]:
    """exp(-d) and the gradients of d, where cosh d = 1 + 2 |a - b|^2 / ((1 - |a|^2) (1 - |b|^2))."""
    gap = a - b
    squared = gap.real**2 + gap.imag**2
    scale_a, scale_b = 1 / (1 - a.real**2 - a.imag**2), 1 / (1 - b.real**2 - b.imag**2)
    excess = 2 * squared * scale_a * scale_b
    sinh = np.sqrt(excess * (excess + 2)) + 1e-12
    slope = 4 * scale_a * scale_b / sinh
    return (
        1 / (1 + excess + sinh),
        slope * (squared * scale_a * a + gap),
        slope * (squared * scale_b * b - gap),
    )
