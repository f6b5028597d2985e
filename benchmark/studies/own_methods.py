"""Self-training's parts, and `auto` over all the boards."""

from dataclasses import replace
from statistics import fmean

from benchmark.boards.board import Board
from benchmark.boards.leaderboard import difference_table
from benchmark.boards.statistics import mean_ranks
from benchmark.boards.tables import Entry, Table
from benchmark.studies.study import Study
from graphimb.methods.catalog import AUTO
from graphimb.methods.estimators.catalog import AUTO_DESIGNED_ON

METRIC = "balanced_accuracy"
IMBALANCED = ("quantity", "topology", "hierarchy")
PLAIN = ("gcn", "mlp")
# Each of those suites has one form of each. Where class sizes differ, it is the one with its paper's loss.
RIVALS = {
    AUTO: AUTO,
    "gcn+tam": "TAM",
    "gcn+balanced-softmax+tam": "TAM",
    "gcn+renode": "ReNode",
    "gcn+renode+reweight": "ReNode",
    "gcn+hyperimba": "HyperIMBA",
    **{name: name for name in PLAIN},
}


def self_training(study: Study) -> None:
    for suite in ("self-training", "self-training-scarce"):
        study.add_board(board := study.run(suite))
        whole, *others = board.suite.methods
        study.add_table(difference_table(board, METRIC, dict.fromkeys(others, whole), whole, corrected=False))


def auto(study: Study) -> None:
    study.add_board(study.run("auto-step"))
    study.add_board(study.run("auto-tolokers"))
    imbalanced = [study.run(suite) for suite in IMBALANCED]
    study.add_table(_ranks(imbalanced))
    study.add_table(_by_task([*imbalanced, study.run("heterophily")]))


def _ranks(boards: list[Board]) -> Table:
    cells = [replace(c, method=RIVALS[c.method]) for each in boards for c in each.cells if c.method in RIVALS]
    groups = {
        "All": cells,
        "Not used in its design": [cell for cell in cells if cell.dataset not in AUTO_DESIGNED_ON],
    }
    names, rows = list(dict.fromkeys(RIVALS.values())), []
    for title, chosen in groups.items():
        ranks = mean_ranks(pooled := Board(boards[0].suite, chosen), METRIC)
        rows.append(
            [f"{title} ({len(pooled.tasks)})", *(f"{ranks[n]:.2f}" if n in ranks else "-" for n in names)]
        )
    return Table(
        "Mean rank over the tasks of quantity, topology and hierarchy, among the methods that all have",
        ["Tasks", *names],
        [list(map(Entry, row)) for row in rows],
    )


def _by_task(boards: list[Board]) -> Table:
    rows = []
    for board in boards:
        for cell in (cell for cell in board.cells if cell.method == AUTO and cell.fits):
            means = {c.method: fmean(c.scores(METRIC)) for c in board.cells if c.task == cell.task and c.fits}
            own = means.pop(AUTO)
            rivals = ([means[name] for name in PLAIN if name in means], means.values())
            gains = (f"{100 * (own - max(each)):+z.1f}" if each else "-" for each in rivals)
            rows.append(list(map(Entry, (f"{board.suite.name}: {cell.task}", f"{100 * own:.1f}", *gains))))
    return Table(
        "The balanced accuracy of auto, and its lead in points",
        ["Task", "auto", "Over tuned gcn and mlp", "Over the best other method"],
        rows,
    )
