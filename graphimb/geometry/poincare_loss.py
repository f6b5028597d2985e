"""The gradient of the loss of the Poincare embedding, in closed form because autograd is too slow.

For a node u with sampled neighbours v and other sampled nodes w, the loss is
    mean_v [d(u, v) + log(exp(-d(u, v)) + sum_w exp(-d(u, w)))] + prior_weight / 2 (d(u, 0) - prior_u)^2.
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
    prior_weight: float,
) -> NDArray:
    """Return the Euclidean gradient of the loss at the (n, 2) `points`.

    `draws` holds (n, samples) random numbers in [0, 1). The neighbours of a node are divided into
    `neighbours` equal slices, and each of the first columns samples from one slice. The remaining columns
    sample from all other nodes.
    """
    n, samples = draws.shape
    position = points.view(np.complex128).ravel()
    gradient = np.zeros_like(position)
    others, closeness = np.empty(samples, np.int64), np.empty(samples)
    by_own, by_other = np.empty((2, samples), np.complex128)
    for node in range(n):
        point, degree = position[node], indptr[node + 1] - indptr[node]
        length = abs(point) + 1e-15
        gradient[node] += (
            prior_weight * (2 * np.arctanh(length) - prior[node]) * 2 / (1 - length**2) / length * point
        )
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

        negative_sum, attraction = closeness[neighbours:].sum(), 0.0
        for sample in range(samples):
            if sample < neighbours:
                weight = negative_sum / (negative_sum + closeness[sample]) / neighbours
                attraction += weight
            else:
                weight = -attraction * closeness[sample] / negative_sum
            gradient[node] += weight * by_own[sample]
            gradient[others[sample]] += weight * by_other[sample]
    return gradient.view(np.float64).reshape(n, 2)


@kernel(inline="always")
def _distance(a: complex, b: complex) -> tuple[float, complex, complex]:
    """Return exp(-d) and the gradients of the distance d with respect to a and b.

    The distance satisfies cosh d = 1 + 2 |a - b|^2 / ((1 - |a|^2) (1 - |b|^2)).
    """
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
