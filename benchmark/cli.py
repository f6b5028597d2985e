"""The command line. A command's code is imported only when it runs, so `--help` and `list` start quickly."""

import argparse
import os
import re
import signal
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, NoReturn

from benchmark.options.graph_files import graph_file_options
from benchmark.options.predict import predict_options
from graphimb.cache import cache_folder
from graphimb.errors import InputError, unknown_name
from graphimb.plugins.loading import load_plugins

BAD_INPUT, INTERRUPTED = 2, 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}. See `{self.prog} --help`.")


def _count(least: int, text: str) -> int:
    if not (text.isdecimal() and least <= int(text) <= 1024):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {least} to 1024")
    return int(text)


def _seconds(text: str) -> float:
    if not re.fullmatch(r"\d{1,9}(\.\d+)?", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds")
    return float(text)


def _part(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,4})/(\d{1,4})", text)
    if not (found and 1 <= int(found[1]) <= int(found[2])):
        raise argparse.ArgumentTypeError(f"{text!r} is not a part such as 2/5")
    return int(found[1]), int(found[2])


def _parser() -> tuple[argparse.ArgumentParser, list[str]]:
    parser = _Parser(
        prog="graphimb",
        description="Tune and rank node classifiers on imbalanced graphs. The default is `run quick`.",
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, about: str, *shared: Callable[[Any], None]) -> Callable[..., object]:
        added = commands.add_parser(name, help=about, description=about)
        added.set_defaults(command=f"benchmark.commands.{name}:main")
        for add_options in shared:
            add_options(added.add_argument)
        return added.add_argument

    add = command("run", "Tune, fit and rank methods on tasks", *WORK, graph_file_options)
    add(
        "suite",
        nargs="?",
        help="a built-in suite or FILE.toml. If it contains names that you give with --dataset, --split or "
        "--method, only the given names are run. Otherwise the names are added to it",
    )
    add("--json", action="store_true", help="print one JSON object per cell, and nothing else")
    add(
        "--retrain",
        action="store_true",
        help="train stored and published cells again, and replace the stored ones. "
        "To resume after an interruption, repeat the command without this option",
    )
    add = command("study", "Run a study, and write its tables and figures", *WORK)
    add("name", help="see `graphimb list studies`. The other options change the study's suites, as in `run`")
    command("leaderboard", "Print the stored boards, and write them as Markdown, LaTeX and CSV", _store)
    add = command("figure", "Draw figures of stored results, as PDF and PNG", _store, _plugins)
    add(
        "kind",
        type=str.lower,
        choices=["sweep", "classes", "confusion", "curves", "sensitivity", "tsne"],
        help="sweep: the score against the imbalance ratio or another split option; classes: recall and F1 "
        "per class; confusion: confusion matrices; curves: training curves; sensitivity: the validation "
        "score against each hyperparameter; tsne: a t-SNE of the embeddings",
    )
    for name in ("method", "dataset", "split"):
        add(f"--{name}", action="append", default=[], help=f"draw only this {name}; may be repeated")
    add("--suite", help="the name of the board's suite (default: the last used board with the given names)")
    add("--metric", help="the test metric of sweep (default: the board's first metric)")
    add("--option", help="the split option of sweep, such as ratio (default: every option that varies)")
    add("--seed", type=partial(_count, 0), default=0, metavar="N", help="the seed of tsne (default: 0)")
    add = command("boards", "Maintain the published boards in a clone of graphimb", _workers, _store)
    add(
        "action",
        type=str.lower,
        choices=["train", "publish", "build", "check", "data", "record"],
        help="train: train the cells that are not published; publish: write stored cells as published files; "
        "build: write the pages; check: verify the files and pages; data: download and verify the graphs; "
        "record: declare that the methods' versions stand for the current source",
    )
    add("suite", nargs="*", help="the boards to work on (default: all)")
    add(
        "--part",
        type=_part,
        default=(1, 1),
        metavar="K/N",
        help="divide the work of `train` among N machines, and do part K of it (default: 1/1)",
    )
    add(
        "--sample",
        type=partial(_count, 0),
        default=3,
        metavar="N",
        help="the number of cells that `check` trains again (default: 3)",
    )
    add(
        "--rerun",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="a published file that `check` also trains again; may be repeated",
    )
    add = command(
        "diagnose",
        "Report how a graph's labels are imbalanced, and which methods to try",
        graph_file_options,
        _plugins,
    )
    add("--dataset", help="a data set such as cora, instead of your own files")
    add("--split", help="the split of --dataset whose training labels are examined (default: per-class:20)")
    add(
        "--out",
        type=Path,
        default=Path("results"),
        metavar="DIR",
        help="the folder for diagnosis.html (default: results)",
    )
    command(
        "predict",
        "Predict a label for every node of your graph",
        graph_file_options,
        predict_options,
        _methods,
        _workers,
        _plugins,
    )
    add = command("new", "Write a working plugin to start from")
    add("file", type=Path, help="the file to write, such as my_method.py. The plugin gets the file's name")
    add(
        "--kind",
        default="model",
        type=str.lower,
        help="model, backbone, remedy, module, dataset or split (default: model)",
    )
    add = command("check", "Test that a method follows the rules of the benchmark", _plugins)
    add("method", help="a method such as gcn+renode. A remedy alone is checked with gcn")
    add = command(
        "export", "Write a multiplex method's fused graph and node embeddings", graph_file_options, _plugins
    )
    add("--dataset", help="a data set such as acm-han, instead of your own files")
    add("--method", default="infomgf-ra", help="a multiplex method (default: infomgf-ra)")
    add("--set", action="append", default=[], metavar="NAME=VALUE", help="change a setting; may be repeated")
    add("--output", type=Path, required=True, metavar="DIR", help="the folder for the files")
    add = command("list", "Show the names that can be used", _plugins)
    add("kind", type=str.lower, help="methods, datasets, splits, suites or studies")
    add("--json", action="store_true", help="print one JSON object per name")
    add = command("describe", "Show a method's settings, defaults and search ranges", _plugins)
    add("method", help="a method such as gcn+renode")
    return parser, list(commands.choices)


