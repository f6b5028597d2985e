"""The pages of the published boards, and their index."""

import re
from pathlib import Path

from benchmark.boards.board import Board
from benchmark.boards.ranking import standings
from benchmark.boards.report import write_report
from benchmark.boards.tables import escape
from graphimb.atomic import write_text

FOLDER = "leaderboards"
HEADLINE = re.compile(r"(<!-- boards -->\n).*?(<!-- end -->)", re.DOTALL)
REFERENCE = "gcn"
INDEX = """# Leaderboards

{headline}
Each board gives every score with its interval, which differences are significant, what tuning gains, time
and memory, and its protocol. [Findings](../docs/findings.md) says what they show, and
[Boards](../docs/boards.md) how they are computed and how to enter your own method. [studies](studies) holds
the experiments on single papers.
"""


def write_pages(boards: list[Board], root: Path, readme: str) -> None:
    """`readme` is the project's, whose headline table is renewed."""
    for board in boards:
        write_report(board, root / FOLDER / board.suite.name, f"graphimb run {board.suite.name} --retrain")
    write_text(root / FOLDER / "README.md", INDEX.format(headline=_headline(boards, "")))
    renewed = HEADLINE.sub(lambda found: f"{found[1]}\n{_headline(boards, f'{FOLDER}/')}\n{found[2]}", readme)
    write_text(root / "README.md", renewed)


def _headline(boards: list[Board], prefix: str) -> str:
    lines = [
        f"| Board | Tasks | Methods | The first three, with mean ranks | Place of `{REFERENCE}` |",
        "|---|--:|--:|---|--:|",
    ]
    for board in boards:
        ranked, name = standings(board), board.suite.name
        first = ", ".join(
            f"{escape(method)} ({ranked[method].rank.value:.1f})" for method in list(ranked)[:3]
        )
        own = ranked.get(REFERENCE)
        place = 1 + sum(each.rank.value < own.rank.value for each in ranked.values()) if own else "-"
        cells = (
            f"[{name.capitalize()}]({prefix}{name}/README.md)",
            len(board.tasks),
            len(ranked),
            first,
            place,
        )
        lines.append(f"| {' | '.join(map(str, cells))} |")
    return "\n".join(lines) + "\n"
