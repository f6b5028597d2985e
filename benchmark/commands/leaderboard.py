"""`graphimb leaderboard`: prints the stored boards, and writes their full reports."""

import sys
from argparse import Namespace
from pathlib import Path

from benchmark.boards.board import Board
from benchmark.boards.leaderboard import leaderboard
from benchmark.boards.report import write_report
from benchmark.cell import PROTOCOL
from benchmark.storage.published_files import file_name
from benchmark.storage.store import NO_RESULTS, Store
from graphimb.atomic import write_text
from graphimb.errors import InputError


def main(options: Namespace) -> int:
    boards = stored_boards(options.out, options.tracking_uri)
    print(write_leaderboard(options.out, boards)[1], end="")
    for board in boards:
        print(f"Wrote {write_full_report(options.out, board)}", file=sys.stderr)
    return 0


def stored_boards(out: Path, tracking_uri: str | None) -> list[Board]:
    if not (boards := Store.existing(out, tracking_uri).boards()):
        raise InputError(NO_RESULTS.format(out=out))
    return boards


def write_leaderboard(out: Path, boards: list[Board]) -> tuple[Path, str]:
    """Write the main tables of all boards to one Markdown file, and return its path and text."""
    markdown = "\n".join(leaderboard(board).markdown() for board in boards)
    write_text(path := out / "leaderboard.md", markdown)
    return path, markdown


def write_full_report(out: Path, board: Board) -> Path:
    name = f"{file_name(board.suite.name)}-{board.suite.identity[:6]}"
    return write_report(
        board, out / "boards" / (name + f"-protocol-{board.protocol}" * (board.protocol != PROTOCOL))
    )
