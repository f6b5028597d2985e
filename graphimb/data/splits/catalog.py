"""The built-in split rules."""

from typing import TYPE_CHECKING

from graphimb.registry import Entry, Registry

if TYPE_CHECKING:
    from graphimb.data.splits.rule import Rule

_HERE = "graphimb.data.splits"

SPLITS: "Registry[type[Rule]]" = Registry(
    "split",
    {
        "public": Entry(f"{_HERE}.budgets:Public", "The splits that the data set's authors published"),
        "per-class": Entry(
            f"{_HERE}.budgets:PerClass", "per-class:20 has 20 training and 30 validation labels a class"
        ),
        "random": Entry(
            f"{_HERE}.budgets:Random", "10% training and 10% validation labels, equally many a class"
        ),
        "level": Entry(
            f"{_HERE}.hierarchy:Level",
            "level:top|middle|bottom puts the labels at one level of the hierarchy",
        ),
        "step": Entry(f"{_HERE}.quantity:Step", "step:10 leaves half of the classes a tenth of their labels"),
        "long-tail": Entry(
            f"{_HERE}.quantity:LongTail", "long-tail:100 makes label counts fall geometrically, 100 to 1"
        ),
        "band": Entry(
            f"{_HERE}.hierarchy:Band", "band:1 to band:5 put the labels in one fifth by Poincare norm"
        ),
        "conflict": Entry(
            f"{_HERE}.topology:Conflict",
            "conflict:low|mid|high picks among random label sets by total Totoro conflict",
        ),
        "degree": Entry(
            f"{_HERE}.topology:Degree", "degree:0.1 puts a tenth of the labels in the top fifth by degree"
        ),
        "renode-step": Entry(
            f"{_HERE}.budgets:ReNodeStep",
            "renode-step:10 is ReNode's step split: 5% labels, half the classes at 10 to 1",
        ),
        "natural": Entry(
            f"{_HERE}.quantity:Natural", "Draws the budget's labels uniformly, so counts follow class sizes"
        ),
    },
)
