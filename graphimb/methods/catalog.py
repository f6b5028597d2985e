"""The built-in backbones and remedies. Remedies are named and applied in the order that is given here."""

from typing import TYPE_CHECKING, Any

from graphimb.registry import Entry, Registry

if TYPE_CHECKING:
    from graphimb.methods.remedy import Remedy

AUTO = "auto"  # the ensemble, which is the default of `predict`


def _nn(target: str, summary: str) -> Entry:
    return Entry(f"graphimb.nn.{target}", summary)


def _multiplex(name: str, summary: str) -> Entry:
    return Entry(f"graphimb.methods.multiplex.backbones:{name}", summary)


def _remedy(target: str, summary: str) -> Entry:
    return Entry(f"graphimb.methods.remedies.{target}", summary)


# A plugin may also add a LightningModule here.
BACKBONES: Registry[Any] = Registry(
    "backbone",
    {
        "mlp": _nn("mlp:MLP", "Multilayer perceptron, which ignores the edges"),
        "gcn": _nn("models.gcn:GCN", "Graph convolutional network"),
        "gat": _nn("models.gat:GAT", "Graph attention network"),
        "sage": _nn("models.sage:SAGE", "GraphSAGE with mean aggregation"),
        "sgc": _nn("models.sgc:SGC", "Linear model on propagated features"),
        "appnp": _nn("models.appnp:APPNP", "MLP, followed by personalised PageRank (PPNP)"),
        "cheb": _nn("models.cheb:Cheb", "Chebyshev spectral filters"),
        "pprgo": _nn("models.pprgo:PPRGo", "MLP with approximate PageRank, for millions of nodes"),
        "hgnn": _nn("hyper.hgnn:HGNN", "Spectral hypergraph convolution"),
        "hgnn-plus": _nn("hyper.hgnn:HGNNPlus", "Groups of hyperedges with learned weights (HGNN+)"),
        "hypergcn": _nn("hyper.hypergcn:HyperGCN", "GCN on a few edges from each hyperedge"),
        "hyper-attention": _nn("hyper.attention:HyperAttention", "Hypergraph convolution with attention"),
        "ognn": _nn("models.ognn:OGNN", "Three kinds of features, with weights fitted on validation labels"),
        "ognn-joint": _nn("models.ognn:JointOGNN", "OGNN with all weights fitted on the training labels"),
        "h2gcn": _nn("models.h2gcn:H2GCN", "Separate features for a node and for one and two hops around it"),
        "linkx": _nn("models.linkx:LINKX", "MLP on the features and on the rows of the adjacency matrix"),
        "gprgnn": _nn("models.gprgnn:GPRGNN", "MLP, followed by propagation with a learned weight per step"),
        "mixhop": _nn("models.mixhop:MixHop", "Layers that mix powers 0, 1 and 2 of the adjacency matrix"),
        "decoupled": _nn(
            "models.decoupled:Decoupled", "MLP on features that were propagated once, in advance"
        ),
        "bwgnn": _nn("models.bwgnn:BWGNN", "Band-pass filters from Beta wavelets, for rare anomalies"),
        "rawlsgcn": _nn("degree.rawlsgcn:RawlsGCN", "GCN with a doubly stochastic adjacency matrix"),
        "demo-net": _nn("degree.demo_net:DEMONet", "Separate weights for each group of degrees"),
        "tail-gnn": _nn("degree.tail_gnn:TailGNN", "Predicts the missing neighbours of low-degree nodes"),
        "cold-brew": _nn("degree.cold_brew:ColdBrew", "GCN with a learned embedding for each node"),
        "pastel": _nn("models.pastel:PASTEL", "GCN on a graph that is learned from the labels' positions"),
        "infomgf-ra": _multiplex(
            "InfoMGFRandom", "GCN on views fused without labels, by random augmentation"
        ),
        "infomgf-la": _multiplex(
            "InfoMGFLearned", "GCN on views fused without labels, by learned augmentation"
        ),
        "sublime": _multiplex("Sublime", "GCN on a graph that is learned without labels"),
        "hdmi": _multiplex("HDMI", "Linear model on multiplex embeddings that are learned without labels"),
    },
)

