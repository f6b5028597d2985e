"""HyperIMBA: Fu et al., "Hyperbolic Geometric Graph Representation Learning for Hierarchy-imbalance Node
Classification", 2023."""

from graphimb.methods.remedies.hierarchy.ham import HAM
from graphimb.methods.remedies.hierarchy.hmpnn import HMPNN


class HyperIMBA(HAM, HMPNN):
    """The hierarchy-aware margin and curvature-weighted messages together."""

    class Settings(HMPNN.Settings, HAM.Settings):
        pass

    roles = HAM.roles | HMPNN.roles
    version = HAM.version + HMPNN.version - 1
