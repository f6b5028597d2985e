"""A weighted sum of the powers of a sparse matrix, applied to a dense matrix in one step of autograd."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from graphimb.nn.ops.sparse import SparseMatrix


def polynomial(operators: Sequence[SparseMatrix], x: Tensor, weights: Tensor) -> Tensor:
    """sum_k weights[k] S^k x, for k = 0..len(operators).

    Each operator holds the first rows of a constant S. Later ones have fewer rows, like a scope's blocks.
    """
    return _Polynomial.apply(x, weights, operators)


def pagerank_weights(restart: float, steps: int) -> Tensor:
    """The weights with which `polynomial` equals `steps` iterations of Z <- (1 - restart) S Z + restart X."""
    weights = (1 - restart) ** torch.arange(steps + 1, dtype=torch.float64)
    weights[:-1] *= restart
    return weights


class _Polynomial(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: Tensor, weights: Tensor, operators: Sequence[SparseMatrix]) -> Tensor:
        ctx.operators = operators
        ctx.save_for_backward(x, weights)
        farthest, *nearer = weights.tolist()[::-1]
        out = x if farthest == 1 and nearer else farthest * x
        for weight, operator in zip(nearer, operators, strict=True):
            out = operator @ out
            out.add_(x[: len(out)], alpha=weight)
        return out

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, Tensor | None, None]:
        x, weights = ctx.saved_tensors
        of_x, of_weights = torch.zeros_like(x), []
        for power, weight in enumerate(weights.tolist()):
            if power:
                gradient = ctx.operators[-power].transposed @ gradient
            of_x[: len(gradient)].add_(gradient, alpha=weight)
            if ctx.needs_input_grad[1]:
                of_weights.append(gradient.flatten() @ x[: len(gradient)].flatten())
        return of_x, torch.stack(of_weights) if of_weights else None, None
