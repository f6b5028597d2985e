"""The state that remedies carry between epochs, in a form that `torch.load` reads without running code."""

from typing import Any

import numpy as np
import scipy.sparse as sp
import torch
from torch import Tensor


def to_plain(value: Any) -> Any:
    """Replace NumPy arrays, CSR matrices and NumPy generators by a tag with tensors and plain values."""
    match value:
        case np.ndarray():
            return "array", torch.from_numpy(value.copy())
        case sp.csr_array():
            return "csr", to_plain((value.data, value.indices, value.indptr)), value.shape
        case np.random.Generator():
            return "generator", value.bit_generator.state
        case tuple() | list():
            return "sequence", [to_plain(each) for each in value], isinstance(value, tuple)
    return "plain", value


def from_plain(tagged: Any, device: torch.device) -> Any:
    """The inverse of `to_plain`. Tensors are put on `device`."""
    match tagged:
        case "array", tensor:
            return tensor.numpy(force=True)
        case "csr", parts, shape:
            return sp.csr_array(from_plain(parts, device), shape=shape)
        case "generator", state:
            generator = np.random.Generator(getattr(np.random, state["bit_generator"])())
            generator.bit_generator.state = state
            return generator
        case "sequence", items, is_tuple:
            return (tuple if is_tuple else list)(from_plain(each, device) for each in items)
    return tagged[1].to(device) if isinstance(tagged[1], Tensor) else tagged[1]
