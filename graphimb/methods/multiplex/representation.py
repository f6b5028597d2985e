"""The result of an unsupervised stage."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import scipy.sparse as sp
import torch
from numpy.typing import NDArray
from torch import Tensor

from graphimb.methods.multiplex.symmetric import Symmetric


@dataclass(frozen=True, eq=False)
class Representation:
    """The (n, d) embeddings, and the (n, k) neighbours and similarities of the fused graph.

    If a method learns no graph, k is 0.
    """

    embedding: Tensor
    neighbours: Tensor
    similarities: Tensor

    @cached_property
    def adjacency(self) -> sp.csr_array:
        """The fused graph. It is symmetric and not normalised, with weights up to 1 and no self-loops."""
        return Symmetric.of_neighbours(self.neighbours, self.similarities).to_scipy()

    def to_array(self) -> NDArray[np.void]:
        """Convert to an array with one record per node, which the cache can store."""
        parts = [each.numpy(force=True) for each in (self.embedding, self.neighbours, self.similarities)]
        return np.rec.fromarrays(parts, [("", part.dtype, part.shape[1:]) for part in parts])

    @classmethod
    def from_array(cls, records: NDArray[np.void]) -> Representation:
        return cls(*(torch.tensor(records[name].copy()) for name in records.dtype.names or ()))
