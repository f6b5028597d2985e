"""Numba compilation that stores the machine code in graphimb's cache, not next to the source files."""

from collections.abc import Callable
from pickle import UnpicklingError
from typing import Any

import numba
import torch
from numba.core.caching import FunctionCache

from graphimb.cache import cache_folder

# Numba and PyTorch share the OpenMP thread count, and Numba resets it when it starts its threads. So start
# them now, and restore the count.
_threads = torch.get_num_threads()
numba.get_num_threads()
torch.set_num_threads(_threads)


class _Cache(FunctionCache):
    """Numba's own cache raises an error for a truncated file. This one compiles the function again."""

    def load_overload(self, *arguments: Any) -> Any:
        try:
            return super().load_overload(*arguments)
        except (EOFError, UnpicklingError):
            self.flush()
            return None


def kernel(signature: str | None = None, **options: Any) -> Callable[[Callable[..., Any]], Any]:
    """Compile a function with `numba.njit`, with caching and without the GIL.

    A function with a `signature` is compiled on import, so that compilation is not timed as part of a fit.
    """

    def compile_kernel(function: Callable[..., Any]) -> Any:
        config: Any = numba.config
        users_folder, config.CACHE_DIR = config.CACHE_DIR, str(cache_folder() / "numba")
        try:
            compiled: Any = numba.njit(nogil=True, error_model="numpy", **options)(function)
            compiled._cache = _Cache(function)
        finally:
            config.CACHE_DIR = users_folder
        if signature and not config.DISABLE_JIT:
            compiled.compile(signature)
            compiled.disable_compile()
        return compiled

    return compile_kernel