def _tasks(add: Any) -> None:
    add("--dataset", action="append", default=[], help="a data set such as cora; may be repeated")
    add("--split", action="append", default=[], help="a split rule such as step:10; may be repeated")
    add("--seeds", type=int, metavar="N", help="experiments per cell (default: the suite's number, or 5)")
    add("--trials", type=int, metavar="N", help="tuning trials per seed (default: the suite's number, or 0)")


def _methods(add: Any) -> None:
    add("--method", action="append", default=[], help="a method such as gcn+renode; may be repeated")
    add(
        "--select",
        metavar="METRIC",
        help="the validation metric that chooses the epoch and the trial (default: balanced_accuracy)",
    )
    add(
        "--set",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="fix a setting, such as width=256, so that it is not tuned; may be repeated",
    )


def _workers(add: Any) -> None:
    add(
        "--jobs",
        type=partial(_count, 0),
        metavar="N",
        help="worker processes; 0 runs in this process (default: one per GPU in use, or else cores divided "
        "by threads)",
    )
    add("--threads", type=partial(_count, 1), default=1, metavar="N", help="threads per fit (default: 1)")
    add(
        "--time-limit",
        type=_seconds,
        metavar="SECONDS",
        help="the longest time per fit; 0 means no limit (default: 7200)",
    )
    add(
        "--device",
        default="cpu",
        help="cpu, cuda:N, or cuda to spread the workers over all GPUs (default: cpu)",
    )
    add("--scheduler", metavar="ADDRESS", help="run on this Dask cluster instead of local workers")


def _store(add: Any) -> None:
    add(
        "--out",
        type=Path,
        default=Path("results"),
        metavar="DIR",
        help="the folder for all results (default: results)",
    )
    add("--tracking-uri", metavar="URI", help="store cells on this MLflow server instead of in --out")


def _plugins(add: Any) -> None:
    add(
        "--plugin",
        type=Path,
        action="append",
        default=[],
        metavar="FILE.py",
        help="a file that registers your own methods, data sets or splits; may be repeated",
    )


WORK = _tasks, _methods, _workers, _store, _plugins


def _reserve_standard_output() -> None:
    """From now on, what child processes and compiled code write goes to standard error."""
    if (original := sys.__stdout__) and sys.stdout is original:
        original.flush()
        sys.stdout = os.fdopen(os.dup(1), "w", encoding="utf-8")
        os.dup2(2, 1)


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    parser, commands = _parser()
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    signal.signal(signal.SIGINT, signal.default_int_handler)  # shells turn it off for background jobs
    try:
        if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
            words = ["run", "quick", *words]
        if not words[0].startswith("-") and words[0] not in commands:
            raise unknown_name("command", words[0], commands)
        options = parser.parse_args(words)
        os.environ.setdefault(
            "MPLCONFIGDIR", str(cache_folder() / "matplotlib")
        )  # for Matplotlib's font list
        if vars(options).get("json"):
            _reserve_standard_output()
        if "plugin" in options:
            load_plugins(options.plugin)
        return resolve_name(options.command)(options)
    except InputError as error:
        print(f"graphimb: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt as interrupt:
        advice = str(interrupt) or "Run the same command again to resume."
        print(f"graphimb: Interrupted. {advice}", file=sys.stderr)
        return INTERRUPTED
