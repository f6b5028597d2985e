"""Cells in MLflow: a run for each cell, and a child run for each of its tuning trials."""

import json
import logging
import os
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, replace
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from filelock import FileLock

from benchmark.boards.board import Board
from benchmark.cell import HARNESS_VERSION, TRIALS_FAILED, Cell, Fit
from benchmark.storage.database import bring_up_to_date
from benchmark.suite import Suite
from graphimb.cache import digest
from graphimb.errors import InputError

if TYPE_CHECKING:
    from mlflow.entities import Run

EXPERIMENT = "graphimb"
DATABASE = "mlflow.db"
LONGEST_REASON = 3000  # MLflow limits a tag to 8,000 characters
CELL, SEED, UNTUNED, BOARD = "graphimb.cell", "graphimb.seed.", "graphimb.untuned.", "graphimb.board."


class Store:
    """Settings and scores are params and metrics, for MLflow's pages. Tags hold the cell itself, as JSON."""

    def __init__(self, out: Path, tracking_uri: str | None = None) -> None:
        os.environ["MLFLOW_DISABLE_TELEMETRY"] = "true"  # read on import
        os.environ["MLFLOW_SUPPRESS_PRINTING_URL_TO_STDOUT"] = "true"  # a server's links would spoil --json
        import mlflow

        for library in ("mlflow", "alembic"):
            logging.getLogger(library).setLevel(logging.ERROR)
        out = out.resolve()
        self._lock = FileLock(out / "mlflow.lock")
        uri = tracking_uri or f"sqlite:///{quote(str(out / DATABASE), safe='/:')}"
        with self._writing():
            if not tracking_uri:
                bring_up_to_date(out / DATABASE, uri)
            self._client = mlflow.MlflowClient(uri)
            experiment = self._client.get_experiment_by_name(EXPERIMENT)
            artifacts = None if tracking_uri else (out / "artifacts").as_uri()
            self._experiment = (
                experiment.experiment_id
                if experiment
                else self._client.create_experiment(EXPERIMENT, artifacts)
            )

    def reuse(self, key: str, suite: Suite) -> Cell | None:
        """The cell with this key, if it succeeded in every fit. It joins the suite's board."""
        with self._writing():
            for run in self._search(
                f"tags.key = '{key}' AND tags.status = 'ok' AND attributes.status = 'FINISHED'"
            ):
                if TRIALS_FAILED not in (cell := _read_cell(run)).marks:
                    self._client.set_tag(run.info.run_id, *_board_tag(suite))
                    return replace(cell, reused=True)
        return None

    def save(self, cell: Cell, trials: Mapping[int, list[Fit]], suite: Suite) -> None:
        """A run counts only once it is closed, so one that was cut off is never read."""
        with self._writing():
            earlier = list(self._search(f"tags.key = '{cell.key}'"))
            if earlier and self.reuse(cell.key, suite):  # another process got there first
                return
            for run in earlier:
                self._client.delete_run(run.info.run_id)
            about = {"dataset": cell.dataset, "split": cell.split, "method": cell.method}
            budget = {"seeds": suite.seeds, "trials": suite.trials, "select": suite.select}
            parent = self._log(
                f"{cell.method} on {cell.task}",
                {"key": cell.key, "status": cell.status, **_cell_tags(cell), **dict([_board_tag(suite)])},
                about | budget | (cell.fits[0].settings if cell.fits else {}),
                _metrics(cell.fits),
            )
            for group, fits in trials.items():
                for number, fit in enumerate(fits):
                    name = f"trial {number}" + (f" on public split {group}" if len(trials) > 1 else "")
                    failed = fit.validation is None
                    tags = {"key": cell.key, "mlflow.parentRunId": parent}
                    tags |= {"reason": _shortened(fit.failure)} if failed else {}
                    trial = self._log(name, tags, about | fit.settings, [] if failed else _metrics([fit]))
                    self._client.set_terminated(trial, "FAILED" if failed else "FINISHED")
            self._client.set_terminated(parent, "FAILED" if cell.status == "failed" else "FINISHED")

    def take_over(self, published: Cell, suite: Suite) -> Cell:
        """Under a key of its own, so that it never passes for a result of this machine."""
        cell = replace(published, key=digest("published", published))
        if not self.reuse(cell.key, suite):
            self.save(cell, {}, suite)
        return replace(cell, reused=True)

    def boards(self) -> list[Board]:
        """Every board, the one last used first."""
        uses = defaultdict(list)
        for run in self._search("tags.status != '' AND attributes.status != 'RUNNING'"):
            cell = _read_cell(run)
            for name, value in run.data.tags.items():
                if name.startswith(BOARD) and (use := json.loads(value))["harness"] == HARNESS_VERSION:
                    uses[name].append((use["time"], use["suite"], cell))
        histories = (sorted(history, key=lambda use: use[0]) for history in uses.values())
        return [
            Board.of_history(Suite(**history[-1][1]), [cell for _, _, cell in history])
            for history in sorted(histories, key=lambda history: -history[-1][0])
        ]

    @contextmanager
    def _writing(self) -> Iterator[None]:
        from alembic.util import CommandError
        from mlflow import MlflowException
        from sqlalchemy.exc import SQLAlchemyError

        try:
            with self._lock:
                yield
        except (MlflowException, SQLAlchemyError, CommandError) as error:
            reason = str(error).partition("\n")[0].rstrip(".")
            raise InputError(f"Cannot use the MLflow store: {reason}. What it holds is kept.") from None

    def _log(
        self, name: str, tags: dict[str, str], params: dict[str, Any], metrics: list[tuple[str, float, int]]
    ) -> str:
        from mlflow.entities import Metric, Param

        run = self._client.create_run(self._experiment, tags=tags, run_name=name).info
        self._client.log_batch(
            run.run_id,
            [Metric(key, value, run.start_time, step) for key, value, step in metrics],
            [Param(key, str(value)) for key, value in params.items()],
        )
        return run.run_id

    def _search(self, condition: str) -> Iterator["Run"]:
        token = None
        while True:
            page = self._client.search_runs([self._experiment], condition, page_token=token)
            yield from page
            if not (token := page.token):
                return


