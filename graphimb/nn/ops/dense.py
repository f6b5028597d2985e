"""Dense matrix products with oneDNN, which is twice as fast as PyTorch's default BLAS on AMD processors."""

import platform
from typing import Any

import torch
from torch import Tensor

from graphimb.nn.ops.compiled import has_kernels

HAS_ONEDNN = torch.backends.mkldnn.is_available() and platform.machine().lower() in ("x86_64", "amd64")
# With fewer multiplications than this, setting up oneDNN takes more time than it saves.
SMALLEST_FOR_ONEDNN = 500_000


def dense_product(left: Tensor, right: Tensor, left_transposed: Tensor | None = None) -> Tensor:
    """Compute `left @ right`.

    If `left` is constant, pass its contiguous transpose to avoid a copy in the backward pass.
    """
    if HAS_ONEDNN and has_kernels(right) and left.numel() * right.shape[1] >= SMALLEST_FOR_ONEDNN:
        return _OneDnnProduct.apply(left, right, left_transposed)
    return left @ right


def _multiply(left: Tensor, right: Tensor) -> Tensor:
    # oneDNN is fast only if the right factor is contiguous, either by rows or by columns.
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
        left_gradient = _multiply(gradient, right.T) if ctx.needs_input_grad[0] else None
        if not ctx.needs_input_grad[1]:
            return left_gradient, None, None
        if left_transposed is not None:
            return left_gradient, _multiply(left_transposed, gradient), None
        return left_gradient, _multiply(gradient.T, left).T, None
