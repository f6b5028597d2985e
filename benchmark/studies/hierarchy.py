"""Studies that illustrate hierarchy and its effect on labels. They train no model."""

import networkx as nx
import numpy as np
import torch

from benchmark.boards.statistics import interval, percent
from benchmark.boards.tables import Entry, Table
from benchmark.studies.disk import draw_disk
from benchmark.studies.plots import add_legend, draw_edges, panels
from benchmark.studies.study import Study
from benchmark.workers.jobs import cached_graph
from graphimb import geometry
from graphimb.data.graph import Graph
from graphimb.data.splits.draw import SplitRule
from graphimb.geometry.adjacency import simple_adjacency

STATISTICS = (
    (geometry.clustering_by_degree, "degree k", "clustering C(k)"),
    (geometry.neighbour_degree_by_degree, "degree k", "neighbours' mean degree"),
    (geometry.neighbour_betweenness_by_betweenness, "betweenness b", "neighbours' mean betweenness"),
)


def hnm_against_ba(study: Study) -> None:
    figure, axes = panels(columns=len(STATISTICS))
    rows = []
    for dataset in ("hnm", "ba", "ba:add=0.2,rewire=0.2"):
        graph, slopes = cached_graph(dataset), []
        for panel, (statistic, x_label, y_label) in zip(axes.flat, STATISTICS, strict=True):
            x, y = (values.numpy() for values in statistic(graph.edge_index, graph.num_nodes))
            x, y = x[y > 0], y[y > 0]
            panel.loglog(x, y, "o", markersize=4, label=dataset)
            panel.set(xlabel=x_label, ylabel=y_label)
            slopes.append(np.polyfit(np.log(x), np.log(y), 1)[0])
        rows.append([Entry(dataset), *(Entry(f"{slope:.2f}") for slope in slopes)])
    add_legend(figure)
    study.add_figure(
        "statistics",
        figure,
        "Each point is the mean over the nodes of one degree, or over the nodes in one bin of betweenness. "
        "The clustering of HNM decreases like 1 / k. The other two curves of HNM have two branches: one "
        "for the peripheral nodes, which link to hubs, and one for the hubs.",
    )
    study.add_table(
        Table(
            "Slopes of straight lines fitted to the log-log plots",
            ["Graph", *(y_label for *_, y_label in STATISTICS)],
            rows,
        )
    )


def spaces(study: Study) -> None:
    tree = nx.balanced_tree(3, 5)
    depth = np.array([*map(nx.shortest_path_length(tree, 0).get, tree)])
    hnm = cached_graph("hnm")
    assert hnm.levels is not None
    graphs = {
        "tree": (Graph.build(np.ones((len(tree), 1)), np.array(tree.edges).T, depth), depth),
        "hnm": (hnm, hnm.levels.numpy()),
    }
    figure, axes = panels(len(graphs), 2, size=(4.4, 4.4))
    for (flat, disk), (name, (graph, levels)) in zip(axes, graphs.items(), strict=True):
        points = _flat_layout(graph)
        draw_edges(flat, points, graph.edge_index)
        flat.scatter(*points.T, c=levels, cmap="viridis", s=10, linewidths=0)
        flat.set_title(f"{name}, Euclidean")
        draw_disk(disk, graph, levels, "viridis", f"{name}, hyperbolic")
    caption = (
        "Darker nodes are higher in the hierarchy. The left column shows a force-directed layout. The "
        "right column shows the Poincare embedding, with the norm of each node as its radius."
    )
    study.add_figure("spaces", figure, caption)


def boundary_shift(study: Study) -> None:
    """Give both classes the same number of labels, but put their labels at different levels."""
    graph = cached_graph("ba:nodes=400,classes=2,links=2,homophily=0.93")
    cases = {
        "both at the top": ("top", "top"),
        "blue at the top": ("top", "bottom"),
        "red at the top": ("bottom", "top"),
    }
    figure, axes = panels(columns=len(cases), size=(4, 4))
    points, rows = _flat_layout(graph), []
    for panel, (name, levels) in zip(axes.flat, cases.items(), strict=True):
        labelled = [_labels_at(graph, levels, seed) for seed in range(30)]
        shares = [
            geometry.label_propagation(graph.edge_index, graph.num_nodes, nodes, graph.y[nodes])
            for nodes in labelled
        ]
        draw_edges(panel, points, graph.edge_index)
        panel.scatter(*points.T, c=shares[0][:, 1], cmap="coolwarm", vmin=0, vmax=1, s=14, linewidths=0)
        stars = labelled[0].numpy()
        panel.scatter(
            *points[stars].T, c=graph.y[stars], cmap="coolwarm", marker="*", s=130, edgecolors="black"
        )
        panel.set_title(name)
        blue = [float((each.argmax(1) == 0).float().mean()) for each in shares]
        right = [float((each.argmax(1) == graph.y).float().mean()) for each in shares]
        rows.append([Entry(name), Entry(percent(interval(blue))), Entry(percent(interval(right)))])
    caption = (
        "The colours show label propagation from five labels per class (the stars). The two classes have "
        "equal sizes. Labels that are not at the top of the hierarchy are at the bottom."
    )
    study.add_figure("shift", figure, caption)
    study.add_table(
        Table(
            "Percentage of all nodes, averaged over 30 draws of the labels, with 95% intervals",
            ["Labels", "Predicted blue", "Correct"],
            rows,
        )
    )


def _labels_at(graph: Graph, levels: tuple[str, str], seed: int) -> torch.Tensor:
    draws = (SplitRule.parse(f"level:{level}+per-class:5").draw(graph, seed).split.train for level in levels)
    return torch.cat([nodes[graph.y[nodes] == label] for label, nodes in enumerate(draws)])


def _flat_layout(graph: Graph) -> np.ndarray:
    network = nx.from_scipy_sparse_array(simple_adjacency(graph.edge_index, graph.num_nodes).astype(float))
    return np.array([*nx.spring_layout(network, iterations=100, seed=0).values()])
