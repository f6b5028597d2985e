"""A board holds the cells that one suite has run under one protocol."""

from dataclasses import dataclass
from functools import cached_property

from benchmark.cell import PROTOCOL, Cell
from benchmark.suite import Suite, Task


@dataclass(frozen=True, eq=False)
class Board:
    """There is at most one cell per task and method. The suite gives the budget and the metrics."""

    suite: Suite
    cells: list[Cell]

    def __post_init__(self) -> None:
        if len({cell.protocol for cell in self.cells}) > 1:
            raise ValueError("Results of different protocols cannot be on one board.")

    @classmethod
    def of_history(cls, suite: Suite, history: list[Cell]) -> "Board":
        """Keep the cells with the latest data and method versions. `history` is ordered by last use."""
        task_keys = {cell.task: cell.task_key for cell in history}
        versions = dict(pair for cell in history for pair in cell.part_versions)
        current = {
            (cell.task, cell.method): cell
            for cell in history
            if cell.task_key == task_keys[cell.task]
            and all(versions[part] == version for part, version in cell.part_versions)
        }
        return cls(suite, [current[key] for key in sorted(current)])

    @property
    def protocol(self) -> int:
        return self.cells[0].protocol if self.cells else PROTOCOL

    @property
    def title(self) -> str:
        return self.suite.name + f" (protocol {self.protocol})" * (self.protocol != PROTOCOL)

    def continues(self, suite: Suite) -> bool:
        """Whether a run of this suite adds its cells to this board."""
        return (self.suite.identity, self.protocol) == (suite.identity, PROTOCOL)

    @cached_property
    def tasks(self) -> list[Task]:
        return list(dict.fromkeys(cell.task for cell in self.cells))

    @cached_property
    def methods(self) -> list[str]:
        return list(dict.fromkeys(cell.method for cell in self.cells))

    def cell(self, task: Task, method: str) -> Cell | None:
        return self._by_task_and_method.get((task, method))

    def scores(self, task: Task, method: str, metric: str) -> list[float]:
        """One score per seed. The list is empty unless the cell has run and succeeded."""
        cell = self.cell(task, method)
        return cell.scores(metric) if cell else []

    @cached_property
    def _by_task_and_method(self) -> dict[tuple[Task, str], Cell]:
        return {(cell.task, cell.method): cell for cell in self.cells}
