"""The object that a study uses to run suites and to write its page."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from matplotlib.figure import Figure

from benchmark.boards.board import Board
from benchmark.boards.drawing import save_figure
from benchmark.boards.leaderboard import leaderboard
from benchmark.boards.tables import Table, escape
from benchmark.cell import Cell
from benchmark.plan import parse_candidate
from benchmark.runner import run_suite
from benchmark.search.fitter import Resources
from benchmark.suite import Suite
from benchmark.workers.jobs import FitJob, draw_task
from graphimb.data.splits.draw import Draw

if TYPE_CHECKING:
    from benchmark.workers.training import Trained


class Study:
    """A study is a function that takes this object. Everything it adds goes into `folder/README.md`."""

    def __init__(self, name: str, about: str, resources: Resources, adjust: Callable[[Suite], Suite]) -> None:
        self.name = name
        self.resources = resources
        self.folder = resources.out / "studies" / name
        self.cells: list[Cell] = []
        self.adjust = adjust
        self._parts = [f"# {escape(about)}", f"Made by `graphimb study {name}`."]
        self._figures: dict[str, Figure] = {}

    def run(self, suite: Suite | str) -> Board:
        """Run a suite, or the built-in suite with this name, after applying the command-line options."""
        suite = self.adjust(Suite.load(suite) if isinstance(suite, str) else suite)
        cells = run_suite(suite, self.resources)
        self.cells += cells
        return Board(suite, cells)

    def refit(self, board: Board, cell: Cell, seed: int = 0) -> tuple["Trained", Draw]:
        """Train the model of one seed of a cell again in this process, and return it with its split."""
        labelling = draw_task(cell.task, board.suite.seeds).seeds[seed]
        (method, settings), where = (
            parse_candidate(cell.method).method_for(cell.fits[seed].settings),
            self.resources,
        )
        job = FitJob(labelling, method, settings, seed, board.suite.select, where.device, where.threads)
        return job.train(), labelling.draw

    def add_text(self, text: str) -> None:
        self._parts.append(escape(text))

    def add_table(self, table: Table) -> None:
        self._parts.append(table.markdown())

    def add_board(self, board: Board) -> None:
        """Add the protocol, the scores, the ranks and the paired differences of a board."""
        self._parts.append(leaderboard(board, corrected=False).body())

    def add_figure(self, name: str, figure: Figure, caption: str) -> None:
        self._figures[f"{name}.png"] = figure
        self._parts += [f"![{name}]({name}.png)", escape(caption)]

    def write(self) -> Path:
        self.folder.mkdir(parents=True, exist_ok=True)
        for name, figure in self._figures.items():
            save_figure(figure, self.folder, name.removesuffix(".png"), dpi=110)
        page = self.folder / "README.md"
        page.write_text("\n\n".join(self._parts) + "\n", encoding="utf-8")
        return page
