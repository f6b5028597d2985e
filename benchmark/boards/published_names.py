"""The names of the built-in methods as their papers write them."""

import re

NAMES = {
    name.lower(): name
    for name in (
        *(
            "MLP",
            "GCN",
            "GAT",
            "SGC",
            "APPNP",
            "PPRGo",
            "HGNN",
            "HyperGCN",
            "OGNN",
            "H2GCN",
            "LINKX",
            "MixHop",
        ),
        *(
            "InfoMGF-RA",
            "InfoMGF-LA",
            "SUBLIME",
            "HDMI",
            "SDRF",
            "DropEdge",
            "SMOTE",
            "GraphSMOTE",
            "GraphENS",
        ),
        *("GraphSHA", "BAT", "ReNode", "TAM", "HAM", "HMPNN", "HyperIMBA", "Self-training", "Placebo"),
    )
} | {
    "sage": "GraphSAGE",
    "cheb": "ChebNet",
    "gprgnn": "GPR-GNN",
    "hgnn-plus": "HGNN+",
    "hyper-attention": "Hypergraph attention",
    "ognn-joint": "OGNN (joint)",
    "oversample": "Oversampling",
    "reweight": "Re-weighting",
    "class-balanced": "Class-balanced loss",
    "focal": "Focal loss",
    "balanced-softmax": "Balanced Softmax",
    "pc-softmax": "PC Softmax",
    "correct-and-smooth": "Correct and Smooth",
    "label-propagation": "Label propagation",
}


def published_name(method: str) -> str:
    """Turn `gcn:layers=3+tam` into `GCN (layers=3) + TAM`. The name of a plugin stays as it is."""
    parts = (part.partition(":") for part in re.split(r"\+(?!\d+(?:[,+]|$))", method))  # not the + of 1e+3
    return " + ".join(NAMES.get(name, name) + f" ({options})" * bool(options) for name, _, options in parts)
