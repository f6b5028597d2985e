"""The fused graph and the embeddings of a multiplex method, for use elsewhere."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path

import pandas as pd
import scipy.sparse as sp

from graphimb.atomic import replacing
from graphimb.data.graph import Graph
from graphimb.errors import InputError
from graphimb.methods.method import Method
from graphimb.methods.multiplex.backbones import Pretrained
from graphimb.methods.multiplex.representation import Representation


def learn(graph: Graph, method: str = "infomgf-ra", settings: Mapping[str, object] = {}) -> Representation:
    """Run the unsupervised stage of a multiplex method. It reads no label, and shares the benchmark's cache.

    Args:
        graph: a multiplex graph. An ordinary graph counts as one view.
        method: `infomgf-ra`, `infomgf-la`, `sublime` or `hdmi`.
        settings: values for the settings of the unsupervised stage.

    Returns:
        An object with the (n, d) `embedding`, and the fused graph as the (n, n) sparse `adjacency`.

    Example:
        ```python
        from graphimb import load_graph
        from graphimb.methods.multiplex.export import learn

        learned = learn(load_graph("multiplex:nodes=200"), "infomgf-ra", {"pretrain_epochs": 2})
        assert learned.embedding.shape == (200, 64)
        ```
    """
    parsed = Method.parse(method)
    backbone = parsed.backbone
    if not issubclass(backbone, Pretrained):
        raise InputError(
            f"{parsed.name} has no unsupervised stage. Use infomgf-ra, infomgf-la, sublime or hdmi."
        )
    typed = parsed.settings(settings)
    if unused := [
        *parsed.remedy_names,
        *sorted({*settings, *parsed.pinned} - backbone.Options.model_fields.keys()),
    ]:
        raise InputError(f"{unused[0]} acts only on the classifier, so it cannot change what is exported.")
    return backbone.learn(graph, backbone.Settings(**typed))


def export(
    graph: Graph,
    folder: Path | str,
    method: str = "infomgf-ra",
    settings: Mapping[str, object] = {},
    nodes: Sequence[object] | None = None,
) -> list[Path]:
    """Write `embeddings.csv`, and `edges.csv` if the method fuses a graph. No file is overwritten.

    `nodes` are the ids to write, in place of the nodes' numbers.
    """
    embeddings, edges = Path(folder, "embeddings.csv"), Path(folder, "edges.csv")
    for path in (embeddings, edges):
        if path.exists():
            raise InputError(f"{path} exists already. Remove it, or choose another folder.")
    learned = learn(graph, method, settings)
    ids = pd.Index(range(graph.num_nodes) if nodes is None else nodes, name="node", tupleize_cols=False)
    tables = {embeddings: pd.DataFrame(learned.embedding.numpy(), ids).add_prefix("z").reset_index()}
    if learned.neighbours.numel():
        once = sp.triu(learned.adjacency)
        tables[edges] = pd.DataFrame({"source": ids[once.row], "target": ids[once.col], "weight": once.data})
    with ExitStack() as files:  # write both files or neither, because a second attempt overwrites nothing
        for path, table in tables.items():
            table.to_csv(files.enter_context(replacing(path)), index=False)
    return list(tables)
