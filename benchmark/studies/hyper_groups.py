"""How much each hyperedge group helps HGNN+, and whether learning the weights of the groups helps."""

from matplotlib.axes import Axes

from benchmark.boards.board import Board
from benchmark.boards.leaderboard import METRIC_NAMES
from benchmark.boards.statistics import interval, paired_difference
from benchmark.boards.tables import Entry, Table
from benchmark.studies.plots import draw_intervals, panels
from benchmark.studies.study import Study
from benchmark.suite import Task
from graphimb.methods.method import Method
from graphimb.nn.hyper.hgnn import HGNNPlus


def groups(study: Study) -> None:
    boards = [study.run(suite) for suite in ("hyper-groups", "hyper-native")]
    places = [(board, task) for board in boards for task in board.tasks]
    figure, axes = panels(2, len(places), size=(3.4, 3.0))
    for (board, task), (above, below) in zip(places, axes.T, strict=True):
        _draw_scores(above, board, task)
        _draw_weights(below, study, board, task)
    study.add_figure(
        "groups",
        figure,
        "The upper row shows the test scores with each group alone, and with all groups under equal and "
        "under learned weights. The points are means over the seeds, with 95% intervals. The lower row "
        "shows the weights that are learned with the first seed, scaled to sum to 1. The dashed line marks "
        "their initial value.",
    )
    rows = [row for board, task in places if (row := _gain(board, task))]
    study.add_table(
        Table(
            "Gain of learned weights over equal weights, paired by seed",
            ["Task", "Points", "95% interval"],
            rows,
        )
    )
    for board in boards:
        study.add_board(board)


def _label(name: str) -> str:
    """Label a method by its only group or, if it has several groups, by the way they are weighted."""
    method = Method.parse(name)
    if method.backbone is not HGNNPlus or method.remedy_names or "groups" not in method.pinned:
        return name
    kinds = method.pinned["groups"]
    return f"all, {method.pinned.get('fusion', 'learned')}" if "/" in kinds else kinds


def _methods_by_label(board: Board) -> dict[str, str]:
    return {_label(method): method for method in board.methods}


def _draw_scores(axes: Axes, board: Board, task: Task) -> None:
    metric = board.suite.metrics[0]
    scores = {
        label: values
        for label, method in _methods_by_label(board).items()
        if (values := board.scores(task, method, metric))
    }
    draw_intervals(axes, list(scores), {"": list(map(interval, scores.values()))})
    axes.set(title=str(task), ylabel=f"{METRIC_NAMES[metric]} (%)")
    axes.tick_params(axis="x", rotation=60)


def _draw_weights(axes: Axes, study: Study, board: Board, task: Task) -> None:
    cell = board.cell(task, _methods_by_label(board).get("all, learned", ""))
    if not (cell and cell.fits):
        axes.set_axis_off()
        return
    backbone = study.refit(board, cell)[0].model.backbone
    assert isinstance(backbone, HGNNPlus)
    shares = backbone.group_shares()
    axes.bar(list(shares), list(shares.values()))
    axes.axhline(1 / len(shares), color="gray", linestyle="--")
    axes.set_ylabel("Learned weight")
    axes.tick_params(axis="x", rotation=60)


def _gain(board: Board, task: Task) -> list[Entry] | None:
    learned, equal = (_methods_by_label(board).get(f"all, {fusion}", "") for fusion in ("learned", "equal"))
    gain = paired_difference(board, task, learned, equal, board.suite.metrics[0])
    if gain is None:
        return None
    margin = "" if gain.margin is None else f"± {100 * gain.margin:.1f}"
    return [Entry(str(task)), Entry(f"{100 * gain.mean:+.1f}", gain.excludes_zero), Entry(margin)]
