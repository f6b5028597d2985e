"""Bounds on the mutual information of two (n, d) embeddings, with the critic c_ij = cos(a_i, b_j) / 0.2."""

import math
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import normalize

from graphimb.nn.ops.dense import dense_product

TEMPERATURE = 0.2


def random_batches(num_nodes: int, most: int) -> tuple[Tensor, ...]:
    """The nodes in as few random batches of equal size as hold at most `most` each."""
    return torch.randperm(num_nodes).tensor_split(math.ceil(num_nodes / most))


def lower_bound(a: Tensor, b: Tensor, batches: tuple[Tensor, ...], with_positive: bool = True) -> Tensor:
    """InfoNCE less its constant: mean_i [c_ii - (log sum_j exp c_ij + log sum_j exp c_ji) / 2].

    j runs over the batch of i, and skips i itself unless `with_positive`.
    """
    a, b = normalize(a) / TEMPERATURE, normalize(b)
    return ((a * b).sum() - _LogSums.apply(a, b, batches, with_positive) / 2) / len(a)


def upper_bound(a: Tensor, b: Tensor) -> Tensor:
    """CLUB: mean_i c_ii - mean_ij c_ij. The mean over all pairs is a product of two means."""
    a, b = normalize(a) / TEMPERATURE, normalize(b)
    return (a * b).sum(1).mean() - a.mean(0) @ b.mean(0)


class _LogSums(torch.autograd.Function):
    """The sum of log-sum-exps of the rows and columns of each batch's a b^T.

    The gradients are taken along with it, so that only one batch's square is ever in memory.
    """

    @staticmethod
    def forward(ctx: Any, a: Tensor, b: Tensor, batches: tuple[Tensor, ...], with_positive: bool) -> Tensor:
        total, of_a, of_b = a.new_zeros(()), torch.empty_like(a), torch.empty_like(b)
        for nodes in batches:
            left, right = a[nodes], b[nodes]
            square = dense_product(left, right.T).exp_()  # the critic is bounded, so this cannot overflow
            if not with_positive:
                square.fill_diagonal_(0)
            rows, columns = square.sum(1), square.sum(0)
            total += rows.log().sum() + columns.log().sum()
            square *= rows.reciprocal()[:, None] + columns.reciprocal()
            of_a[nodes] = dense_product(square, right)
            of_b[nodes] = dense_product(left.T.contiguous(), square).T
        ctx.save_for_backward(of_a, of_b)
        return total

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, Tensor, None, None]:
        of_a, of_b = ctx.saved_tensors
        return gradient * of_a, gradient * of_b, None, None
