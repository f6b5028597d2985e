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
    device: str | torch.device = "cpu", callbacks: Sequence[Callback] = (), passes: int = 1
) -> Iterator[Trainer]:
    """A Trainer for `passes` over the training batches, without a validation loop."""
    logging.getLogger("lightning.pytorch").setLevel(logging.ERROR)
    device = torch.device(device)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="lightning")
        warnings.filterwarnings("ignore", ".*barebones")  # a user's module may call `self.log`
        yield Trainer(
            accelerator=device.type,
            devices=1 if device.index is None else [device.index],
            max_epochs=passes,
            barebones=passes == 1,  # with real epochs, a scheduler may read what the module logs
            logger=False,
            enable_checkpointing=False,
            enable_progress_bar=False,
            enable_model_summary=False,
            limit_val_batches=0,
            callbacks=list(callbacks),
            plugins=[LightningEnvironment()],  # or a SLURM job's variables would start distributed training
        )
