"""HyperIMBA's experiments: levels of HNM, six real graphs, and the ablation."""

from benchmark.boards.board import Board
from benchmark.boards.statistics import paired_difference
from benchmark.studies.plots import add_legend, draw_intervals, draw_scores, panels
from benchmark.studies.study import Study


def hnm_levels(study: Study) -> None:
    board = study.run("hnm-levels")
    figure, axes = panels(size=(8, 4.2))
    draw_scores(axes[0, 0], board, {str(task): task for task in board.tasks}, board.suite.metrics[0])
    add_legend(figure)
    study.add_figure("levels", figure, "Test scores by the level of the training labels, with 95% intervals.")
    study.add_board(board)


def real_graphs(study: Study) -> None:
    board = study.run("hyperimba-real")
    _add_gains(study, board)
    study.add_text("Accuracy is also micro F1.")
    study.add_board(board)


def ablation(study: Study) -> None:
    board = study.run("hyperimba-ablation")
    _add_gains(study, board)
    study.add_text(
        "ham:source=degree replaces the Poincare norm by the degree, and hmpnn:penalty=0 replaces "
        "class-aware curvature by the plain one. The MLP shows what ignoring the edges would give."
    )
    study.add_board(board)


def _add_gains(study: Study, board: Board) -> None:
    """A panel for each backbone, with each remedy's paired difference from it on each task."""
    parts = [method.partition("+") for method in board.methods]
    remedied = [(backbone, remedy) for backbone, _, remedy in parts if remedy and backbone in board.methods]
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
        "gains", figure, "Each remedy's gain in weighted F1 over its backbone, with paired 95% intervals."
    )
