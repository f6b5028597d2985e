"""Graph attention that does not store one message per edge."""

from typing import Any

import numpy as np
import torch
from numba import prange
from numpy.typing import NDArray
from torch import Tensor

from graphimb.jit import kernel
from graphimb.nn.ops.compiled import FAST_MATH, has_kernels, launch, softmax_exp
from graphimb.nn.ops.sparse import Pattern, SparseMatrix

SLOPE = np.float32(0.2)


def edge_softmax(pattern: Pattern, logits: Tensor) -> Tensor:
    """Apply a softmax to (entries, k) logits within each row of the pattern, in plain PyTorch."""
    from torch_geometric.utils import softmax  # slow to import

    return softmax(logits, pattern.rows.long(), num_nodes=pattern.num_rows)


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
        weight_gradient = weights.new_empty(weights.shape)
        by_head = (weights.shape[1], x.shape[1] // weights.shape[1])
        launch(
            _dots,
            pattern.indptr,
            pattern.columns,
            gradient.unflatten(1, by_head),
            x.unflatten(1, by_head),
            weight_gradient,
        )
        return weight_gradient, _sum_by_head(transposed, weights.index_select(0, order), gradient), None


def _sum_by_head(pattern: Pattern, weights: Tensor, x: Tensor) -> Tensor:
    """Aggregate all heads in one sparse product, in which each head of each node is a separate row."""
    heads, entries = weights.shape[1], len(pattern.columns)
    indptr, columns = (
        pattern.indptr.new_empty(pattern.num_rows * heads + 1),
        pattern.columns.new_empty(entries * heads),
    )
    values = weights.new_empty(entries * heads)
    launch(_split_heads, pattern.indptr, pattern.columns, weights, indptr, columns, values)
    matrix = SparseMatrix(Pattern(indptr, columns, len(x) * heads), values)
    return (matrix @ x.reshape(len(x) * heads, -1)).view(pattern.num_rows, -1)


@kernel("void(i4[::1], i4[::1], f4[:, ::1], i4[::1], i4[::1], f4[::1])", parallel=True)
def _split_heads(
    indptr: NDArray,
    columns: NDArray,
    weights: NDArray,
    out_indptr: NDArray,
    out_columns: NDArray,
    values: NDArray,
) -> None:
    heads = weights.shape[1]
    out_indptr[-1] = len(values)
    for row in prange(len(indptr) - 1):
        at = np.uint64(indptr[row] * heads)
        for head in range(heads):
            out_indptr[row * heads + head] = at
            for entry in range(np.uint32(indptr[row]), np.uint32(indptr[row + 1])):
                out_columns[at], values[at] = columns[entry] * heads + head, weights[entry, head]
                at += np.uint64(1)


@kernel("void(i4[::1], i4[::1], f4[:, ::1], f4[:, ::1], f4[:, ::1])", parallel=True, fastmath=FAST_MATH)
def _softmax(
    indptr: NDArray, columns: NDArray, sender_scores: NDArray, receiver_scores: NDArray, out: NDArray
) -> None:
    for row in prange(len(indptr) - 1):
        start, stop = np.uint32(indptr[row]), np.uint32(indptr[row + 1])
        for head in range(out.shape[1]):
            largest, total = np.float32(-np.inf), np.float32(0)
            for entry in range(start, stop):
                score = sender_scores[np.uint32(columns[entry]), head] + receiver_scores[row, head]
                out[entry, head] = score = max(score, SLOPE * score)
                largest = max(largest, score)
            for entry in range(start, stop):
                out[entry, head] = softmax_exp(out[entry, head] - largest)
                total += out[entry, head]
            for entry in range(start, stop):
                out[entry, head] /= total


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


@kernel("void(i4[::1], i4[::1], f4[:, :, ::1], f4[:, :, ::1], f4[:, ::1])", parallel=True, fastmath=FAST_MATH)
def _dots(
    indptr: NDArray, columns: NDArray, row_vectors: NDArray, column_vectors: NDArray, out: NDArray
) -> None:
    for row in prange(len(indptr) - 1):
        for entry in range(np.uint32(indptr[row]), np.uint32(indptr[row + 1])):
            column = np.uint32(columns[entry])
            for head in range(row_vectors.shape[1]):
                total = np.float32(0)
                for channel in range(row_vectors.shape[2]):
                    total += row_vectors[row, head, channel] * column_vectors[column, head, channel]
                out[entry, head] = total
