"""What a board shows."""

from statistics import fmean

from benchmark.board import Board
from benchmark.statistics import Interval, interval, mean_ranks, paired_difference
from benchmark.suite import Task
from benchmark.tables import Entry, Section, Table

METRIC_NAMES = {
    "accuracy": "accuracy",
    "balanced_accuracy": "balanced accuracy",
    "macro_f1": "macro F1",
    "weighted_f1": "weighted F1",
    "auroc": "AUROC",
    "nmi": "NMI of k-means",
    "ari": "ARI of k-means",
    "cluster_accuracy": "matched accuracy of k-means",
    "cluster_f1": "matched macro F1 of k-means",
}
MARKS = "†‡§¶"


def leaderboard(board: Board) -> Section:
    tables = []
    for metric in board.suite.metrics:
        ranks = mean_ranks(board, metric)
        order = sorted(board.methods, key=lambda method: (ranks.get(method, len(board.methods) + 1), method))
        tables += [_scores(board, metric, order, ranks), _differences(board, metric, order)]
    paragraphs = [board.suite.about, _protocol(board)]
    return Section(
        board.suite.name,
        [text for text in paragraphs if text],
        [table for table in tables if table.rows],
        _notes(board),
    )


def _protocol(board: Board) -> str:
    suite = board.suite
    chosen = f"Settings ({suite.trials} trials) and epoch" if suite.trials else "Default settings; epoch"
    fixed = ", ".join(f"{name}={value}" for name, value in suite.settings.items())
    seeds = f"the mean of {suite.seeds} seeds and its 95% interval" if suite.seeds > 1 else "one seed"
    return f"Test scores in percent: {seeds}. {chosen} chosen by validation {METRIC_NAMES[suite.select]}." + (
        f" Fixed: {fixed}." if fixed else ""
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


def _differences(board: Board, metric: str, order: list[str]) -> Table:
    def entry(task: Task, method: str) -> Entry:
        difference = paired_difference(board, task, method, _backbone(method), metric)
        return Entry(percent(difference, "+"), difference.excludes_zero) if difference else Entry("-")

    remedied = [method for method in order if method != _backbone(method) and _backbone(method) in order]
    return Table(
        f"Paired difference from the backbone in {METRIC_NAMES[metric]} (bold: the interval excludes 0)",
        ["Method", *map(str, board.tasks)],
        [[Entry(method), *(entry(task, method) for task in board.tasks)] for method in remedied],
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
            notes.append(f"{task}: {labels:.0f} training labels, largest class to smallest {ratio:.3g} : 1")
        for status, reason in dict.fromkeys(
            (cell.status, cell.short_reason) for cell in cells if cell.reason
        ):
            methods = ", ".join(cell.method for cell in cells if cell.short_reason == reason)
            notes.append(f"{task}: {methods} {status}. {reason}")
    return notes


def _marks(board: Board) -> dict[str, str]:
    return dict(zip(sorted({mark for cell in board.cells for mark in cell.marks}), MARKS, strict=False))


def _backbone(method: str) -> str:
    return method.partition("+")[0]


def percent(value: Interval, sign: str = "") -> str:
    return f"{100 * value.mean:{sign}.1f}" + ("" if value.margin is None else f" ± {100 * value.margin:.1f}")
