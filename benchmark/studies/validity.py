"""Studies that test the benchmark itself: its rate of false findings, and the harm of its tasks."""

from benchmark.boards.leaderboard import difference_table
from benchmark.boards.statistics import differences, interval, paired_difference, percent
from benchmark.boards.tables import Entry, Table
from benchmark.cell import REFERENCE
from benchmark.studies.study import Study
from benchmark.suite import DEFAULT_SPLIT, Task


def placebo(study: Study) -> None:
    board = study.run("placebo")
    metric, placebos = board.suite.metrics[0], [each for each in board.methods if each != REFERENCE]
    found = [
        difference
        for task in board.tasks
        for method in placebos
        if (difference := paired_difference(board, task, method, REFERENCE, metric))
    ]
    study.add_text(
        f"Of the {len(found)} paired 95% intervals for single tasks, "
        f"{sum(each.excludes_zero for each in found)} exclude 0. Chance alone would give about "
        f"{len(found) / 20:.0f}."
    )
    study.add_table(difference_table(board, metric, dict.fromkeys(placebos, REFERENCE), REFERENCE))
    study.add_board(board)


def placement_harm(study: Study) -> None:
    board = study.run(study.name)
    metric = board.suite.metrics[0]
    splits = list(dict.fromkeys(task.split for task in board.tasks if task.split != DEFAULT_SPLIT))

    def harm(dataset: str, split: str) -> Entry:
        scores = (board.scores(Task(dataset, each), REFERENCE, metric) for each in (DEFAULT_SPLIT, split))
        lost = differences(*scores)
        return Entry(percent(interval(lost)) if lost else "-")

    rows = [
        [Entry(dataset), *(harm(dataset, split) for split in splits)]
        for dataset in dict.fromkeys(task.dataset for task in board.tasks)
    ]
    study.add_table(Table(f"Points that {REFERENCE} loses against {DEFAULT_SPLIT}", ["Graph", *splits], rows))
    study.add_board(board)
