"""ReNode on a large graph: PPRGo with equal label counts and with natural label counts."""

from benchmark.studies.plots import add_legend, draw_scores, panels
from benchmark.studies.renode_gains import add_gain_tables
from benchmark.studies.study import Study
from benchmark.suite import Suite


def large_graphs(study: Study) -> None:
    suite = Suite.load("large-graphs")
    # Here, a data set on the command line replaces the generated graph. Other studies would run both.
    if named := [task.dataset for task in study.adjust(suite.changed(tasks=[])).task_list]:
        suite = suite.changed(tasks=[{"datasets": named, "splits": grid.splits} for grid in suite.tasks])
    board = study.run(suite)
    datasets, metrics = list(dict.fromkeys(task.dataset for task in board.tasks)), board.suite.metrics
    figure, axes = panels(len(datasets), len(metrics), size=(5.5, 3.6))
    for row, dataset in zip(axes, datasets, strict=True):
        tasks = {
            task.split.replace(",", ",\n").replace("+", "\n+"): task
            for task in board.tasks
            if task.dataset == dataset
        }
        for panel, metric in zip(row, metrics, strict=True):
            draw_scores(panel, board, tasks, metric)
            panel.set_title(dataset)
    add_legend(figure)
    study.add_figure(
        "scores",
        figure,
        "The figure shows the test scores with 95% intervals. In a natural split, the label counts "
        "follow the class sizes.",
    )
    add_gain_tables(study, board)
    study.add_board(board)
