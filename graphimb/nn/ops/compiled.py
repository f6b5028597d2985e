"""Calling Numba kernels on tensors."""

from collections.abc import Callable
from threading import Lock

import numba
import numpy as np
import torch
from torch import Tensor

from graphimb.jit import kernel

# These flags allow sums to be vectorised. They keep NaN and infinity, so that a diverged model is still
# detected.
FAST_MATH = {"reassoc", "contract", "arcp", "nsz"}
PIECES = 8  # rows are always summed in this many pieces, so that the number of threads changes no result

_one_at_a_time = Lock()  # without OpenMP, Numba ends the process if two threads run parallel kernels


def has_kernels(tensor: Tensor) -> bool:
    """Return whether the kernels support this tensor. They need float32 on the CPU.

    For all other tensors, the callers compute the same operation in plain PyTorch.
    """
    return tensor.is_cpu and tensor.dtype == torch.float32


def launch(function: Callable[..., None], *arguments: object) -> None:
    """Run a kernel with PyTorch's number of threads. Its outputs must be contiguous tensors."""
    numba.set_num_threads(min(torch.get_num_threads(), numba.config.NUMBA_NUM_THREADS))  # type: ignore[attr-defined]
    arrays = [each.detach().contiguous().numpy() if isinstance(each, Tensor) else each for each in arguments]
    with _one_at_a_time:
        function(*arrays)


@kernel(fastmath={"contract"})
def softmax_exp(x: np.float32) -> np.float32:
    """Compute exp(x) for x <= 0 with float32 precision. Unlike the C function, this can be vectorised."""
    f = np.float32
    # Smaller terms have no effect on a softmax, and denormal numbers are slow.
    x = f(-60) if x < f(-60) else x
    power = np.floor(x * f(1.44269504) + f(0.5))
    r = x - power * f(0.693359375) + power * f(2.12194440e-4)
    series = f(1) + r * (
        f(1) + r * (f(1 / 2) + r * (f(1 / 6) + r * (f(1 / 24) + r * (f(1 / 120) + r * f(1 / 720)))))
    )
    return series * np.int32((np.int32(power) + 127) << 23).view(np.float32)
