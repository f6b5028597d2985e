from argparse import Namespace
from pathlib import Path

from benchmark.board import Board
from benchmark.leaderboard import leaderboard
from benchmark.store import DATABASE, Store
from graphimb.errors import InputError


def main(options: Namespace) -> int:
    print(write_leaderboard(options.out, options.tracking_uri)[1], end="")
    return 0


def stored_boards(out: Path, tracking_uri: str | None) -> list[Board]:
    boards = Store(out, tracking_uri).boards() if tracking_uri or (out / DATABASE).exists() else []
    if not boards:
        raise InputError(
            f"There are no results in {out}. Run something first, or give the --out of an earlier run."
        )
    return boards


def write_leaderboard(out: Path, tracking_uri: str | None) -> tuple[Path, str]:
    """Every board in the store, as one Markdown file under `out`."""
    markdown = "\n".join(leaderboard(board).markdown() for board in stored_boards(out, tracking_uri))
    path = out / "leaderboard.md"
    path.write_text(markdown, encoding="utf-8")
    return path, markdown
