"""The base class of all data sets."""

from abc import abstractmethod

from graphimb.data.graph import Graph
from graphimb.settings import Settings


class Dataset(Settings):
    """The base class of a data set, which is the source of one graph.

    A data set is also a `Settings` class. Its settings are the options that follow its name, as in
    `ba:nodes=100000`. A subclass declares its options with `setting`, and implements `load`. To use the
    subclass by name, decorate it with `register.dataset`.

    Example:
        ```python
        import numpy as np

        from graphimb import Dataset, Graph, load_graph, register, setting


        @register.dataset("ring")
        class Ring(Dataset):
            nodes: int = setting(100, "Number of nodes", ge=4)

            def load(self) -> Graph:
                ids = np.arange(self.nodes)
                edges = np.stack([ids, np.roll(ids, 1)])
                return Graph.build(np.eye(self.nodes), edges, 2 * ids // self.nodes)


        assert load_graph("ring:nodes=12").num_nodes == 12
        ```
    """

    @abstractmethod
    def load(self) -> Graph:
        """Read, download or generate the graph.

        Returns:
            The graph with all its labels. The same options must always give the same graph.
        """
