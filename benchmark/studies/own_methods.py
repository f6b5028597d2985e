"""Self-training's parts, and `auto` over all the boards."""

from dataclasses import replace
from statistics import fmean

from benchmark.boards.board import Board
from benchmark.boards.leaderboard import difference_table
from benchmark.boards.statistics import mean_ranks
from benchmark.boards.tables import Entry, Table
from benchmark.studies.study import Study
from graphimb.methods.catalog import AUTO

METRIC = "balanced_accuracy"
IMBALANCED = ("quantity", "topology", "hierarchy", "auto-set-aside")
SET_ASIDE = ("computers", "wisconsin", "photo", "hnm", "ba")  # they took no part in the design of auto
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
    study.add_board(step := study.run("auto-step"))
    imbalanced = [study.run(suite) for suite in IMBALANCED]
    study.add_board(imbalanced[-1])
    study.add_table(_ranks(imbalanced))
    study.add_table(_by_task([step, *imbalanced, study.run("heterophily")]))


def _ranks(boards: list[Board]) -> Table:
    cells = [replace(c, method=RIVALS[c.method]) for each in boards for c in each.cells if c.method in RIVALS]
    groups = {"All": cells, "Set aside": [cell for cell in cells if cell.dataset in SET_ASIDE]}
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
            plain = [fmean(scores) for name in PLAIN if (scores := board.scores(cell.task, name, METRIC))]
            gain = f"{100 * (fmean(cell.scores(METRIC)) - max(plain)):+z.1f}" if plain else "-"
            chosen = ", ".join(dict.fromkeys(fit.settings["method"] for fit in cell.fits))
            rows.append(list(map(Entry, (str(cell.task), board.suite.name, chosen, gain))))
    return Table(
        "What auto chose, and its points over the better of tuned gcn and mlp",
        ["Task", "Suite", "Method", "Points"],
        rows,
    )
