"""Seeding of the global random generators, which plugins and other libraries use."""

import random

import numpy as np
import torch


def seed_everything(seed: int) -> None:
    """Seed PyTorch, NumPy and Python.

    Lightning has a function with this name, but it is slow to import and it sets environment variables.
    """
    torch.manual_seed(seed)
    np.random.seed(seed)  # noqa: NPY002
    random.seed(seed)
