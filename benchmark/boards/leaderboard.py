"""The main tables and notes of a board."""

from statistics import fmean

from benchmark.boards.board import Board
from benchmark.boards.statistics import Interval, differences, interval, mean_ranks, significant
from benchmark.boards.tables import Entry, Section, Table
from benchmark.cell import PROTOCOLS, backbone_of
from benchmark.suite import Task

METRIC_NAMES = {
    "accuracy": "accuracy",
    "balanced_accuracy": "balanced accuracy",
    "macro_f1": "macro F1",
    "weighted_f1": "weighted F1",
    "auroc": "AUROC",
    "average_precision": "average precision",
    "nmi": "NMI of k-means",
    "ari": "ARI of k-means",
    "cluster_accuracy": "matched accuracy of k-means",
    "cluster_f1": "matched macro F1 of k-means",
}
MARKS = "†‡§¶"
ALL_TASKS = "All tasks"


def leaderboard(board: Board, corrected: bool = True) -> Section:
    """Show the scores and the gain of each remedy. `corrected` adjusts for the number of comparisons."""
    tables = []
    for metric in board.suite.metrics:
        order = ranked_order(board, metric)
        backbones = {
            each: backbone_of(each)
            for each in order
            if each != backbone_of(each) and backbone_of(each) in order
        }
        tables += [
            _scores(board, metric, order, mean_ranks(board, metric)),
            difference_table(board, metric, backbones, "the backbone", corrected),
        ]
    paragraphs = [board.suite.about, _protocol(board)]
    return Section(
        board.title,
        [text for text in paragraphs if text],
        [table for table in tables if table.rows],
        _notes(board),
    )


def ranked_order(board: Board, metric: str) -> list[str]:
    """Sort the methods from best to worst. Methods without a rank come last."""
    ranks = mean_ranks(board, metric)
    return sorted(board.methods, key=lambda method: (ranks.get(method, len(board.methods) + 1), method))


def _protocol(board: Board) -> str:
    suite = board.suite
    scores = f"means of {suite.seeds} seeds with 95% intervals" if suite.seeds > 1 else "from one seed"
    chosen = (
        f"The hyperparameters ({suite.trials} trials) and the epoch are"
        if suite.trials
        else "The hyperparameters are the defaults, and the epoch is"
    )
    fixed = ", ".join(f"{name}={value}" for name, value in suite.settings.items())
    return (
        f"The results follow protocol {board.protocol}. {PROTOCOLS[board.protocol]} "
        f"Test scores are in percent, and are {scores}. "
        f"{chosen} chosen by {METRIC_NAMES[suite.select]} on the validation nodes."
        + (f" These settings are fixed: {fixed}." if fixed else "")
    )


def _scores(board: Board, metric: str, order: list[str], ranks: dict[str, float]) -> Table:
    def entry(task: Task, method: str) -> Entry:
        cell = board.cell(task, method)
        if cell is None or cell.status != "ok":
            return Entry(cell.status if cell else "not run")
        if not cell.scores(metric):
            return Entry("-")
        best = max(fmean(scores) for other in order if (scores := board.scores(task, other, metric)))
        marks = "".join(symbol for mark, symbol in _marks(board).items() if mark in cell.marks)
        return Entry(
            percent(interval(cell.scores(metric))) + marks, strong=fmean(cell.scores(metric)) == best
        )

    rows = [
        [
            Entry(method),
            Entry(f"{ranks[method]:.2f}" if method in ranks else "-"),
            *(entry(task, method) for task in board.tasks),
        ]
        for method in order
    ]
    name = METRIC_NAMES[metric]
    return Table(name[0].upper() + name[1:], ["Method", "Mean rank", *map(str, board.tasks)], rows)


def difference_table(
    board: Board, metric: str, baselines: dict[str, str], baseline_name: str, corrected: bool = True
) -> Table:
    """Compare each method with its baseline per task and, if `corrected`, in the mean over the tasks."""
    family = {
        (method, str(task)): differences(
            board.scores(task, method, metric), board.scores(task, baseline, metric)
        )
        for method, baseline in baselines.items()
        for task in board.tasks
    }
    columns = list(map(str, board.tasks))
    if corrected and len(columns) > 1:
        for method in baselines:
            row = [family[method, column] for column in columns]
            family[method, ALL_TASKS] = list(map(fmean, zip(*row, strict=True))) if all(row) else []
        columns.insert(0, ALL_TASKS)
    found = {place: interval(values) for place, values in family.items() if values}
    bold = significant(family) if corrected else {place for place in found if found[place].excludes_zero}

    def entry(place: tuple[str, str]) -> Entry:
        return Entry(percent(found[place], "+"), place in bold) if place in found else Entry("-")

    meaning = (
        "significant at 5% after the Holm-Sidak correction for this table"
        if corrected
        else "the interval excludes 0"
    )
    return Table(
        f"Paired difference from {baseline_name} in {METRIC_NAMES[metric]} (bold: {meaning})",
        ["Method", *columns],
        [[Entry(method), *(entry((method, column)) for column in columns)] for method in baselines],
    )


def _notes(board: Board) -> list[str]:
    notes = [f"{symbol} {mark}" for mark, symbol in _marks(board).items()]
    for task in board.tasks:
        cells = [cell for cell in board.cells if cell.task == task]
        if splits := next((cell.imbalance for cell in cells if cell.imbalance), None):
            labels, ratio = (
                fmean(sum(each["train"]) for each in splits),
                fmean(each["ratio"] for each in splits),
            )
            notes.append(
                f"{task} has {labels:.0f} training labels. The ratio of the largest class to the smallest "
                f"is {ratio:.3g} : 1."
            )
        for status, reason in dict.fromkeys(
            (cell.status, cell.short_reason) for cell in cells if cell.reason
        ):
            methods = ", ".join(cell.method for cell in cells if cell.short_reason == reason)
            notes.append(f"{task}: {methods} {status}. {reason}")
    return notes


def _marks(board: Board) -> dict[str, str]:
    return dict(zip(sorted({mark for cell in board.cells for mark in cell.marks}), MARKS, strict=False))


def percent(value: Interval, sign: str = "") -> str:
    return f"{100 * value.mean:{sign}z.1f}" + ("" if value.margin is None else f" ± {100 * value.margin:.1f}")
