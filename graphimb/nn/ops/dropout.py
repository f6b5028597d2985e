"""Dropout whose mask is a hash of each position. This is much faster than drawing random numbers."""

from typing import Any

import numpy as np
import torch
from numba import prange
from numpy.typing import NDArray
from torch import Tensor

from graphimb.jit import kernel
from graphimb.nn.ops.compiled import has_kernels, launch


def dropout(x: Tensor, rate: float) -> Tensor:
    """Set each entry to zero with probability `rate`, and scale up the others. It uses PyTorch's seed."""
    if rate == 0:
        return x
    return _Dropout.apply(x, rate) if has_kernels(x) else torch.dropout(x, rate, train=True)


def relu_dropout(x: Tensor, rate: float) -> Tensor:
    """Compute `dropout(relu(x))` in one pass over `x`."""
    return _ReluDropout.apply(x, rate) if rate and has_kernels(x) else dropout(x.relu(), rate)


def _new_mask() -> list[int]:
    return torch.randint(2**32, (2,)).tolist()


def _apply_mask(x: Tensor, rate: float, mask: list[int], floor: float = -np.inf) -> Tensor:
    out = x.new_empty(x.shape)
    launch(_dropout_kernel, x.reshape(-1), floor, int(rate * 2**32), 1 / (1 - rate), *mask, out.view(-1))
    return out


class _Dropout(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: Tensor, rate: float) -> Tensor:
        ctx.rate, ctx.mask = rate, _new_mask()
        return _apply_mask(x, rate, ctx.mask)

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, None]:
        return _apply_mask(gradient, ctx.rate, ctx.mask), None


class _ReluDropout(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: Tensor, rate: float) -> Tensor:
        out = _apply_mask(x, rate, _new_mask(), floor=0.0)
        ctx.scale = 1 / (1 - rate)
        ctx.save_for_backward(out)
        return out

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, None]:
        return torch.ops.aten.threshold_backward(gradient, ctx.saved_tensors[0], 0).mul_(ctx.scale), None


@kernel("void(f4[::1], f4, u4, f4, u4, u4, f4[::1])", parallel=True)
def _dropout_kernel(
    x: NDArray, floor: float, threshold: int, scale: float, offset: int, key: int, out: NDArray
) -> None:
    u = np.uint32
    for i in prange(len(x)):
        bits = u(u(i + offset) * u(0x9E3779B1))
        bits = u(u(bits ^ (bits >> u(16)) ^ key) * u(0x85EBCA6B))
        bits = u(u(bits ^ (bits >> u(13))) * u(0xC2B2AE35))
        out[i] = np.float32(0) if (bits < threshold) | (x[i] <= floor) else x[i] * scale
