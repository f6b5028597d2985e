"""The device of the fit that is running, for work that a method does before its module is moved there."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import torch

_device = ContextVar("device", default="cpu")


def fit_device() -> torch.device:
    return torch.device(_device.get())


@contextmanager
def fitting_on(device: str) -> Iterator[None]:
    token = _device.set(device)
    try:
        yield
    finally:
        _device.reset(token)