REMEDIES: "Registry[type[Remedy]]" = Registry(
    "remedy",
    {
        "sdrf": _remedy("topology.sdrf:SDRF", "Rewires the graph's bottlenecks once, by curvature"),
        "dropedge": _remedy("topology.dropedge:DropEdge", "Removes, and can add, random edges in each epoch"),
        "oversample": _remedy(
            "synthesis.oversample:Oversample", "Copies the labelled nodes of small classes"
        ),
        "smote": _remedy("synthesis.smote:SMOTE", "Interpolates between the labelled nodes of a small class"),
        "graphsmote": _remedy("synthesis.graphsmote:GraphSMOTE", "SMOTE on embeddings, with predicted edges"),
        "graphens": _remedy("synthesis.graphens:GraphENS", "Adds labelled nodes by mixing ego networks"),
        "graphsha": _remedy("synthesis.graphsha:GraphSHA", "Adds labelled nodes near small classes' borders"),
        "imgagn": _remedy("synthesis.imgagn:ImGAGN", "Adds labelled nodes from an adversarial generator"),
        "bat": _remedy("topology.bat:BAT", "Links uncertain nodes to a virtual node for each class"),
        "renode": _remedy("topology.renode:ReNode", "Gives less weight to labels near class boundaries"),
        "reweight": _remedy("loss.reweight:Reweight", "Weighs each class by the inverse of its label count"),
        "class-balanced": _remedy(
            "loss.class_balanced:ClassBalanced",
            "Weighs each class by the inverse of its effective label count",
        ),
        "focal": _remedy("loss.focal:Focal", "Gives less weight to nodes that are already classified well"),
        "balanced-softmax": _remedy(
            "loss.balanced_softmax:BalancedSoftmax", "Adds the log prior to the logits in training"
        ),
        "pc-softmax": _remedy("loss.pc_softmax:PCSoftmax", "Subtracts the log prior in prediction"),
        "drgcn": _remedy("representation.drgcn:DRGCN", "Regularises the embeddings with a conditional GAN"),
        "dpgnn": _remedy("representation.dpgnn:DPGNN", "Classifies by distances to class prototypes"),
        "topoauc": _remedy("topology.topoauc:TOPOAUC", "Trains on an AUC loss over pairs of labels"),
        "tam": _remedy("topology.tam:TAM", "Sets each label's margin by the classes of its neighbours"),
        "ham": _remedy("hierarchy.ham:HAM", "Learns a margin from each label's level in the hierarchy"),
        "hmpnn": _remedy("hierarchy.hmpnn:HMPNN", "Weighs the messages by class-aware curvature"),
        "hyperimba": _remedy("hierarchy.hyperimba:HyperIMBA", "Applies ham and hmpnn together"),
        "self-training": _remedy(
            "pseudo_labels.self_training:SelfTraining",
            "Trains on its most confident predictions in each class",
        ),
        "double-balancing": _remedy(
            "pseudo_labels.double_balancing:DoubleBalancing",
            "Trains on confident predictions, and corrects their skew",
        ),
        "upl": _remedy("pseudo_labels.upl:UPL", "Retrains on stable predictions of the small classes"),
        "unreal": _remedy("pseudo_labels.unreal:UNREAL", "Adds labels where clusters and predictions agree"),
        "graphpatcher": _remedy(
            "degree.graphpatcher:GraphPatcher", "Adds virtual neighbours when a trained model predicts"
        ),
        "cold-brew-student": _remedy(
            "degree.cold_brew_student:ColdBrewStudent", "Distils a trained model for nodes without edges"
        ),
        "placebo": _remedy("placebo:Placebo", "Does nothing, and so shows the differences due to chance"),
    },
)
