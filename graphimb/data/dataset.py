"""Loading a data set by its name."""

from graphimb.data.base import Dataset
from graphimb.data.catalog import DATASETS
from graphimb.data.graph import Graph
from graphimb.names import parse_part


def parse_dataset(text: str) -> Dataset:
    """Check a name and its options without loading anything."""
    part = parse_part(text)
    return DATASETS[part.name].parse(part.options(), owner=part.name)


def load_graph(text: str) -> Graph:
    """The graph of a data set, such as `cora` or `hnm:levels=6`."""
    return parse_dataset(text).load()
