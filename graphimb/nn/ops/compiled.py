"""Calling Numba kernels on tensors."""

from collections.abc import Callable

import numba
import numpy as np
import torch
from torch import Tensor

from graphimb.jit import kernel

# Lets sums vectorise, but keeps NaN and infinity, so that a diverged model is still seen to be one.
FAST_MATH = {"reassoc", "contract", "arcp", "nsz"}


def has_kernels(tensor: Tensor) -> bool:
    """Kernels serve float32 on the CPU. Everything else takes the same operation in plain PyTorch."""
    return tensor.is_cpu and tensor.dtype == torch.float32


def launch(function: Callable[..., None], *arguments: object) -> None:
    """Run a kernel with PyTorch's number of threads. Its outputs must be contiguous tensors."""
    numba.set_num_threads(min(torch.get_num_threads(), numba.config.NUMBA_NUM_THREADS))  # type: ignore[attr-defined]
    function(
        *(each.detach().contiguous().numpy() if isinstance(each, Tensor) else each for each in arguments)
    )


@kernel(fastmath={"contract"})
def softmax_exp(x: np.float32) -> np.float32:
    """exp(x) for x <= 0 at float32 precision. Unlike the C library's, it vectorises."""
    f = np.float32
    x = f(-60) if x < f(-60) else x  # smaller terms add nothing to a softmax, and denormals are slow
    power = np.floor(x * f(1.44269504) + f(0.5))
    r = x - power * f(0.693359375) + power * f(2.12194440e-4)
    series = f(1) + r * (
        f(1) + r * (f(1 / 2) + r * (f(1 / 6) + r * (f(1 / 24) + r * (f(1 / 120) + r * f(1 / 720)))))
    )
    return series * np.int32((np.int32(power) + 127) << 23).view(np.float32)
