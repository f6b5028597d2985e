"""The predictions, trials and models of a stored cell."""

from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.metrics import confusion_matrix, precision_recall_fscore_support

from benchmark.boards.board import Board
from benchmark.cell import PROTOCOL, Cell
from benchmark.plan import parse_candidate
from benchmark.storage.store import Store
from benchmark.suite import Task
from benchmark.workers.jobs import FitJob, draw_task
from graphimb.data.splits.topology import is_head
from graphimb.errors import InputError
from graphimb.names import join_parts, parse_parts

if TYPE_CHECKING:
    from benchmark.workers.training import Trained


class StoredCell:
    """The details of one method's result on one task. `benchmark.load` returns it.

    The logits and the training curve of each seed come from the store. A published cell has neither, so its
    seeds are trained again with their chosen hyperparameters, which takes one fit per seed.

    Example:
        ```python
        import benchmark

        benchmark.run(datasets="hnm", splits="step:10", methods="gcn", seeds=2, jobs=0)
        cell = benchmark.load("gcn", "hnm", "step:10")
        print(cell.class_scores().groupby("class").recall.mean())
        ```
    """

    def __init__(self, store: Store, board: Board, cell: Cell) -> None:
        self.board, self.cell, self._store = board, cell, store
        self._outputs: dict[int, dict[str, NDArray]] = {}

    def predictions(self, seed: int = 0) -> pd.DataFrame:
        """Give the predictions of the model that one seed chose.

        Args:
            seed: the seed, counted from 0.

        Returns:
            One row per node. `role` is `train`, `val`, `test` or `unused`. `label` is the true class, or -1.
            `predicted` is the class with the highest logit. `head` says whether the node's `degree` is at
            least the graph's 80th percentile. The columns `logit_0`, `logit_1` and so on follow.
        """
        arrays = self._arrays(seed)
        logits, role = arrays["logits"], np.full(len(arrays["logits"]), "unused")
        for name in ("train", "val", "test"):
            role[arrays[name]] = name
        columns = {"role": role, "label": arrays["labels"], "predicted": logits.argmax(1)}
        if "degree" in arrays:
            columns |= {"degree": arrays["degree"], "head": is_head(arrays["degree"])}
        columns |= {f"logit_{label}": column for label, column in enumerate(logits.T)}
        return pd.DataFrame(columns).rename_axis("node")

    def class_scores(self) -> pd.DataFrame:
        """Score each class on the test nodes.

        Returns:
            One row per seed and class, with `precision`, `recall`, `f1`, `training_labels` and `test_nodes`.
            A score that is not defined, such as the recall of a class without test nodes, is NaN.
        """
        frames = []
        for seed, split in enumerate(self.cell.imbalance):
            labels, predicted, classes = self._tested(seed)
            values = precision_recall_fscore_support(labels, predicted, labels=classes, zero_division=np.nan)
            scores = dict(zip(("precision", "recall", "f1", "test_nodes"), values, strict=True))
            frames.append(
                pd.DataFrame({"seed": seed, "class": classes, **scores, "training_labels": split["train"]})
            )
        return pd.concat(frames, ignore_index=True)

    def confusion(self, seed: int | None = None) -> pd.DataFrame:
        """Count the test nodes by their true and their predicted class.

        Args:
            seed: the seed. By default, the counts of all seeds are added.

        Returns:
            The (classes, classes) counts, with one row per true class.
        """
        tested = map(self._tested, range(len(self.cell.fits)) if seed is None else [seed])
        counts = sum(confusion_matrix(true, predicted, labels=classes) for true, predicted, classes in tested)
        return pd.DataFrame(counts).rename_axis(index="label", columns="predicted")

    def curves(self) -> pd.DataFrame:
        """Give the training curves of the chosen models.

        Returns:
            One row per seed and epoch, with the `validation` score and the `training_loss`. A method that is
            not trained in epochs has no rows.
        """
        rows = []
        for seed in range(len(self.cell.fits)):
            curves = (self._arrays(seed).get(f"curve/{name}", ()) for name in ("validation", "training_loss"))
            rows += [(seed, epoch, *values) for epoch, values in enumerate(zip(*curves, strict=True), 1)]
        return pd.DataFrame(rows, columns=["seed", "epoch", "validation", "training_loss"])

    def trials(self) -> pd.DataFrame:
        """Give the tuning trials. A published or untuned cell has none.

        Returns:
            One row per seed and trial, with its `validation` score and its hyperparameters.
        """
        frame = pd.DataFrame(self._store.trials(self.cell))
        return frame.sort_values(["seed", "trial"], ignore_index=True) if len(frame) else frame

    def model(self, seed: int = 0) -> Any:
        """Train one seed's model again on the CPU, with its split and its chosen hyperparameters.

        On the machine that made the cell, the model is the one that was scored. For a plugin's method, give
        `plugins` to `benchmark.load`. A graph of your own must be registered first.

        Args:
            seed: the seed, counted from 0.

        Returns:
            The LightningModule of a neural method, in evaluation mode, or else the fitted `Estimator`.

        Raises:
            InputError: if the graph or the method has changed since the cell was stored.
        """
        return self.refitted(seed).model

    def refitted(self, seed: int) -> "Trained":
        """Like `model`, but the result has `logits(nodes)` for every kind of method, and the fit's cost."""
        return self._job(seed).train()

    def _tested(self, seed: int) -> tuple[NDArray, NDArray, NDArray]:
        logits, labels, test = (self._arrays(seed)[name] for name in ("logits", "labels", "test"))
        return labels[test], logits[test].argmax(1), np.arange(logits.shape[1])

    def _arrays(self, seed: int) -> dict[str, NDArray]:
        if seed not in self._outputs:
            content = self._store.outputs(self.cell, seed) or self._job(seed).run().outputs
            self._outputs[seed] = dict(np.load(BytesIO(content)))
        return self._outputs[seed]

    def _job(self, seed: int) -> FitJob:
        cell, what = self.cell, f"{self.cell.method} on {self.cell.task}"
        if not 0 <= seed < len(cell.fits):
            raise InputError(f"{what} has the seeds 0 to {len(cell.fits) - 1}, but not {seed}.")
        if cell.protocol != PROTOCOL:
            raise InputError(f"{what} follows protocol {cell.protocol}, which kept no models. Run it again.")
        candidate, drawn = parse_candidate(cell.method), draw_task(cell.task, len(cell.fits))
        if (candidate.version, drawn.key) != (cell.method_version, cell.task_key):
            raise InputError(f"The method or the graph of {what} has changed since it was run. Run it again.")
        method, settings = candidate.method_for(cell.fits[seed].settings)
        threads = int(cell.provenance.get("threads", 1))
        return FitJob(drawn.seeds[seed], method, settings, seed, self.board.suite.select, "cpu", threads)


