"""The Python interface for running methods and for reading their results."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from benchmark.analysis.stored_cell import StoredCell, find_cells
from benchmark.boards.board import Board
from benchmark.commands.leaderboard import stored_boards, write_leaderboard
from benchmark.plan import adjusted, load_parts
from benchmark.publishing.results import optional_cells
from benchmark.runner import run_suite
from benchmark.search.fitter import Resources
from benchmark.suite import DEFAULT_SPLIT, Suite
from graphimb import register
from graphimb.plugins.loading import load_plugins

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
    """Tune, fit and score methods on tasks, as `graphimb run` does.

    Each method runs on each data set with each split. Finished results in `out` are reused, so calling the
    function again resumes an interrupted run. The boards are written to `leaderboard.md` in `out`.

    Args:
        suite: the name of a built-in suite, or the path of a TOML file. If the suite contains any of the
            data sets, splits or methods that you give, only the given ones are run. Otherwise they are added.
        datasets: names such as `"cora"`, or a mapping from new names to your own graphs. A graph may come
            from PyG, NetworkX or `graphimb.read_graph`.
        splits: split rules such as `"step:10"`. The default is `"per-class:20"`.
        methods: names such as `"gcn+tam"`.
        seeds: the number of independent experiments per cell. The default is the suite's number, or 5.
        trials: the number of tuning trials per seed. The default is the suite's number, or 0, which uses
            the default hyperparameters.
        select: the validation metric that chooses the epoch and the trial. The default is the suite's
            metric, or `"balanced_accuracy"`.
        settings: hyperparameters that are fixed in every method that has them, such as `{"width": 64}`.
        plugins: Python files that register methods, data sets or splits.
        out: the folder for all results.
        **resources: `jobs` is the number of worker processes (one per core or GPU; 0 uses this process).
            `threads` is the number of threads per fit (1). `device` is `"cpu"`, `"cuda"` or `"cuda:N"`.
            `scheduler` is the address of a Dask scheduler. `time_limit` is in seconds per fit (7200;
            0 means no limit). `tracking_uri` is the address of an MLflow server. `retrain=True` trains
            stored and published cells again, and replaces the stored ones.

    Returns:
        One row per cell and seed. The columns are `dataset`, `split`, `method`, `status`, `seed`, one test
        score per metric (from 0 to 1), `validation`, `epochs`, `fit_seconds`, `settings` and `reason`. A
        failed or skipped cell has a single row, with a `reason` and no scores.

    Raises:
        InputError: if a name, a setting or a file is wrong. A method that fails does not raise an error.

    Example:
        ```python
        import benchmark

        scores = benchmark.run(datasets="hnm", splits="step:10", methods=["gcn", "gcn+tam"], seeds=2, jobs=0)
        print(scores.groupby("method").balanced_accuracy.mean())
        ```
    """
    for name, graph in datasets.items() if isinstance(datasets, Mapping) else ():
        register.dataset(name)(graph)
    base = Suite.load(str(suite)) if suite else Suite()
    base = load_parts(base.changed(plugins=[*base.plugins, *_listed(plugins)]))
    budget = {"seeds": seeds, "trials": trials, "select": select}
    chosen = adjusted(base, _listed(datasets), _listed(splits), _listed(methods), settings or {}, budget)
    where = Resources(Path(out), **resources)
    cells = run_suite(chosen, where, optional=optional_cells(base, chosen, _listed(methods)))
    write_leaderboard(where.out, stored_boards(where.out, where.tracking_uri))
    return _frame(Board(chosen, cells))


def results(out: str | Path = "results", tracking_uri: str | None = None) -> pd.DataFrame:
    """Read the results of all boards in a store, without training anything.

    Args:
        out: the folder that earlier runs wrote to.
        tracking_uri: the address of an MLflow server, if the runs used one.

    Returns:
        The same rows and columns as `run`. Three more columns come first: `suite` is the name of the board's
        suite, `trials` is its number of tuning trials, and `protocol` is the number of its protocol. Do not
        compare rows of different protocols.

    Raises:
        InputError: if the store holds no results.

    Example:
        ```python
        import benchmark

        benchmark.run(datasets="hnm", methods=["gcn", "mlp"], seeds=2, jobs=0, out="results")
        stored = benchmark.results("results")
        print(stored.pivot_table("macro_f1", index="method", columns="dataset"))
        ```
    """
    frames = [
        _frame(board).assign(suite=board.suite.name, trials=board.suite.trials, protocol=board.protocol)
        for board in stored_boards(Path(out), tracking_uri)
    ]
    joined = pd.concat(frames, ignore_index=True)
    first = ["suite", "trials", "protocol"]
    return joined[[*first, *joined.columns.drop(first)]]


def load(
    method: str,
    dataset: str,
    split: str = DEFAULT_SPLIT,
    *,
    suite: str | None = None,
    plugins: Sequence[str | Path] | str | Path = (),
    out: str | Path = "results",
    tracking_uri: str | None = None,
) -> StoredCell:
    """Open one stored cell, to get its predictions, its scores per class, its curves or its models.

    Args:
        method: the method's name, such as `"gcn+tam"`.
        dataset: the name of the data set.
        split: the split rule.
        suite: the name of the board's suite. Of several boards with this cell, the last used one is taken.
        plugins: Python files that register the method, the data set or the split. Only training needs them.
        out: the folder that earlier runs wrote to.
        tracking_uri: the address of an MLflow server, if the runs used one.

    Returns:
        The cell.

    Raises:
        InputError: if the store has no successful result of this method on this task.

    Example:
        ```python
        import benchmark

        benchmark.run(datasets="hnm", splits="step:10", methods="gcn", seeds=2, jobs=0)
        predictions = benchmark.load("gcn", "hnm", "step:10").predictions(seed=1)
        print(predictions.query("role == 'test' and label != predicted").head())
        ```
    """
    load_plugins(map(Path, _listed(plugins)))
    return find_cells(Path(out), tracking_uri, suite, [method], [dataset], [split])[0]


def _listed(names: Any) -> list[Any]:
    return [names] if isinstance(names, str | Path) else list(names)


def _frame(board: Board) -> pd.DataFrame:
    rows = []
    for cell in (cell for cell in board.cells if cell.task in board.tasks):
        about = {"dataset": cell.dataset, "split": cell.split, "method": cell.method, "status": cell.status}
        for seed, fit in enumerate(cell.fits):
            costs = {"epochs": fit.epochs, "fit_seconds": fit.fit_seconds}
            scores = {**fit.scores, "validation": fit.validation}
            rows.append({**about, "seed": seed, **scores, **costs, "settings": fit.settings, "reason": ""})
        if not cell.fits:
            rows.append({**about, "reason": cell.short_reason})
    return pd.DataFrame(rows)
