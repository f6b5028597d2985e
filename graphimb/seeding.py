"""The global random states that other people's code draws from."""

import random

import numpy as np
import torch


def seed_everything(seed: int) -> None:
    """As Lightning's function of this name, without its import time and its environment variables."""
    torch.manual_seed(seed)
    np.random.seed(seed)  # noqa: NPY002
    random.seed(seed)
