"""The command line. It imports a command's code only to run it, so that `--help` and `list` are instant."""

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


def _parser() -> tuple[argparse.ArgumentParser, list[str]]:
    parser = _Parser(
        prog="graphimb",
        description="Tune and rank node classifiers on imbalanced graphs. With no command: run quick.",
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, about: str, *shared: Callable[[Any], None]) -> Callable[..., object]:
        added = commands.add_parser(name, help=about, description=about)
        added.set_defaults(command=f"benchmark.commands.{name}:main")
        for add_options in shared:
            add_options(added.add_argument)
        return added.add_argument

    add = command("run", "Tune, fit and rank methods on tasks", *WORK, graph_file_options)
    add("suite", nargs="?", help="a built-in suite or FILE.toml; other options add to or narrow it")
    add("--json", action="store_true", help="print one JSON object a cell, and nothing else")
    add("--retrain", action="store_true", help="train even the cells that have published results")
    add = command("study", "Run a study, and write its tables and figures", *WORK)
    add("name", help="see `graphimb list studies`; other options add to or narrow its suites")
    command("leaderboard", "Print the stored boards, and write them as Markdown, LaTeX and CSV", _store)
    add = command("boards", "Keep the published boards, in a clone of graphimb", _store)
    add("action", type=str.lower, choices=["publish", "build", "check"], help="see docs/boards.md")
    add("suite", nargs="*", help="(all six)")
    add("--sample", type=partial(_count, 0), default=3, metavar="N", help="cells that check trains again (3)")
    add("--rerun", type=Path, action="append", default=[], metavar="FILE", help="a result to train again too")
    add = command(
        "diagnose",
        "Report what is skewed in a graph's labels, and which methods suit",
        graph_file_options,
        _plugins,
    )
    add("--dataset", help="as in cora, in place of files")
    add("--split", help="with --dataset: whose training labels are examined (per-class:20)")
    add("--out", type=Path, default=Path("results"), metavar="DIR", help="for diagnosis.html (results)")
    command(
        "predict",
        "Label every node of your graph",
        graph_file_options,
        predict_options,
        _methods,
        _workers,
        _plugins,
    )
    add = command("new", "Write a working plugin to start from")
    add("file", type=Path, help="as in my_method.py; the plugin is named after it")
    add(
        "--kind",
        default="model",
        type=str.lower,
        help="model, backbone, remedy, module, dataset or split (model)",
    )
    add = command("check", "Verify that a method keeps the contract", _plugins)
    add("method", help="as in gcn+renode; a remedy alone is checked on gcn")
    add = command(
        "export", "Write a multiplex method's fused graph and node embeddings", graph_file_options, _plugins
    )
    add("--dataset", help="as in acm-han, in place of files")
    add("--method", default="infomgf-ra")
    add("--set", action="append", default=[], metavar="NAME=VALUE", help="change a setting")
    add("--output", type=Path, required=True, metavar="DIR")
    add = command("list", "Show the names that can be used", _plugins)
    add("kind", type=str.lower, help="methods, datasets, splits, suites or studies")
    add("--json", action="store_true", help="print one JSON object a name")
    command("describe", "Show a method's settings, defaults and search ranges", _plugins)("method")
    return parser, list(commands.choices)


def _tasks(add: Any) -> None:
    add("--dataset", action="append", default=[], help="as in cora; may be repeated")
    add("--split", action="append", default=[], help="as in step:10; may be repeated")
    add("--seeds", type=int, metavar="N", help="scored fits a cell (5, or the suite's)")
    add("--trials", type=int, metavar="N", help="tuning trials a cell (0, or the suite's)")


def _methods(add: Any) -> None:
    add("--method", action="append", default=[], help="as in gcn+renode; may be repeated")
    add("--select", metavar="METRIC", help="chooses epochs and trials (balanced_accuracy)")
    add("--set", action="append", default=[], metavar="NAME=VALUE", help="fix a setting, as in width=256")


def _workers(add: Any) -> None:
    add("--jobs", type=partial(_count, 0), metavar="N", help="worker processes (one a core; 0: none)")
    add("--threads", type=partial(_count, 1), default=1, metavar="N", help="threads a fit (1)")
    add("--time-limit", type=_seconds, metavar="SECONDS", help="for one fit (7200; 0: none)")
    add("--device", default="cpu", help="cpu, cuda (a GPU for each worker) or cuda:N (cpu)")
    add("--scheduler", metavar="ADDRESS", help="a Dask cluster to work on, in place of --jobs")


def _store(add: Any) -> None:
    add("--out", type=Path, default=Path("results"), metavar="DIR", help="for all results (results)")
    add("--tracking-uri", metavar="URI", help="an MLflow server, in place of SQLite under --out")


def _plugins(add: Any) -> None:
    add("--plugin", type=Path, action="append", default=[], metavar="FILE.py", help="may be repeated")


WORK = _tasks, _methods, _workers, _store, _plugins


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    parser, commands = _parser()
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell has its background jobs ignore it
    try:
        if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
            words = ["run", "quick", *words]
        if not words[0].startswith("-") and words[0] not in commands:
            raise unknown_name("command", words[0], commands)
        options = parser.parse_args(words)
        os.environ.setdefault("MPLCONFIGDIR", str(cache_folder() / "matplotlib"))  # for its list of fonts
        if "plugin" in options:
            load_plugins(options.plugin)
        return resolve_name(options.command)(options)
    except InputError as error:
        print(f"graphimb: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        print("graphimb: Interrupted. The same command goes on from here.", file=sys.stderr)
        return INTERRUPTED
