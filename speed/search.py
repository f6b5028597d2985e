"""The cost of a search for hyperparameters: `python -m speed.search time [OTHER_CHECKOUT]` or `pruning`."""

import argparse
import asyncio
import json
import os
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from itertools import product
from pathlib import Path
from typing import Any

import pandas as pd

from benchmark.boards.statistics import interval
from benchmark.cell import Fit
from benchmark.search.tuning import tune
from benchmark.suite import Task
from benchmark.workers.jobs import FitJob, Labelling, draw_task
from benchmark.workers.pruning import Pruner
from graphimb.methods.method import Method

TRIALS = 16
METHODS = ["gcn", "gcn+bat+reweight", "gcn+self-training"]
DATASETS = ["cora", "pubmed", "photo"]
PRUNED_TASKS = [
    Task("cora", "step:10"),
    Task("citeseer", "per-class:20+local"),
    Task("wisconsin", "random:0.25,val_share=0.25+natural"),
    Task("hnm", "long-tail:10"),
]


def search_seconds(checkout: Path, dataset: str, method: str) -> float:
    """The CPU time of the trials of one search by the command line of that checkout."""
    with tempfile.TemporaryDirectory() as out:
        command = [sys.executable, "-m", "benchmark", "run", "--json", "--retrain", "--seeds=1", "--jobs=1"]
        command += [
            f"--out={out}",
            f"--dataset={dataset}",
            f"--method={method}",
            f"--trials={TRIALS}",
            "--split=step:10",
        ]
        environment = os.environ | {"PYTHONPATH": str(checkout)}
        subprocess.run(command, cwd=checkout, env=environment, stdout=subprocess.DEVNULL, check=True)
        with closing(sqlite3.connect(Path(out, "fits.db"))) as journal:
            trials = journal.execute("SELECT fit FROM fits ORDER BY rowid LIMIT ?", (TRIALS,))
            return sum(json.loads(fit)["cpu_seconds"] for (fit,) in trials)


def times(other: Path | None, datasets: list[str]) -> None:
    checkouts = {"this checkout": Path(__file__).parents[1]} | (
        {str(other): other.resolve()} if other else {}
    )
    print("| Data | Method |", " | ".join(checkouts), "|")
    for dataset, method in product(datasets, METHODS):
        seconds = (f"{search_seconds(each, dataset, method):.1f}" for each in checkouts.values())
        print(f"| {dataset} | {method} |", " | ".join(seconds), "|", flush=True)


def effect_of_pruning(labelling: Labelling, method: Method) -> dict[str, float]:
    """Run a search without the pruner, and then apply the pruner to the curves of the same trials."""

    async def evaluate(settings: dict[str, Any]) -> Fit:
        return FitJob(
            labelling, method, settings, labelling.seed, "balanced_accuracy", "cpu", 1, to_beat=1
        ).run()

    whole, pruned, pruner = (
        asyncio.run(tune(method, {"width": 64}, TRIALS, evaluate, labelling.seed)),
        [],
        Pruner(),
    )
    for fit in whole:
        pruned.append(pruner.applied_to(fit) or fit)
        pruner = pruner.after(pruned[-1])
    best = [max(fit.validation_or_worst for fit in fits) for fits in (whole, pruned)]
    used = sum(fit.seconds * short.epochs / fit.epochs for fit, short in zip(whole, pruned, strict=True))
    return {
        "points lost": 100 * (best[0] - best[1]),
        "share of time": used / sum(fit.seconds for fit in whole),
    }


def pruning(seeds: int) -> None:
    table = pd.DataFrame(
        {"method": method, **effect_of_pruning(labelling, Method.parse(method))}
        for task in PRUNED_TASKS
        for labelling, method in product(draw_task(task, seeds).seeds, METHODS)
    )
    print(table.groupby("method").mean().round(2).to_string())
    lost = table["points lost"]
    print(f"{len(table)} searches, of which {(lost > 0).sum()} lost points: {interval(lost.tolist())}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["time", "pruning"])
    parser.add_argument(
        "other", nargs="?", type=Path, help="the folder of another version, to time beside this one"
    )
    parser.add_argument("--dataset", action="append")
    parser.add_argument("--seeds", type=int, default=2)
    options = parser.parse_args()
    if options.part == "time":
        times(options.other, options.dataset or DATASETS)
    else:
        pruning(options.seeds)


if __name__ == "__main__":
    main()
