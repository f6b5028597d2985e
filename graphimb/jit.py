"""Numba compilation, with the machine code kept in graphimb's cache and not beside the source."""

from collections.abc import Callable
from typing import Any

import numba
import torch

from graphimb.cache import cache_folder

# Starting Numba's threads resets the OpenMP thread count that it shares with PyTorch, so start them now.
_threads = torch.get_num_threads()
numba.get_num_threads()
torch.set_num_threads(_threads)


def kernel(signature: str | None = None, **options: Any) -> Callable[[Callable[..., Any]], Any]:
    """`numba.njit`, cached and free of the GIL. With a signature it compiles on import, not inside a fit."""

    def compile_kernel(function: Callable[..., Any]) -> Any:
        config: Any = numba.config
        users_folder, config.CACHE_DIR = config.CACHE_DIR, str(cache_folder() / "numba")
        try:
            return numba.njit(signature, cache=True, nogil=True, error_model="numpy", **options)(function)
        finally:
            config.CACHE_DIR = users_folder

    return compile_kernel
