"""Bounds on the mutual information of two (n, d) embeddings. The critic is c_ij = cos(a_i, b_j) / 0.2."""

import math
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import normalize

from graphimb.nn.ops.dense import dense_product

TEMPERATURE = 0.2


def random_batches(num_nodes: int, max_size: int) -> tuple[Tensor, ...]:
    """Divide the nodes at random into the fewest equal batches of up to `max_size` nodes."""
    return torch.randperm(num_nodes).tensor_split(math.ceil(num_nodes / max_size))


def lower_bound(a: Tensor, b: Tensor, batches: tuple[Tensor, ...], with_positive: bool = True) -> Tensor:
    """Compute InfoNCE without its constant: mean_i [c_ii - (log sum_j exp c_ij + log sum_j exp c_ji) / 2].

    The index j runs over the batch that contains i. It includes i itself only if `with_positive` is true.
    """
    a, b = normalize(a) / TEMPERATURE, normalize(b)
    return ((a * b).sum() - _LogSums.apply(a, b, batches, with_positive) / 2) / len(a)


def upper_bound(a: Tensor, b: Tensor) -> Tensor:
    """Compute CLUB: mean_i c_ii - mean_ij c_ij. The mean over all pairs is the product of two means."""
    a, b = normalize(a) / TEMPERATURE, normalize(b)
    return (a * b).sum(1).mean() - a.mean(0) @ b.mean(0)


class _LogSums(torch.autograd.Function):
    """Sums the log-sum-exp of every row and every column of the matrix a b^T of each batch.

    The gradients are computed in the forward pass, so that only the matrix of one batch is in memory.
    """

    @staticmethod
    def forward(ctx: Any, a: Tensor, b: Tensor, batches: tuple[Tensor, ...], with_positive: bool) -> Tensor:
        total, a_gradient, b_gradient = a.new_zeros(()), torch.empty_like(a), torch.empty_like(b)
        for nodes in (batch.to(a.device) for batch in batches):
            left, right = a[nodes], b[nodes]
            square = dense_product(left, right.T).exp_()  # The critic is bounded, so this cannot overflow.
            if not with_positive:
                square.fill_diagonal_(0)
            rows, columns = square.sum(1), square.sum(0)
            total += rows.log().sum() + columns.log().sum()
            square *= rows.reciprocal()[:, None] + columns.reciprocal()
            a_gradient[nodes] = dense_product(square, right)
            b_gradient[nodes] = dense_product(left.T.contiguous(), square).T
        ctx.save_for_backward(a_gradient, b_gradient)
        return total

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, Tensor, None, None]:
        a_gradient, b_gradient = ctx.saved_tensors
        return gradient * a_gradient, gradient * b_gradient, None, None
