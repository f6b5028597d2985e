"""The built-in backbones and remedies. Remedies are named, and applied, in the order given here."""

from typing import TYPE_CHECKING

from graphimb.registry import Entry, Registry

if TYPE_CHECKING:
    from graphimb.methods.remedy import Remedy
    from graphimb.nn.backbone import Backbone

_MULTIPLEX = "graphimb.methods.multiplex.backbones"

AUTO = "auto"  # a search over the backbones and remedies, which the harness makes

BACKBONES: "Registry[type[Backbone]]" = Registry(
    "backbone",
    {
        "mlp": Entry("graphimb.nn.mlp:MLP", "Multilayer perceptron; ignores the edges"),
        "gcn": Entry("graphimb.nn.models.gcn:GCN", "Graph convolutional network"),
        "gat": Entry("graphimb.nn.models.gat:GAT", "Graph attention network"),
        "sage": Entry("graphimb.nn.models.sage:SAGE", "GraphSAGE with mean aggregation"),
        "sgc": Entry("graphimb.nn.models.sgc:SGC", "Linear model on propagated features"),
        "appnp": Entry("graphimb.nn.models.appnp:APPNP", "MLP, then personalised PageRank (PPNP)"),
        "cheb": Entry("graphimb.nn.models.cheb:Cheb", "Chebyshev spectral filters"),
        "pprgo": Entry(
            "graphimb.nn.models.pprgo:PPRGo", "MLP, then pushed PageRank rows; for millions of nodes"
        ),
        "hgnn": Entry("graphimb.nn.hyper.hgnn:HGNN", "Spectral hypergraph convolution"),
        "hgnn-plus": Entry(
            "graphimb.nn.hyper.hgnn:HGNNPlus", "Hyperedge groups with learned weights (HGNN+)"
        ),
        "hypergcn": Entry("graphimb.nn.hyper.hypergcn:HyperGCN", "GCN on a few edges from each hyperedge"),
        "hyper-attention": Entry(
            "graphimb.nn.hyper.attention:HyperAttention", "Hypergraph convolution with learned incidence"
        ),
        "ognn": Entry(
            "graphimb.nn.models.ognn:OGNN",
            "Ego, aggregated and structure features; fused on validation labels",
        ),
        "ognn-joint": Entry(
            "graphimb.nn.models.ognn:JointOGNN", "OGNN with its fusion fitted on the training labels"
        ),
        "h2gcn": Entry(
            "graphimb.nn.models.h2gcn:H2GCN", "Keeps a node, its neighbours and their neighbours apart"
        ),
        "linkx": Entry("graphimb.nn.models.linkx:LINKX", "MLP on the features and on the adjacency's rows"),
        "gprgnn": Entry(
            "graphimb.nn.models.gprgnn:GPRGNN", "MLP, then propagation with a learned weight for each step"
        ),
        "mixhop": Entry(
            "graphimb.nn.models.mixhop:MixHop", "Layers that mix powers 0, 1 and 2 of the adjacency"
        ),
        "infomgf-ra": Entry(
            f"{_MULTIPLEX}:InfoMGFRandom", "GCN on views fused without labels; random augmentation"
        ),
        "infomgf-la": Entry(
            f"{_MULTIPLEX}:InfoMGFLearned", "GCN on views fused without labels; learned augmentation"
        ),
        "sublime": Entry(f"{_MULTIPLEX}:Sublime", "GCN on a graph learned without labels"),
        "hdmi": Entry(f"{_MULTIPLEX}:HDMI", "Linear model on multiplex embeddings learned without labels"),
    },
)

REMEDIES: "Registry[type[Remedy]]" = Registry(
    "remedy",
    {
        "sdrf": Entry(
            "graphimb.methods.remedies.topology.sdrf:SDRF", "Rewires bottlenecks by curvature, once"
        ),
        "dropedge": Entry(
            "graphimb.methods.remedies.topology.dropedge:DropEdge",
            "Drops, and can add, random edges in each epoch",
        ),
        "oversample": Entry(
            "graphimb.methods.remedies.synthesis.oversample:Oversample",
            "Copies of the small classes' labelled nodes",
        ),
        "smote": Entry(
            "graphimb.methods.remedies.synthesis.smote:SMOTE",
            "New labels between a small class's nearest labels",
        ),
        "graphsmote": Entry(
            "graphimb.methods.remedies.synthesis.graphsmote:GraphSMOTE",
            "SMOTE on hidden embeddings, with predicted edges",
        ),
        "graphens": Entry(
            "graphimb.methods.remedies.synthesis.graphens:GraphENS", "New labels from mixed ego networks"
        ),
        "graphsha": Entry(
            "graphimb.methods.remedies.synthesis.graphsha:GraphSHA",
            "New labels near the small classes' boundaries",
        ),
        "bat": Entry(
            "graphimb.methods.remedies.topology.bat:BAT",
            "Links nodes at risk to a virtual node for each class",
        ),
        "renode": Entry(
            "graphimb.methods.remedies.topology.renode:ReNode", "Less weight for labels near class boundaries"
        ),
        "reweight": Entry(
            "graphimb.methods.remedies.loss.reweight:Reweight", "Class weights inverse to label counts"
        ),
        "class-balanced": Entry(
            "graphimb.methods.remedies.loss.class_balanced:ClassBalanced",
            "Class weights inverse to effective label counts",
        ),
        "focal": Entry(
            "graphimb.methods.remedies.loss.focal:Focal", "Less loss from nodes that are already right"
        ),
        "balanced-softmax": Entry(
            "graphimb.methods.remedies.loss.balanced_softmax:BalancedSoftmax",
            "Adds the log prior to logits in training",
        ),
        "pc-softmax": Entry(
            "graphimb.methods.remedies.loss.pc_softmax:PCSoftmax", "Subtracts the log prior in prediction"
        ),
        "tam": Entry(
            "graphimb.methods.remedies.topology.tam:TAM", "Margins from each label's neighbour distribution"
        ),
        "ham": Entry(
            "graphimb.methods.remedies.hierarchy.ham:HAM", "A margin learned from each label's Poincare norm"
        ),
        "hmpnn": Entry(
            "graphimb.methods.remedies.hierarchy.hmpnn:HMPNN", "Messages weighted by class-aware curvature"
        ),
        "hyperimba": Entry(
            "graphimb.methods.remedies.hierarchy.hyperimba:HyperIMBA", "ham and hmpnn together"
        ),
        "self-training": Entry(
            "graphimb.methods.remedies.pseudo_labels.self_training:SelfTraining",
            "Learns from its own surest labels, class by class",
        ),
    },
)
