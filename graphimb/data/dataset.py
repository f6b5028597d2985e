"""What a data set is, and how its name is read."""

from abc import abstractmethod

from graphimb.data.catalog import DATASETS
from graphimb.data.graph import Graph
from graphimb.registry import normal_name
from graphimb.settings import Settings, parse_options


class Dataset(Settings):
    """A source of one graph. Its settings are the options after its name, as in `ba:nodes=100000`."""

    @abstractmethod
    def load(self) -> Graph:
        """Read, download or generate the graph. The same options always give the same graph."""


def parse_dataset(text: str) -> Dataset:
    """Check a name and its options without loading anything."""
    name, _, options = text.lower().partition(":")
    return DATASETS[name].parse(parse_options(options), owner=normal_name(name))


def load_graph(text: str) -> Graph:
    """The graph of a data set, such as `cora` or `hnm:levels=6`."""
    return parse_dataset(text).load()
