"""The command line. It imports a command's code only to run it, so that `--help` and `list` are instant."""

import argparse
import signal
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from typing import NoReturn

from graphimb.errors import InputError, unknown_name

BAD_INPUT, INTERRUPTED = 2, 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}. See `{self.prog} --help`.")


def _count(least: int, text: str) -> int:
    if not (text.isdecimal() and least <= int(text) <= 1024):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {least} to 1024")
    return int(text)


def _parser() -> tuple[argparse.ArgumentParser, list[str]]:
    store = argparse.ArgumentParser(add_help=False)
    store.add_argument(
        "--out", type=Path, default=Path("results"), metavar="DIR", help="for all results (results)"
    )
    store.add_argument(
        "--tracking-uri", metavar="URI", help="an MLflow server, in place of SQLite under --out"
    )

    work = argparse.ArgumentParser(add_help=False, parents=[store])
    for name, about in (
        ("dataset", "as in cora"),
        ("split", "as in step:10"),
        ("method", "as in gcn+renode"),
    ):
        work.add_argument(f"--{name}", action="append", default=[], help=f"{about}; may be repeated")
    work.add_argument("--seeds", type=int, metavar="N", help="scored fits a cell (5, or the suite's)")
    work.add_argument("--trials", type=int, metavar="N", help="tuning trials a cell (0, or the suite's)")
    work.add_argument("--select", metavar="METRIC", help="chooses epochs and trials (balanced_accuracy)")
    work.add_argument(
        "--set", action="append", default=[], metavar="NAME=VALUE", help="fix a setting, as in width=256"
    )
    work.add_argument(
        "--jobs", type=partial(_count, 0), metavar="N", help="worker processes (one a core; 0: none)"
    )
    work.add_argument("--threads", type=partial(_count, 1), default=1, metavar="N", help="threads a fit (1)")
    work.add_argument("--device", default="cpu", help="cpu, cuda or cuda:N (cpu)")

    parser = _Parser(
        prog="graphimb",
        description="Tune and rank node classifiers on imbalanced graphs. With no command: run quick.",
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, about: str, *parents: argparse.ArgumentParser) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=about, description=about, parents=parents)
        added.set_defaults(command=f"benchmark.commands.{name}:main")
        return added

    run = command("run", "Tune, fit and rank methods on tasks", work)
    run.add_argument(
        "suite", nargs="?", help="a built-in suite or FILE.toml; other options add to or narrow it"
    )
    run.add_argument("--json", action="store_true", help="print one JSON object a cell, and nothing else")
    study = command("study", "Run a study, and write its tables and figures", work)
    study.add_argument("name", help="see `graphimb list studies`; other options add to or narrow its suites")
    command("leaderboard", "Write and print the stored results as Markdown", store)
    export = command("export", "Write a multiplex method's fused graph and node embeddings")
    export.add_argument("--dataset", required=True)
    export.add_argument("--method", default="infomgf-ra")
    export.add_argument("--set", action="append", default=[], metavar="NAME=VALUE", help="change a setting")
    export.add_argument("--output", type=Path, required=True, metavar="DIR")
    listing = command("list", "Show the names that can be used")
    listing.add_argument("kind", type=str.lower, help="methods, datasets, splits, suites or studies")
    listing.add_argument("--json", action="store_true", help="print one JSON object a name")
    describe = command("describe", "Show a method's settings, defaults and search ranges")
    describe.add_argument("method")
    return parser, list(commands.choices)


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
        return resolve_name(options.command)(options)
    except InputError as error:
        print(f"graphimb: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        print("graphimb: Interrupted. The same command goes on from here.", file=sys.stderr)
        return INTERRUPTED
