"""The built-in split rules."""

from typing import TYPE_CHECKING

from graphimb.registry import Entry, Registry

if TYPE_CHECKING:
    from graphimb.data.splits.rule import Rule

_HERE = "graphimb.data.splits"

SPLITS: "Registry[type[Rule]]" = Registry(
    "split",
    {
        "public": Entry(f"{_HERE}.budgets:Public", "The splits that were published with the data set"),
        "per-class": Entry(
            f"{_HERE}.budgets:PerClass",
            "per-class:20 gives 20 training labels and 30 validation labels per class",
        ),
        "random": Entry(
            f"{_HERE}.budgets:Random",
            "10% of the nodes for training and 10% for validation, with equal counts per class",
        ),
        "level": Entry(
            f"{_HERE}.hierarchy:Level",
            "level:top|middle|bottom puts the labels at one level of the hierarchy",
        ),
        "step": Entry(
            f"{_HERE}.quantity:Step", "With step:10, half of the classes keep only one tenth of their labels"
        ),
        "long-tail": Entry(
            f"{_HERE}.quantity:LongTail",
            "With long-tail:100, the label counts decrease geometrically by a factor of 100",
        ),
        "band": Entry(
            f"{_HERE}.hierarchy:Band",
            "band:1 to band:5 put the labels in one fifth of the nodes, sorted by Poincare norm",
        ),
        "conflict": Entry(
            f"{_HERE}.topology:Conflict",
            "conflict:low|mid|high chooses among random training sets by their total Totoro conflict",
        ),
        "degree": Entry(
            f"{_HERE}.topology:Degree",
            "degree:0.1 puts one tenth of the labels in the fifth of the nodes with highest degree",
        ),
        "boundary": Entry(
            f"{_HERE}.regions:Boundary",
            "Puts the labels in the quarter of each class that is nearest to the other classes",
        ),
        "local": Entry(
            f"{_HERE}.regions:Local", "Puts the labels of each class around one random node of that class"
        ),
        "shuffled": Entry(
            f"{_HERE}.shuffled:Shuffled",
            "shuffled:0 fixes the labels by Python's shuffle with that seed, as the code of TOPOAUC does",
        ),
        "control": Entry(
            f"{_HERE}.control:Control",
            "step:10+control has as many labels as step:10, but they are balanced and placed at random",
        ),
        "renode-step": Entry(
            f"{_HERE}.budgets:ReNodeStep",
            "renode-step:10 is ReNode's step split, with 5% labels and a class ratio of 10 to 1",
        ),
        "natural": Entry(
            f"{_HERE}.quantity:Natural",
            "Draws the labels uniformly from all nodes, so their counts follow the class sizes",
        ),
    },
)
