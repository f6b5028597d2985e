"""The figures of stored results show the stored numbers."""

import numpy as np
import pytest

import benchmark
from benchmark.analysis import figures
from benchmark.analysis.stored_cell import find_cells
from benchmark.analysis.sweep import sweep
from benchmark.cli import main
from tests.studies import error_bars, intervals

SPLITS = ["step:2", "step:100", "local:0.5", "local"]


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    out, options = tmp_path_factory.mktemp("out"), {"seeds": 2, "trials": 2, "jobs": 0}
    settings = {"epochs": 4, "width": 8}
    return out, benchmark.run(
        datasets="hnm", splits=SPLITS, methods="gcn", settings=settings, out=out, **options
    )


@pytest.fixture
def found(finished):
    return find_cells(finished[0], None, None, [], [], ["step:2"])


def test_a_sweep_shows_each_varied_option_and_the_real_ratio(finished):
    out, scores = finished
    drawn = dict(sweep(find_cells(out, None, None, [], [], []), "macro_f1", None))
    for name, splits, positions in (
        ("step.ratio", SPLITS[:2], [2, 20]),
        ("local.strength", SPLITS[2:], [0.5, 1]),
    ):
        (axes,) = drawn.pop(f"{name}-hnm-1").axes
        expected = intervals([100 * scores[scores.split == split].macro_f1 for split in splits])
        assert error_bars(axes, "gcn") == pytest.approx(expected)
        assert list(axes.lines[0].get_xdata()) == positions and axes.texts[0].get_text() == "GCN"
    assert not drawn


def test_the_figures_of_a_cell_show_its_classes_curves_and_trials(found):
    (cell,) = found
    kinds = figures.classes, figures.confusion, figures.curves, figures.sensitivity
    classes, confusion, curves, sensitivity = (next(draw(found))[1].axes for draw in kinds)
    recalls = 100 * cell.class_scores().pivot(index="class", columns="seed", values="recall").to_numpy()
    assert error_bars(classes[0], "GCN") == pytest.approx(intervals(recalls))
    assert np.diag(confusion[0].images[0].get_array()).tolist() == pytest.approx(list(recalls.mean(1)))
    chosen = [line.get_ydata()[line.get_markevery()[0]] for line in curves[1].lines]
    assert chosen == pytest.approx([100 * fit.validation for fit in cell.cell.fits])
    (lr,) = (axes for axes in sensitivity if axes.get_xlabel() == "lr")
    expected = cell.trials()[["lr", "validation"]].to_numpy() * [1, 100]
    assert sorted(lr.collections[0].get_offsets().tolist()) == sorted(expected.tolist())


def test_the_command_writes_both_formats_of_a_tsne_of_the_hidden_layer(finished, found, monkeypatch):
    widths, embed = [], figures.TSNE.fit_transform
    monkeypatch.setattr(figures, "MOST_POINTS", 40)
    monkeypatch.setattr(figures.TSNE, "fit_transform", lambda own, x: widths.append(x.shape) or embed(own, x))
    assert main(["figure", "tsne", "--split=step:2", "--seed=1", f"--out={finished[0]}"]) == 0
    pdf, png = (path.read_bytes() for path in sorted(finished[0].glob("figures/tsne/*seed-1.*")))
    assert widths == [(40, 8)] and png.startswith(b"\x89PNG") and b"/Subtype /Image" not in pdf


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("sweep --split step:2", "splits that differ in one option"),
        ("sweep --option ratoi", "ratio"),
        ("sweep --metric f1", "metric"),
        ("classes --method gat", "has results for gat"),
        ("tsne --seed 2", "seeds 0 to 1"),
    ],
)
def test_a_figure_that_cannot_be_drawn_says_why(finished, capsys, words, message):
    assert main(["figure", *words.split(), f"--out={finished[0]}"]) == 2
    assert message in capsys.readouterr().err
