"""The settings of the unsupervised stages. They are not tuned, so each stage is trained only once."""

from graphimb.nn.subgraph.normalisation import FeatureNorm
from graphimb.settings import Settings, setting


class Options(Settings):
    seed: int = setting(
        0, "Seed of the unsupervised stage; the seeds of a run do not affect that stage", ge=0, lt=2**63
    )
    pretrain_epochs: int = setting(100, "Number of epochs of the unsupervised stage", ge=0, le=1_000_000)
    pretrain_lr: float = setting(0.001, "Learning rate of Adam in the unsupervised stage", gt=0, le=1)
    pretrain_norm: FeatureNorm = setting("l2", "Scaling of the features in the unsupervised stage")
    embedding_width: int = setting(64, "Number of dimensions of the embeddings", ge=1, le=4096)


class ContrastOptions(Options):
    neighbours: int = setting(15, "Number of nearest neighbours per node in a learned graph", ge=1, le=1000)
    hops: int = setting(
        2, "Number of propagation steps applied to the input of the graph learners", ge=0, le=32
    )
    search_every: int = setting(10, "Number of epochs between searches for nearest neighbours", ge=1)
    encoder_width: int = setting(128, "Number of hidden units per layer of the encoder", ge=1, le=4096)
    encoder_layers: int = setting(2, "Number of layers of the encoder", ge=1, le=16)
    encoder_dropout: float = setting(0.5, "Dropout rate before each layer of the encoder", ge=0, lt=1)
    mask_rate: float = setting(0.2, "Probability that augmentation masks a feature column", ge=0, lt=1)
    contrast_batch: int = setting(
        1024, "Maximum number of nodes in one batch of the contrastive loss", ge=4, le=16384
    )


class EdgeDropOptions(ContrastOptions):
    drop_rate: float = setting(0.5, "Probability that augmentation drops an edge", ge=0, lt=1)


class InfoMGFOptions(ContrastOptions):
    unit_views: bool = setting(
        True, "Scale the propagated features to length 1, so that all views have equal weight"
    )
    shared_loss: bool = setting(True, "Maximise the information that the refined views share")
    unique_loss: bool = setting(
        True, "Maximise the mutual information between each view and its augmented copy"
    )
    augment: bool = setting(True, "Augment the views; if false, the unique loss uses the unchanged views")


class RandomOptions(InfoMGFOptions, EdgeDropOptions):
    pass


class LearnedOptions(InfoMGFOptions):
    reconstruct: bool = setting(
        True, "Train the generator to keep the information that reconstructs the features of a view"
    )
    upper_bound_weight: float = setting(1.0, "Weight of the upper bound in the generator's loss", ge=0)
    gumbel_temperature: float = setting(
        1.0, "Temperature of the edge weights; a lower value moves them closer to 0 or 1", ge=0.01
    )
    generator_lr: float = setting(0.001, "Learning rate of Adam for the generator", gt=0, le=1)


class SublimeOptions(EdgeDropOptions):
    neighbours: int = ContrastOptions.with_default("neighbours", 30)
    anchor_keep: float = setting(0.999, "Fraction of the anchor graph that is kept in each epoch", ge=0, le=1)


class HDMIOptions(Options):
    pretrain_epochs: int = Options.with_default("pretrain_epochs", 200)
    embedding_width: int = Options.with_default("embedding_width", 128)
    self_loop: float = setting(3.0, "Weight of the self-loop of each node in the encoder", gt=0)
