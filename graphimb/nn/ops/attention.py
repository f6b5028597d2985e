"""Graph attention that does not store one message per edge."""

from typing import Any

import numpy as np
import torch
from numba import prange
from numpy.typing import NDArray
from torch import Tensor

from graphimb.jit import kernel
from graphimb.nn.ops.compiled import FAST_MATH, PIECES, has_kernels, launch, softmax_exp
from graphimb.nn.ops.lanes import (
    GROUP,
    LANES,
    LINE,
    add_product,
    load,
    prefetch,
    repeat,
    repeat_in_groups,
    store,
)
from graphimb.nn.ops.sparse import Pattern, SparseMatrix, coming_column, entry_products

SLOPE = np.float32(0.2)
ROWS_AT_ONCE = 32  # their entries stay in the cache between the steps of a softmax


def edge_softmax(pattern: Pattern, logits: Tensor) -> Tensor:
    """Apply a softmax to (entries, k) logits within each row of the pattern, in plain PyTorch."""
    from torch_geometric.utils import softmax  # slow to import

    return softmax(logits, pattern.rows.long(), num_nodes=pattern.num_rows)


def head_scores(x: Tensor, vectors: Tensor) -> Tensor:
    """The (2, rows, heads) products of (2, heads, channels) vectors with their heads' parts of the rows."""
    by_head = x.unflatten(1, vectors.shape[1:])
    return (
        _HeadScores.apply(by_head, vectors)
        if has_kernels(x)
        else torch.einsum("nhc,khc->knh", by_head, vectors)
    )


def attention_weights(pattern: Pattern, sender_scores: Tensor, receiver_scores: Tensor) -> Tensor:
    """Return the (entries, heads) softmax over u of LeakyReLU(sender_scores[u] + receiver_scores[v])."""
    if has_kernels(sender_scores):
        return _AttentionWeights.apply(sender_scores, receiver_scores, pattern)
    scores = sender_scores[pattern.columns] + receiver_scores[pattern.rows]
    return edge_softmax(pattern, torch.nn.functional.leaky_relu(scores, float(SLOPE)))


def attend(pattern: Pattern, weights: Tensor, x: Tensor) -> Tensor:
    """Aggregate the (senders, heads * channels) rows of `x`, with (entries, heads) attention weights."""
    if has_kernels(x):
        return _Attend.apply(weights, x, pattern)
    heads = zip(weights.unbind(1), x.chunk(weights.shape[1], dim=1), strict=True)
    return torch.cat([SparseMatrix(pattern, values.contiguous()) @ part for values, part in heads], dim=1)


class _HeadScores(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: Tensor, vectors: Tensor) -> Tensor:
        ctx.save_for_backward(x, vectors)
        launch(_scores, x, vectors, out := x.new_empty(len(vectors), *x.shape[:2]))
        return out

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, Tensor]:
        x, vectors = ctx.saved_tensors
        of_x, of_vectors = x.new_empty(x.shape), x.new_zeros(PIECES, *vectors.shape)
        launch(_scores_backward, x, vectors, gradient, of_x, of_vectors)
        return of_x, of_vectors.sum(0)


class _AttentionWeights(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, sender_scores: Tensor, receiver_scores: Tensor, pattern: Pattern) -> Tensor:
        weights = sender_scores.new_empty(len(pattern.columns), sender_scores.shape[1])
        launch(_softmax, pattern.indptr, pattern.columns, sender_scores, receiver_scores, weights)
        ctx.pattern = pattern
        ctx.save_for_backward(sender_scores, receiver_scores, weights)
        return weights

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, Tensor, None]:
        results = [gradient.new_zeros(scores.shape) for scores in ctx.saved_tensors[:2]]
        launch(
            _softmax_backward, ctx.pattern.indptr, ctx.pattern.columns, *ctx.saved_tensors, gradient, *results
        )
        return results[0], results[1], None


class _Attend(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, weights: Tensor, x: Tensor, pattern: Pattern) -> Tensor:
        ctx.pattern = pattern
        ctx.save_for_backward(weights, x)
        return _sum_by_head(pattern, weights, x)

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, Tensor, None]:
        (weights, x), pattern = ctx.saved_tensors, ctx.pattern
        transposed, order = pattern.transposed
        weight_gradient = entry_products(pattern, gradient, x, heads=weights.shape[1])
        return weight_gradient, _sum_by_head(transposed, weights, gradient, order), None


def _sum_by_head(pattern: Pattern, weights: Tensor, x: Tensor, order: Tensor | None = None) -> Tensor:
    """`order` gives the row of `weights` for each entry of the pattern, if that is not the entry's number."""
    if weights.shape[1] == 1:
        values = weights.detach()[:, 0] if order is None else weights.detach()[:, 0].index_select(0, order)
        return SparseMatrix(pattern, values) @ x
    out, order = x.new_empty(pattern.num_rows, x.shape[1]), pattern.columns[:0] if order is None else order
    launch(_weighted_sums, pattern.indptr, pattern.columns, order, weights, x, out)
    return out


