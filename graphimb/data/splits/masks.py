"""Splits as the masks of a PyG `Data`."""

from copy import copy

from torch_geometric.data import Data
from torch_geometric.utils import index_to_mask

from graphimb.cache import digest
from graphimb.data.graph import Graph
from graphimb.data.pyg import MASKS
from graphimb.data.splits.draw import SplitRule


def with_split(data: Data | Graph, rule: str, seed: int = 0) -> Data:
    """Draw a split, and give it as the masks of a PyG `Data`.

    Args:
        data: a PyG `Data` or a `Graph`. It is not changed.
        rule: a split rule, such as `step:10`.
        seed: the seed of the draw.

    Returns:
        A `Data` with (n,) boolean `train_mask`, `val_mask` and `test_mask`.

    Example:
        ```python
        import graphimb

        data = graphimb.with_split(graphimb.load_graph("hnm").to_pyg(), "step:10", seed=0)
        assert data.y[data.train_mask].bincount().tolist() == [20, 20, 2]
        ```
    """
    result = data.to_pyg() if isinstance(data, Graph) else copy(data)
    if "public_splits" in result and result.get("drawn_masks") == _hash_of_masks(result):
        # These masks come from an earlier call, so they must not replace the public splits.
        for name in MASKS:
            del result[name]
    graph = data if isinstance(data, Graph) else Graph.from_pyg(result)
    split = SplitRule.parse(rule).draw(graph.without_empty_classes(), seed).split
    for name, nodes in zip(MASKS, (split.train, split.val, split.test), strict=True):
        result[name] = index_to_mask(nodes, graph.num_nodes).to(result.y.device)
    if "public_splits" in result:
        result.drawn_masks = _hash_of_masks(result)
    return result


def _hash_of_masks(data: Data) -> str:
    return digest(*(data[name].cpu() for name in MASKS if name in data))
