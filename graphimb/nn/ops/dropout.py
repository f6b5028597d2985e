"""Dropout whose mask is a hash of each position. This is much faster than drawing random numbers."""

from typing import Any, NamedTuple

import numpy as np
import torch
from numba import prange
from numpy.typing import NDArray
from torch import Tensor

from graphimb.jit import kernel
from graphimb.nn.ops.compiled import has_kernels, launch


class Mask(NamedTuple):
    """An entry is dropped if the hash of `offset` plus its flat position is below `threshold`."""

    threshold: int = 0
    scale: float = 1.0
    offset: int = 0
    key: int = 0

    @classmethod
    def draw(cls, rate: float) -> "Mask":
        """It uses PyTorch's seed, unless the rate is 0."""
        return cls(int(rate * 2**32), 1 / (1 - rate), *torch.randint(2**32, (2,)).tolist()) if rate else cls()

    def applied_to(self, x: Tensor, floor: float = -np.inf) -> Tensor:
        """Values of at most `floor` become 0 as well. There is no gradient."""
        out = x.new_empty(x.shape)
        launch(_dropout_kernel, x.reshape(-1), floor, *self, out.view(-1))
        return out

    def after_relu(self, x: Tensor) -> Tensor:
        return _ReluDropout.apply(x, self) if self.threshold else x.relu()


def dropout(x: Tensor, rate: float) -> Tensor:
    """Set each entry to zero with probability `rate`, and scale up the others. It uses PyTorch's seed."""
    if rate == 0:
        return x
    return _Dropout.apply(x, Mask.draw(rate)) if has_kernels(x) else torch.dropout(x, rate, train=True)


def relu_dropout(x: Tensor, rate: float) -> Tensor:
    """Compute `dropout(relu(x))` in one pass over `x`."""
    return Mask.draw(rate).after_relu(x) if has_kernels(x) else dropout(x.relu(), rate)


class _Dropout(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: Tensor, mask: Mask) -> Tensor:
        ctx.mask = mask
        return mask.applied_to(x)

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, None]:
        return ctx.mask.applied_to(gradient), None


class _ReluDropout(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: Tensor, mask: Mask) -> Tensor:
        ctx.scale = mask.scale
        ctx.save_for_backward(out := mask.applied_to(x, floor=0.0))
        return out

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, None]:
        return torch.ops.aten.threshold_backward(gradient, ctx.saved_tensors[0], 0).mul_(ctx.scale), None


@kernel("b1(u4, u4, u4)", inline="always")
def is_dropped(position: int, threshold: int, key: int) -> Any:
    u = np.uint32
    bits = u(position * u(0x9E3779B1))
    bits = u(u(bits ^ (bits >> u(16)) ^ key) * u(0x85EBCA6B))
    return u(u(bits ^ (bits >> u(13))) * u(0xC2B2AE35)) < threshold


@kernel("void(f4[::1], f4, u4, f4, u4, u4, f4[::1])", parallel=True)
def _dropout_kernel(
    x: NDArray, floor: float, threshold: int, scale: float, offset: int, key: int, out: NDArray
) -> None:
    for i in prange(len(x)):
        is_zero = is_dropped(np.uint32(i + offset), threshold, key) | (x[i] <= floor)
        out[i] = np.float32(0) if is_zero else x[i] * scale
