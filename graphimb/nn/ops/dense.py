"""Dense matrix products with oneDNN.

It is faster than the default BLAS for narrow matrices, and twice as fast on AMD processors with AVX-512.
"""

import platform
from functools import cache
from typing import Any

import torch
from torch import Tensor

from graphimb.nn.ops.compiled import has_kernels

HAS_AVX512 = torch.backends.cpu.get_cpu_capability() == "AVX512"
WIDE = 64
# With fewer multiplications than this, setting up oneDNN takes more time than it saves.
SMALLEST_FOR_ONEDNN = 500_000


def dense_product(left: Tensor, right: Tensor, left_transposed: Tensor | None = None) -> Tensor:
    """Compute `left @ right`.

    If `left` is constant, pass its contiguous transpose to avoid a copy in the backward pass.
    """
    if has_kernels(right) and left.numel() * right.shape[1] >= SMALLEST_FOR_ONEDNN and has_onednn():
        return _OneDnnProduct.apply(left, right, left_transposed)
    return left @ right


@cache
def has_onednn() -> bool:
    """PyTorch has no public operation for this product. So the private one is used only if it still works."""
    left, right = (
        torch.arange(6.0, dtype=torch.float32).view(2, 3),
        torch.arange(12.0, dtype=torch.float32).view(3, 4),
    )
    try:
        return platform.machine().lower() in ("x86_64", "amd64") and _multiply(left, right).equal(
            left @ right
        )
    except (AttributeError, RuntimeError, TypeError):
        return False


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
        if not HAS_AVX512 and min(right.shape) >= WIDE:  # oneDNN would first copy the transposed factor
            return left_gradient, left.T @ gradient, None
        return left_gradient, _multiply(gradient.T, left).T, None