def find_cells(
    out: Path,
    tracking_uri: str | None,
    suite: str | None,
    methods: list[str],
    datasets: list[str],
    splits: list[str],
) -> list[StoredCell]:
    """The matching cells of the last used board that has all the names. An empty list matches all."""
    store = Store.existing(out, tracking_uri)
    wanted = (
        {normal_method(each) for each in methods},
        {Task.of(each, "").dataset for each in datasets},
        {Task.of("", each).split for each in splits},
    )
    boards = [board for board in store.boards() if suite in (None, board.suite.name)]
    for board in boards:
        cells = [
            cell
            for cell in board.cells
            if cell.fits
            and (cell.task in board.tasks or splits)
            and all(
                not names or own in names
                for own, names in zip((cell.method, *cell.task), wanted, strict=True)
            )
        ]
        if cells and all(
            names <= {(cell.method, *cell.task)[place] for cell in cells}
            for place, names in enumerate(wanted)
        ):
            return [StoredCell(store, board, cell) for cell in cells]
    named = ", ".join([*methods, *datasets, *splits, *filter(None, [suite])]) or "any method"
    raise InputError(f"No board in {out} has results for {named}. `graphimb leaderboard` shows the boards.")


def normal_method(text: str) -> str:
    """The name under which a method is stored. Its plugin need not be loaded."""
    try:
        return parse_candidate(text).name
    except InputError:
        return join_parts(parse_parts(text))