@kernel(
    "void(i4[::1], i4[::1], i4[::1], f4[:, ::1], f4[:, ::1], f4[:, ::1])",
    parallel=True,
    fastmath={"contract"},
)
def _weighted_sums(
    indptr: NDArray, columns: NDArray, order: NDArray, weights: NDArray, x: NDArray, out: NDArray
) -> None:
    width, heads = x.shape[1], weights.shape[1]
    channels = width // heads
    in_lanes = width // LANES * LANES if channels % GROUP == 0 else 0
    head_of = np.empty(width, np.int64)
    for group in range(in_lanes // GROUP):
        head_of[group] = group * GROUP // channels
    for row in prange(len(out)):
        start, stop = np.uint32(indptr[row]), np.uint32(indptr[row + 1])
        for tile in range(0, in_lanes, LANES):
            total, own_heads = repeat(0), head_of[tile // GROUP :]
            for entry in range(start, stop):
                at = np.int64(order[entry]) if len(order) else np.int64(entry)
                coming = coming_column(columns, entry) * width + tile
                for line in range(0, LANES, LINE):
                    prefetch(x, coming + line)
                if len(order):
                    prefetch(weights, coming_column(order, entry) * heads)
                factors = repeat_in_groups(weights, at * heads, own_heads)
                total = add_product(total, factors, load(x, columns[entry] * width + tile))
            store(out, np.int64(row) * width + tile, total)
        for channel in range(in_lanes, width):
            head, value = channel // channels, np.float32(0)
            for entry in range(start, stop):
                at = np.int64(order[entry]) if len(order) else np.int64(entry)
                value += weights[np.uint32(at), head] * x[np.uint32(columns[entry]), channel]
            out[row, channel] = value


@kernel(inline="always")
def _leaky_relu(x: np.float32) -> np.float32:
    return x if x > SLOPE * x else SLOPE * x


@kernel("void(i4[::1], i4[::1], f4[:, ::1], f4[:, ::1], f4[:, ::1])", parallel=True, fastmath=FAST_MATH)
def _softmax(
    indptr: NDArray, columns: NDArray, sender_scores: NDArray, receiver_scores: NDArray, out: NDArray
) -> None:
    rows, heads = len(indptr) - 1, out.shape[1]
    for piece in prange(-(-rows // ROWS_AT_ONCE)):
        first = int(np.int64(piece)) * ROWS_AT_ONCE
        last = min(rows, first + ROWS_AT_ONCE)
        for row in range(first, last):
            start, stop = np.uint32(indptr[row]), np.uint32(indptr[row + 1])
            for head in range(heads):
                largest, own = np.float32(-np.inf), receiver_scores[row, head]
                for entry in range(start, stop):
                    score = sender_scores[np.uint32(columns[entry]), head]
                    largest = score if score > largest else largest
                largest = _leaky_relu(largest + own)
                for entry in range(start, stop):
                    out[entry, head] = (
                        _leaky_relu(sender_scores[np.uint32(columns[entry]), head] + own) - largest
                    )
        flat = out[indptr[first] : indptr[last]].ravel()  # one long loop can use vector instructions
        for place in range(len(flat)):
            flat[place] = softmax_exp(flat[place])
        for row in range(first, last):
            start, stop = np.uint32(indptr[row]), np.uint32(indptr[row + 1])
            for head in range(heads):
                total = np.float32(0)
                for entry in range(start, stop):
                    total += out[entry, head]
                for entry in range(start, stop):
                    out[entry, head] *= np.float32(1) / total


@kernel("void(i4[::1], i4[::1]" + ", f4[:, ::1]" * 6 + ")", fastmath=FAST_MATH)
def _softmax_backward(
    indptr: NDArray,
    columns: NDArray,
    sender_scores: NDArray,
    receiver_scores: NDArray,
    weights: NDArray,
    gradient: NDArray,
    sender_gradient: NDArray,
    receiver_gradient: NDArray,
) -> None:
    heads = weights.shape[1]
    mean = np.empty(heads, np.float32)
    for row in range(len(indptr) - 1):
        start, stop = np.uint32(indptr[row]), np.uint32(indptr[row + 1])
        for head in range(heads):
            mean[head] = 0
        for entry in range(start, stop):
            for head in range(heads):
                mean[head] += weights[entry, head] * gradient[entry, head]
        for entry in range(start, stop):
            sender = np.uint32(columns[entry])
            for head in range(heads):
                slope = (
                    np.float32(1) if sender_scores[sender, head] + receiver_scores[row, head] > 0 else SLOPE
                )
                change = slope * weights[entry, head] * (gradient[entry, head] - mean[head])
                sender_gradient[sender, head] += change
                receiver_gradient[row, head] += change


@kernel("void(f4[:, :, ::1], f4[:, :, ::1], f4[:, :, ::1])", parallel=True, fastmath=FAST_MATH)
def _scores(x: NDArray, vectors: NDArray, out: NDArray) -> None:
    for row in prange(len(x)):
        for head in range(x.shape[1]):
            first = second = np.float32(0)
            for channel in range(x.shape[2]):
                first += x[row, head, channel] * vectors[0, head, channel]
                second += x[row, head, channel] * vectors[1, head, channel]
            out[0, row, head], out[1, row, head] = first, second


@kernel("void(" + "f4[:, :, ::1], " * 4 + "f4[:, :, :, ::1])", parallel=True, fastmath=FAST_MATH)
def _scores_backward(
    x: NDArray, vectors: NDArray, gradient: NDArray, of_x: NDArray, of_vectors: NDArray
) -> None:
    for piece in prange(PIECES):
        for row in range(len(x) * np.int64(piece) // PIECES, len(x) * (np.int64(piece) + 1) // PIECES):
            for head in range(x.shape[1]):
                first, second = gradient[0, row, head], gradient[1, row, head]
                for channel in range(x.shape[2]):
                    of_x[row, head, channel] = (
                        first * vectors[0, head, channel] + second * vectors[1, head, channel]
                    )
                    of_vectors[piece, 0, head, channel] += first * x[row, head, channel]
                    of_vectors[piece, 1, head, channel] += second * x[row, head, channel]
