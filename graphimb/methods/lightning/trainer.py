"""Lightning's Trainer, set up for many small fits. It prints nothing and writes no files."""

import logging
import warnings
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager

import torch
from lightning import Callback, Trainer
from lightning.pytorch.plugins.environments import LightningEnvironment


@contextmanager
def quiet_trainer(
    device: str | torch.device = "cpu", callbacks: Sequence[Callback] = (), epochs: int | None = None
) -> Iterator[Trainer]:
    """A Trainer without a validation loop. Without `epochs`, it runs one Lightning epoch and cannot log."""
    logger, device = logging.getLogger("lightning.pytorch"), torch.device(device)
    with warnings.catch_warnings(), ExitStack() as restore:
        restore.callback(logger.setLevel, logger.level)
        logger.setLevel(logging.ERROR)
        warnings.filterwarnings("ignore", module="lightning")
        yield Trainer(
            accelerator=device.type,
            devices=1 if device.index is None else [device.index],
            max_epochs=epochs or 1,
            barebones=epochs is None,
            logger=False,
            enable_checkpointing=False,
            enable_progress_bar=False,
            enable_model_summary=False,
            limit_val_batches=0,
            callbacks=list(callbacks),
            plugins=[
                LightningEnvironment()
            ],  # otherwise a SLURM job's variables would start distributed training
        )
