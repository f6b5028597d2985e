"""The settings of the unsupervised stages. Tuning changes none of them, so a stage is trained only once."""

from graphimb.nn.subgraph.features import FeatureNorm
from graphimb.settings import Settings, setting


class Options(Settings):
    seed: int = setting(0, "Seed of the unsupervised stage; a run's seeds do not change it", ge=0, lt=2**63)
    pretrain_epochs: int = setting(100, "Epochs without labels", ge=0, le=1_000_000)
    pretrain_lr: float = setting(0.001, "Adam's learning rate without labels", gt=0, le=1)
    pretrain_norm: FeatureNorm = setting("l2", "Scaling of features in the unsupervised stage")
    embedding_width: int = setting(64, "Columns of the embeddings", ge=1, le=4096)


class ContrastOptions(Options):
    neighbours: int = setting(15, "Neighbours that a node chooses in a learned graph", ge=1, le=1000)
    hops: int = setting(2, "Rounds of propagation in the graph learners' input", ge=0, le=32)
    search_every: int = setting(10, "Epochs between searches for the neighbours", ge=1)
    encoder_width: int = setting(128, "Hidden units a layer of the encoder", ge=1, le=4096)
    encoder_layers: int = setting(2, "Layers of the encoder", ge=1, le=16)
    encoder_dropout: float = setting(0.5, "Dropout before each layer of the encoder", ge=0, lt=1)
    mask_rate: float = setting(0.2, "Chance that augmentation masks a feature column", ge=0, lt=1)
    contrast_batch: int = setting(1024, "Most nodes that are contrasted with each other", ge=4, le=16384)


class EdgeDropOptions(ContrastOptions):
    drop_rate: float = setting(0.5, "Chance that augmentation drops an edge", ge=0, lt=1)


class InfoMGFOptions(ContrastOptions):
    unit_views: bool = setting(True, "Scale propagated features to length 1, so that all views count alike")
    shared_loss: bool = setting(True, "Maximise the information that the refined views share")
    unique_loss: bool = setting(True, "Maximise the information between each view and its augmentation")
    augment: bool = setting(True, "Augment the views; if false, the unique loss takes them as they are")


class RandomOptions(InfoMGFOptions, EdgeDropOptions):
    pass


class LearnedOptions(InfoMGFOptions):
    reconstruct: bool = setting(True, "Train the generator to keep what reconstructs a view's features")
    upper_bound_weight: float = setting(1.0, "Weight of the upper bound in the generator's loss", ge=0)
    gumbel_temperature: float = setting(1.0, "The lower, the nearer edge weights are to 0 or 1", ge=0.01)
    generator_lr: float = setting(0.001, "Adam's learning rate for the generator", gt=0, le=1)


class SublimeOptions(EdgeDropOptions):
    neighbours: int = ContrastOptions.with_default("neighbours", 30)
    anchor_keep: float = setting(0.999, "Share of the anchor graph that stays, each epoch", ge=0, le=1)


class HDMIOptions(Options):
    pretrain_epochs: int = Options.with_default("pretrain_epochs", 200)
    embedding_width: int = Options.with_default("embedding_width", 128)
    self_loop: float = setting(3.0, "Weight of a node's own features in its encoder", gt=0)
