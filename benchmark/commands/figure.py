"""`graphimb figure`: draws the usual figures of a paper from stored results."""

from argparse import Namespace

from matplotlib import rc_context

from benchmark.analysis import figures
from benchmark.analysis.stored_cell import find_cells
from benchmark.analysis.sweep import sweep
from benchmark.boards.drawing import PLAIN_TEXT, save_figure
from benchmark.boards.leaderboard import METRIC_NAMES
from benchmark.storage.published_files import file_name
from graphimb.errors import InputError, unknown_name

NOTHING_TO_DRAW = {
    "sensitivity": "None of these cells has trials that differ. Run them with --trials 2 or more.",
    "curves": "None of these methods is trained in epochs, so there are no training curves.",
}


@rc_context(PLAIN_TEXT)
def main(options: Namespace) -> int:
    names = options.method, options.dataset, options.split
    found = find_cells(options.out, options.tracking_uri, options.suite, *names)
    if (metric := options.metric or found[0].board.suite.metrics[0]) not in METRIC_NAMES:
        raise unknown_name("metric", metric, METRIC_NAMES)
    drawn = {
        "sweep": sweep(found, metric, options.option),
        "classes": figures.classes(found),
        "confusion": figures.confusion(found),
        "curves": figures.curves(found),
        "sensitivity": figures.sensitivity(found),
        "tsne": figures.tsne(found, options.seed),
    }[options.kind]
    folder, written = options.out / "figures" / options.kind, set[str]()
    for name, figure in drawn:
        while (name := "@".join(map(file_name, name.split("@")))) in written:  # long names are shortened
            name = f"{len(written)}-{name}"
        written.add(name)
        save_figure(figure, folder, name, dpi=200)
        print(f"Wrote {folder / name}.pdf and .png")
    if not written:
        raise InputError(NOTHING_TO_DRAW[options.kind])
    return 0
