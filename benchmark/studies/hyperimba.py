"""The experiments of HyperIMBA: the levels of HNM, six real graphs, and the ablation."""

from benchmark.boards.board import Board
from benchmark.boards.statistics import paired_difference
from benchmark.studies.plots import add_legend, draw_intervals, draw_scores, panels
from benchmark.studies.study import Study
from graphimb.names import join_parts, parse_parts


def hnm_levels(study: Study) -> None:
    board = study.run("hnm-levels")
    figure, axes = panels(size=(8, 4.2))
    draw_scores(axes[0, 0], board, {str(task): task for task in board.tasks}, board.suite.metrics[0])
    add_legend(figure)
    study.add_figure(
        "levels",
        figure,
        "The figure shows the test scores for each level of the training labels, with 95% intervals.",
    )
    study.add_board(board)


def real_graphs(study: Study) -> None:
    board = study.run("hyperimba-real")
    _add_gains(study, board)
    study.add_text("In these tasks, accuracy is equal to micro F1.")
    study.add_board(board)


def ablation(study: Study) -> None:
    board = study.run("hyperimba-ablation")
    _add_gains(study, board)
    study.add_text(
        "ham:source=degree uses the degree instead of the Poincare norm. hmpnn:penalty=0 uses plain "
        "curvature instead of class-aware curvature. The MLP shows the score of a model that ignores the "
        "edges."
    )
    study.add_board(board)


def _add_gains(study: Study, board: Board) -> None:
    """Draw one panel per backbone, which shows the paired gain of each remedy on each task."""
    remedied = [
        (str(backbone), join_parts(remedies))
        for backbone, *remedies in map(parse_parts, board.methods)
        if remedies and str(backbone) in board.methods
    ]
    backbones = list(dict.fromkeys(backbone for backbone, _ in remedied))
    if not backbones:
        return
    figure, axes = panels(rows=len(backbones), size=(9, 2.4 + 1.2 / len(backbones)))
    for panel, backbone in zip(axes.flat, backbones, strict=True):
        gains = {
            remedy: [
                paired_difference(board, task, f"{backbone}+{remedy}", backbone, board.suite.metrics[0])
                for task in board.tasks
            ]
            for own, remedy in remedied
            if own == backbone
        }
        draw_intervals(panel, [f"{task.dataset}\n{task.split}" for task in board.tasks], gains)
        panel.axhline(0, color="black", linewidth=0.8)
        panel.set_ylabel(f"points over {backbone}")
    add_legend(figure, columns=5)
    study.add_figure(
        "gains",
        figure,
        "The figure shows the gain in weighted F1 of each remedy over its backbone, with paired 95% "
        "intervals.",
    )
