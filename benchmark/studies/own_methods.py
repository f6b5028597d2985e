"""Self-training's parts, and `auto` beyond the boards."""

from benchmark.studies.study import Study
from benchmark.tables import Entry, Table
from graphimb.methods.catalog import AUTO


def self_training(study: Study) -> None:
    for suite in ("self-training", "self-training-scarce"):
        study.add_board(study.run(suite))


def auto(study: Study) -> None:
    rows = []
    for suite in ("auto-step", "auto-set-aside"):
        study.add_board(board := study.run(suite))
        for cell in (cell for cell in board.cells if cell.method == AUTO):
            chosen = dict.fromkeys(fit.settings["method"] for fit in cell.fits)
            rows.append([Entry(str(cell.task)), Entry(", ".join(chosen))])
    study.add_table(Table("What auto chose", ["Task", "Method"], rows, numeric=False))
