"""The base class of all data sets."""

from abc import abstractmethod

from graphimb.data.graph import Graph
from graphimb.settings import Settings


class Dataset(Settings):
    """A source of one graph. Its settings are the options after its name, as in `ba:nodes=100000`."""

    @abstractmethod
    def load(self) -> Graph:
        """Read, download or generate the graph. The same options always give the same graph."""
