"""InfoMGF compared with its baselines, without each of its parts, and on damaged graphs."""

from benchmark.boards.board import Board
from benchmark.boards.leaderboard import METRIC_NAMES
from benchmark.boards.statistics import paired_difference, percent
from benchmark.boards.tables import Entry, Table
from benchmark.studies.plots import add_legend, draw_intervals, draw_scores, panels
from benchmark.studies.study import Study
from benchmark.suite import Suite
from graphimb.names import parse_parts

DAMAGES = {"add": "Edges added", "delete": "Edges deleted", "mask": "Features masked"}
RATES = (0.5, 0.9)
SHARED_STAGE_NOTE = (
    "All seeds share one unsupervised stage, so the intervals do not include the randomness of that stage."
)


def baselines(study: Study) -> None:
    board = study.run("infomgf-baselines")
    metrics = board.suite.metrics
    figure, axes = panels(len(metrics), size=(8, 2.2))
    for panel, metric in zip(axes.flat, metrics, strict=True):
        draw_scores(panel, board, {str(task): task for task in board.tasks}, metric)
    add_legend(figure, columns=6)
    study.add_figure("scores", figure, f"The figure shows means with 95% intervals. {SHARED_STAGE_NOTE}")
    study.add_board(board)


def ablations(study: Study) -> None:
    board = study.run("infomgf-ablations")
    full = {method: whole for method in board.methods if (whole := _full_method(board, method))}
    metrics, places = board.suite.metrics, [*map(str, board.tasks)]
    if full:
        figure, axes = panels(1, len(metrics), size=(4.8, 4.2))
        for panel, metric in zip(axes.flat, metrics, strict=True):
            changes = {
                method: [paired_difference(board, task, method, whole, metric) for task in board.tasks]
                for method, whole in full.items()
            }
            draw_intervals(panel, [place.replace(" / ", "\n") for place in places], changes)
            panel.axhline(0, color="black", linewidth=0.8)
            panel.set_ylabel(f"change in {METRIC_NAMES[metric]} (points)")
            rows = [
                [Entry(method), *(Entry(percent(each, "+") if each else "-") for each in row)]
                for method, row in changes.items()
            ]
            title = f"Change in {METRIC_NAMES[metric]} compared with the full method"
            study.add_table(Table(title, ["Variant", *places], rows))
        add_legend(figure, columns=2)
        study.add_figure(
            "changes", figure, f"The figure shows the changes with paired 95% intervals. {SHARED_STAGE_NOTE}"
        )
    study.add_board(board)


def _full_method(board: Board, method: str) -> str | None:
    """Return the full method of which `method` is a variant, if the board contains the full method."""
    backbone = parse_parts(method)[0]
    return backbone.name if backbone.option_text and backbone.name in board.methods else None


def robustness(study: Study) -> None:
    own = Suite.load("infomgf-robustness")
    suite = study.adjust(own)
    # Here, a data set on the command line replaces the generated graph. Other studies would run both.
    bases = study.adjust(own.changed(tasks=[])).task_list or suite.task_list
    curves = {
        (base, damage): {"0": base}
        | {
            str(rate): base._replace(dataset=f"perturbed:base={base.dataset},{damage}={rate}")
            for rate in RATES
        }
        for base in bases
        for damage in DAMAGES
    }
    tasks = [
        {"datasets": [task.dataset], "splits": [task.split]}
        for curve in curves.values()
        for task in curve.values()
    ]
    # The options have already chosen the graphs to damage, and must not be applied a second time.
    study.adjust = lambda suite: suite
    board = study.run(suite.changed(tasks=tasks))
    figure, axes = panels(len(bases), len(DAMAGES), size=(3.6, 3.6))
    for panel, ((base, damage), curve) in zip(axes.flat, curves.items(), strict=True):
        draw_scores(panel, board, curve, board.suite.metrics[0], joined=True)
        panel.set(title=str(base), xlabel=f"{DAMAGES[damage]} (share)")
    add_legend(figure)
    study.add_figure(
        "robustness",
        figure,
        f"Every view is damaged. The figure shows means with 95% intervals. {SHARED_STAGE_NOTE}",
    )
    study.add_board(board)
