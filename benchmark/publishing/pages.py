"""Writes the pages of the published boards, and their index."""

import re
from pathlib import Path

from benchmark.boards.board import Board
from benchmark.boards.ranking import rankings
from benchmark.boards.report import write_report
from benchmark.boards.tables import escape
from benchmark.cell import PROTOCOL, REFERENCE
from graphimb.atomic import write_text

FOLDER = "leaderboards"
HEADLINE = re.compile(r"(<!-- boards -->\n).*?(<!-- end -->)", re.DOTALL)
INDEX = """# Leaderboards

{headline}
Each board shows its protocol, every score with its interval, which differences are significant, how much
tuning gains, and the time and memory of each method. [Findings](../docs/findings.md) summarises the results.
[Boards](../docs/boards.md) explains how they are computed and how to enter your own method. The folder
[studies](studies) holds the experiments about single papers. A symbol such as † after a method is
explained on the method's board.
"""


def write_pages(boards: list[Board], root: Path, readme: str) -> None:
    """`readme` is the text of the project's README. It is written back with a new table of the boards."""
    for board in boards:
        command = f"graphimb run {board.suite.name} --retrain" if board.protocol == PROTOCOL else ""
        write_report(board, root / FOLDER / _folder(board, boards), command)
    write_text(root / FOLDER / "README.md", INDEX.format(headline=_headline(boards, "")))
    renewed = HEADLINE.sub(lambda found: f"{found[1]}\n{_headline(boards, f'{FOLDER}/')}\n{found[2]}", readme)
    write_text(root / "README.md", renewed)


def _folder(board: Board, boards: list[Board]) -> str:
    """A suite's latest protocol gets the suite's folder, and an earlier protocol gets a folder inside it."""
    latest = max(each.protocol for each in boards if each.suite.name == board.suite.name)
    return board.suite.name + f"/protocol-{board.protocol}" * (board.protocol != latest)


def _headline(boards: list[Board], prefix: str) -> str:
    lines = [
        f"| Board | Tasks | Methods | Best three methods (mean rank) | Place of `{REFERENCE}` | Protocol |",
        "|---|--:|--:|---|--:|--:|",
    ]
    for board in boards:
        ranked, name = rankings(board), board.suite.name
        first = ", ".join(
            f"{escape(board.label(method))} ({ranked[method].rank.value:.1f})" for method in list(ranked)[:3]
        )
        own = ranked.get(REFERENCE)
        place = 1 + sum(each.rank.value < own.rank.value for each in ranked.values()) if own else "-"
        cells = (
            f"[{name.capitalize()}]({prefix}{_folder(board, boards)}/README.md)",
            len(board.tasks),
            len(ranked),
            first,
            place,
            f"{board.protocol}" + " (earlier)" * (board.protocol != PROTOCOL),
        )
        lines.append(f"| {' | '.join(map(str, cells))} |")
    return "\n".join(lines) + "\n"
