"""The parts of self-training, and `auto` under protocols that have published results."""

from benchmark.boards.leaderboard import difference_table
from benchmark.studies.study import Study

METRIC = "balanced_accuracy"


def self_training(study: Study) -> None:
    for suite in ("self-training", "self-training-scarce"):
        study.add_board(board := study.run(suite))
        whole, *others = board.suite.methods
        study.add_table(difference_table(board, METRIC, dict.fromkeys(others, whole), whole, corrected=False))


def auto(study: Study) -> None:
    for suite in ("auto-step", "auto-tolokers"):
        study.add_board(study.run(suite))
