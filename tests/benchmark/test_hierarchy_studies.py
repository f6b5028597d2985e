import pytest

from benchmark.search.fitter import Resources
from benchmark.studies.catalog import STUDIES
from benchmark.studies.study import Study

TINY = {
    "tasks": [{"datasets": ["hnm:levels=4"], "splits": ["band:1", "band:5"]}],
    "methods": ["gcn", "gcn+hyperimba"],
    "seeds": 2,
    "trials": 0,
    "settings": {"epochs": 3, "width": 8},
}


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    return tmp_path_factory.mktemp("out")


@pytest.mark.parametrize(
    ("name", "figures", "words"),
    [
        ("hnm-levels", {"levels"}, "Paired difference"),
        ("hyperimba-real", {"gains"}, "Macro F1"),
        ("hyperimba-ablation", {"gains"}, "Paired difference"),
        ("photo-bands", {"scores", "disk", "tsne"}, "band:5"),
        ("hnm-against-ba", {"statistics"}, "| hnm | -1."),
        ("spaces", {"spaces"}, "Poincare"),
        ("boundary-shift", {"shift"}, "| blue at the top | 5"),
    ],
)
def test_a_study_writes_its_page_and_figures(out, name, figures, words):
    study = Study(name, "A study", Resources(out, jobs=0), lambda suite: suite.changed(**TINY))
    STUDIES[name](study)
    page = study.write()
    assert words in page.read_text(encoding="utf-8")
    assert {path.stem for path in page.parent.glob("*.png")} == figures
    assert all(cell.status == "ok" for cell in study.cells)
