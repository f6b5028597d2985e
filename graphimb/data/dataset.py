"""Loading a data set by its name."""

from graphimb.data.base import Dataset
from graphimb.data.catalog import DATASETS
from graphimb.data.graph import Graph
from graphimb.names import parse_part


def parse_dataset(text: str) -> Dataset:
    """Parse and validate the name and the options of a data set, without loading its graph."""
    part = parse_part(text)
    return DATASETS[part.name].parse(part.options(), owner=part.name)


def load_graph(text: str) -> Graph:
    """Load the graph of a data set. A real data set is downloaded when it is first used.

    Args:
        text: The name of the data set, with any options after a colon, such as `cora` or `hnm:levels=6`. The
            command `graphimb list datasets` shows the names.

    Returns:
        The simple undirected graph, with all its labels and its public splits.

    Raises:
        InputError: The name or an option is wrong, or a file is missing or damaged.

    Example:
        ```python
        from graphimb import load_graph

        graph = load_graph("hnm:levels=3")
        assert graph.x.shape == (64, 16)
        data = graph.to_pyg()  # a torch_geometric.data.Data
        ```
    """
    return parse_dataset(text).load()
