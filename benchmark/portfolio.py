"""Where `auto` starts, and what it may choose among."""

from benchmark.jobs import Labelling

BACKBONES = ["gcn", "appnp", "sage", "mlp"]
REMEDIES = ["", "balanced-softmax", "reweight", "self-training"]
STARTS = ["appnp+self-training", "gcn+balanced-softmax", "sage+balanced-softmax", "mlp+balanced-softmax"]
SHARE = 0.5  # of the trials, at most
DESIGNED_ON = ("cora", "citeseer", "pubmed")


def ordered_for(labelling: Labelling) -> list[str]:
    return STARTS
