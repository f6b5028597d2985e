"""Where `auto` starts, and what it may choose among."""

import torch

from benchmark.workers.jobs import Labelling
from graphimb.diagnosis import estimate_homophily

BACKBONES = ["gcn", "appnp", "gprgnn", "sage", "gat", "mlp", "hgnn-plus"]
REMEDIES = [
    "",
    "balanced-softmax",
    "reweight+balanced-softmax",
    "balanced-softmax+tam",
    "self-training",
    "renode+self-training",
]
SHARE = 0.5  # of the trials, at most, go to the portfolio
DESIGNED_ON = ("cora", "citeseer", "pubmed", "chameleon-filtered", "actor", "texas", "hnm", "ba")
SET_ASIDE = ("computers", "squirrel-filtered", "wisconsin", "minesweeper")  # nothing is chosen by these

# Removing the class prior is enough where each class has this many labels. With fewer, weights help as well.
MANY_LABELS = 30
FOR_FEW_LABELS = {"taught": "self-training", "loss": "reweight+balanced-softmax"}
FOR_MANY_LABELS = {"taught": "self-training:balance=prior", "loss": "balanced-softmax"}

NORMALISED_GCN = "gcn:feature_norm=standard,norm=layer,residual=true+{loss}"
HOMOPHILOUS = [
    "appnp+{taught}",
    "gprgnn+{taught}",
    "sage+{taught}",
    "gcn+{loss}",
    NORMALISED_GCN,
    "mlp+{loss}",
    "gcn+{taught}",
]
HETEROPHILOUS = [
    "sage+{loss}",
    NORMALISED_GCN,
    "gprgnn+{taught}",
    "mlp+{loss}",
    "gcn+{loss}",
    "sage+{taught}",
    "appnp+{taught}",
]
FOR_HYPERGRAPHS = ["hgnn-plus+{taught}", "hgnn-plus+{loss}"]
STARTS = [each.format(**FOR_FEW_LABELS) for each in (*HOMOPHILOUS, *HETEROPHILOUS[:1], *FOR_HYPERGRAPHS)]
CONTENTS = HOMOPHILOUS, HETEROPHILOUS, FOR_HYPERGRAPHS, FOR_FEW_LABELS, FOR_MANY_LABELS, MANY_LABELS, SHARE


def ordered_for(labelling: Labelling) -> list[str]:
    """By the graph and its training labels alone."""
    graph = labelling.graph.with_labels_of(torch.from_numpy(labelling.draw.train))
    if graph.why_no_edges:
        starts = [*FOR_HYPERGRAPHS, "mlp+{loss}"]
    else:
        starts = HETEROPHILOUS if estimate_homophily(graph).verdict == "low" else HOMOPHILOUS
        if graph.hyperedges is not None:
            starts = [FOR_HYPERGRAPHS[0], *starts]
    remedies = FOR_MANY_LABELS if graph.class_counts.min() >= MANY_LABELS else FOR_FEW_LABELS
    return [each.format(**remedies) for each in starts]
