"""Numba compilation that stores the machine code in graphimb's cache, not next to the source files."""

from collections.abc import Callable
from typing import Any

import numba
import torch

from graphimb.cache import cache_folder

# Numba and PyTorch share the OpenMP thread count, and Numba resets it when it starts its threads. So start
# them now, and restore the count.
_threads = torch.get_num_threads()
numba.get_num_threads()
torch.set_num_threads(_threads)


def kernel(signature: str | None = None, **options: Any) -> Callable[[Callable[..., Any]], Any]:
    """Compile a function with `numba.njit`, with caching and without the GIL.

    A function with a `signature` is compiled on import, so that compilation is not timed as part of a fit.
    """

    def compile_kernel(function: Callable[..., Any]) -> Any:
        config: Any = numba.config
        users_folder, config.CACHE_DIR = config.CACHE_DIR, str(cache_folder() / "numba")
        try:
            return numba.njit(signature, cache=True, nogil=True, error_model="numpy", **options)(function)
        finally:
            config.CACHE_DIR = users_folder

    return compile_kernel
