"""Dense matrix products through oneDNN, which beats PyTorch's default BLAS twofold on AMD processors."""

import platform
from typing import Any

import torch
from torch import Tensor

from graphimb.nn.ops.compiled import has_kernels

HAS_ONEDNN = torch.backends.mkldnn.is_available() and platform.machine().lower() in ("x86_64", "amd64")
SMALLEST_FOR_ONEDNN = 500_000  # multiplications; below this its set-up costs more than it saves


def dense_product(left: Tensor, right: Tensor, left_transposed: Tensor | None = None) -> Tensor:
    """`left @ right`. A contiguous transpose of a constant `left` saves a copy in the backward pass."""
    if HAS_ONEDNN and has_kernels(right) and left.numel() * right.shape[1] >= SMALLEST_FOR_ONEDNN:
        return _OneDnnProduct.apply(left, right, left_transposed)
    return left @ right


def _multiply(left: Tensor, right: Tensor) -> Tensor:
    # oneDNN is fast only where the right factor is stored whole, by rows or by columns.
    weight = right.T if right.T.is_contiguous() else right.contiguous().T
    return torch.ops.mkldnn._linear_pointwise(left, weight, None, "none", [], "")


class _OneDnnProduct(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, left: Tensor, right: Tensor, left_transposed: Tensor | None) -> Tensor:
        ctx.save_for_backward(left, right, left_transposed)
        return _multiply(left, right)

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor | None, Tensor | None, None]:
        left, right, left_transposed = ctx.saved_tensors
        of_left = _multiply(gradient, right.T) if ctx.needs_input_grad[0] else None
        if not ctx.needs_input_grad[1]:
            return of_left, None, None
        if left_transposed is not None:
            return of_left, _multiply(left_transposed, gradient), None
        return of_left, _multiply(gradient.T, left).T, None