def _metrics(fits: list[Fit]) -> list[tuple[str, float, int]]:
    """Means over the seeds, and for test scores each seed's as well."""
    rows = [{**fit.scores, "validation": fit.validation or 0, "fit_seconds": fit.fit_seconds} for fit in fits]
    means = [(name, fmean(row[name] for row in rows), 0) for name in (rows[0] if rows else ())]
    by_seed = [
        (f"by_seed/{name}", score, seed)
        for seed, fit in enumerate(fits)
        for name, score in fit.scores.items()
    ]
    return means + by_seed


def _board_tag(suite: Suite) -> tuple[str, str]:
    described = suite.model_dump(exclude={"tasks", "methods", "plugins", "graphs"})
    use = {"time": time.time(), "harness": HARNESS_VERSION, "suite": described}
    return BOARD + suite.identity, json.dumps(use)


def _shortened(reason: str) -> str:
    if len(reason) <= LONGEST_REASON:
        return reason
    return f"{reason[: LONGEST_REASON // 3]}\n...\n{reason[-2 * LONGEST_REASON // 3 :]}"


def _cell_tags(cell: Cell) -> dict[str, str]:
    head = asdict(replace(cell, fits=[], untuned=[], imbalance=[], reason=_shortened(cell.reason)))
    seeds = enumerate(zip(map(asdict, cell.fits), cell.imbalance, strict=True))
    return (
        {CELL: json.dumps(head, ensure_ascii=False)}
        | {f"{SEED}{seed}": json.dumps(pair) for seed, pair in seeds}
        | {f"{UNTUNED}{seed}": json.dumps(asdict(fit)) for seed, fit in enumerate(cell.untuned)}
    )


def _read_cell(run: "Run") -> Cell:
    tags = run.data.tags
    seeds = [json.loads(tags[f"{SEED}{seed}"]) for seed in range(sum(name.startswith(SEED) for name in tags))]
    fits, imbalance = [Fit(**fit) for fit, _ in seeds], [imbalance for _, imbalance in seeds]
    untuned = [
        Fit(**json.loads(tags[name])) for seed in range(len(seeds)) if (name := f"{UNTUNED}{seed}") in tags
    ]
    return Cell(**json.loads(tags[CELL]) | {"fits": fits, "untuned": untuned, "imbalance": imbalance})
