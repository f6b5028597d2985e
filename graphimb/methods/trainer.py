"""Lightning's Trainer, set up for many small fits: silent, and writing nothing."""

import logging
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import torch
from lightning import Callback, Trainer
from lightning.pytorch.plugins.environments import LightningEnvironment


@contextmanager
def quiet_trainer(
    device: str | torch.device = "cpu", callbacks: Sequence[Callback] = ()
) -> Iterator[Trainer]:
    """A Trainer for one pass over the training batches, without a validation loop."""
    logging.getLogger("lightning.pytorch").setLevel(logging.ERROR)
    device = torch.device(device)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="lightning")
        yield Trainer(
            accelerator=device.type,
            devices=1 if device.index is None else [device.index],
            max_epochs=1,
            barebones=True,
            limit_val_batches=0,
            callbacks=list(callbacks),
            plugins=[LightningEnvironment()],  # or a SLURM job's variables would start distributed training
        )
