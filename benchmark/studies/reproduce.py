"""Our scores under the published protocol for step imbalance, next to the published scores."""

from statistics import fmean

from benchmark.boards.board import Board
from benchmark.boards.statistics import interval, percent
from benchmark.boards.tables import Entry, Table
from benchmark.cell import Cell
from benchmark.studies.study import Study
from benchmark.suite import Task

METRIC = "balanced_accuracy"
TASKS = [Task(dataset, "step:10") for dataset in ("cora", "citeseer", "pubmed")]
SOURCES = {
    "B": 'Liu et al., "Class-Imbalanced Graph Learning without Class Rebalancing", Table 1',
    "R": "the README of ZhiningLiu1998/BAT",
    "Y": 'Yan et al., "Geometric Imbalance in Semi-Supervised Node Classification", Table 2',
    "T": "the TAM paper, quoted from a secondary source",
    "E": "the GraphENS paper, quoted from a secondary source",
}
# The balanced accuracy in percent from each source. The values follow the order of `TASKS`, and a shorter
# list omits the last tasks.
PUBLISHED = {
    "gcn": {"B": [61.6, 37.6, 64.2], "R": [59.3], "Y": [62.8, 38.7], "E": [62.0]},
    "gcn+reweight": {"B": [67.7, 42.5, 71.2], "Y": [65.4, 44.7]},
    "gcn+pc-softmax": {"Y": [68.0, 50.2], "E": [65.3]},
    "gcn+balanced-softmax": {"Y": [70.0, 55.5], "T": [68.5, 53.7, 73.0]},
    "gcn+balanced-softmax+tam": {"Y": [69.9, 56.7], "T": [69.9, 55.5, 74.1]},
    "gcn+renode+reweight": {"B": [66.6, 42.6, 71.5], "Y": [67.0, 43.5]},
    "gcn+renode+reweight+tam": {"Y": [68.3, 46.2]},
    "gcn+graphsmote": {"B": [68.0, 45.1, 74.0], "Y": [66.4, 44.9], "E": [63.4]},
    "gcn+graphens": {"B": [70.1, 56.0, 73.7], "Y": [70.9, 56.6], "E": [67.7]},
    "gcn+graphens+tam": {"Y": [71.7, 58.0]},
    "gcn+bat:order=0": {"B": [65.5, 52.7, 68.6]},
    "gcn+bat": {"B": [69.8, 55.4, 67.6], "R": [71.3]},
    "gcn+graphens+bat": {"B": [72.6, 62.7, 76.9]},
}


def reproduce(study: Study) -> None:
    boards = [study.run(f"reproduce{name}") for name in ("", "-deep", "-long", "-pubmed")]
    study.add_table(comparison(boards))
    study.add_text(
        "If a method was run in several suites, the table shows the run with the best mean validation "
        "score. The gap is our mean minus the lowest published score. Sources: "
        + "; ".join(f"{key}, {source}" for key, source in SOURCES.items())
        + "."
    )
    for board in boards:
        study.add_board(board)


def comparison(boards: list[Board]) -> Table:
    """Build a table with one row for each method and task that has a score."""
    runs: dict[tuple[Task, str], list[Cell]] = {}
    for board in boards:
        for cell in board.cells:
            if cell.scores(METRIC):
                runs.setdefault((cell.task, cell.method), []).append(cell)
    rows = [_row(max(cells, key=_validation)) for cells in runs.values()]
    header = ["Method", "Data", "Layers", "Epochs", "Ours", "Published", "Gap"]
    return Table("Balanced accuracy (%), with 95% intervals", header, rows)


def _validation(cell: Cell) -> float:
    return fmean(fit.validation or 0 for fit in cell.fits)


def _row(cell: Cell) -> list[Entry]:
    ours = interval(cell.scores(METRIC))
    published = {
        source: score
        for source, scores in PUBLISHED.get(cell.method, {}).items()
        for task, score in zip(TASKS, scores, strict=False)
        if task == cell.task
    }
    texts = [
        cell.method,
        cell.task.dataset,
        *(str(cell.fits[0].settings[name]) for name in ("layers", "epochs")),
        percent(ours),
        ", ".join(f"{score} {source}" for source, score in published.items()) or "-",
        f"{100 * ours.mean - min(published.values()):+.1f}" if published else "-",
    ]
    return [Entry(text) for text in texts]
