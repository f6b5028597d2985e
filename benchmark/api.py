"""The `run` and `leaderboard` commands as functions that give DataFrames."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from benchmark.cell import Cell
from benchmark.commands.leaderboard import stored_boards, write_leaderboard
from benchmark.plan import adjusted, load_parts
from benchmark.runner import run_suite
from benchmark.search.fitter import Resources
from benchmark.suite import Suite
from graphimb import register

Names = Sequence[str] | str


def run(
    suite: str | Path | None = None,
    *,
    datasets: Names | Mapping[str, Any] = (),
    splits: Names = (),
    methods: Names = (),
    seeds: int | None = None,
    trials: int | None = None,
    select: str | None = None,
    settings: Mapping[str, object] | None = None,
    plugins: Sequence[str | Path] | str | Path = (),
    out: str | Path = "results",
    **resources: Any,
) -> pd.DataFrame:
    """A row for each seed of each cell, and one for a cell that failed or was skipped.

    The arguments are the options of `graphimb run`; `resources` are `jobs`, `threads`, `device`, `scheduler`,
    `time_limit`, `retrain` and `tracking_uri`. `datasets` may also map names to graphs of your own.
    """
    for name, graph in datasets.items() if isinstance(datasets, Mapping) else ():
        register.dataset(name)(graph)
    base = Suite.load(str(suite)) if suite else Suite()
    base = load_parts(base.changed(plugins=[*base.plugins, *_listed(plugins)]))
    budget = {"seeds": seeds, "trials": trials, "select": select}
    chosen = adjusted(base, _listed(datasets), _listed(splits), _listed(methods), settings or {}, budget)
    where = Resources(Path(out), **resources)
    cells = run_suite(chosen, where)
    write_leaderboard(where.out, stored_boards(where.out, where.tracking_uri))
    return _frame(cells)


def results(out: str | Path = "results", tracking_uri: str | None = None) -> pd.DataFrame:
    """Everything stored, as `run` gives it, with the suite's name and its trials before each row."""
    frames = [
        _frame(board.cells).assign(suite=board.suite.name, trials=board.suite.trials)
        for board in stored_boards(Path(out), tracking_uri)
    ]
    joined = pd.concat(frames, ignore_index=True)
    return joined[["suite", "trials", *joined.columns.drop(["suite", "trials"])]]


def _listed(names: Any) -> list[Any]:
    return [names] if isinstance(names, str | Path) else list(names)


def _frame(cells: list[Cell]) -> pd.DataFrame:
    rows = []
    for cell in cells:
        about = {"dataset": cell.dataset, "split": cell.split, "method": cell.method, "status": cell.status}
        for seed, fit in enumerate(cell.fits):
            costs = {"epochs": fit.epochs, "fit_seconds": fit.fit_seconds}
            scores = {**fit.scores, "validation": fit.validation}
            rows.append({**about, "seed": seed, **scores, **costs, "settings": fit.settings, "reason": ""})
        if not cell.fits:
            rows.append({**about, "reason": cell.short_reason})
    return pd.DataFrame(rows)
