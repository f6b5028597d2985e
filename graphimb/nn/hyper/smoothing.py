"""HGNN's operators on one block, without the node-by-node matrix."""

from functools import reduce

import numpy as np
import scipy.sparse as sp
import torch
from torch import Tensor

from graphimb.nn.hyper.incidence import HyperBlock, stages
from graphimb.nn.ops.sparse import SparseMatrix
from graphimb.nn.subgraph.features import Features, Input, linear


class Smoothing:
    """L (sum_k w_k H_k De_k^-1 H_k^T) R, with Dv = sum_k w_k H_k 1.

    Spectral: L = R = Dv^-1/2. Spatial: L = Dv^-1 and R = I. Unless the weights w are learned they are 1,
    and L and R are part of the sparse factors.
    """

    def __init__(self, block: HyperBlock, spectral: bool, learned: bool) -> None:
        self.spectral, self.receivers = spectral, block.num_receivers
        self.degrees = torch.from_numpy(block.degrees).to(block.device)
        self.groups: list[list[SparseMatrix]] = []
        for members in block.groups:
            gather, scatter = stages(members, self.receivers)
            if not learned:
                scale = block.degrees.sum(axis=1) ** (-0.5 if spectral else -1)
                scatter = sp.diags_array(scale[: self.receivers]) @ scatter
                gather = gather @ sp.diags_array(scale) if spectral else gather
            factors = _cheapest(gather, scatter)
            self.groups.append([SparseMatrix.from_scipy(factor, block.device) for factor in factors])
        self._of_features: dict[Features, list[Tensor]] = {}

    def affine(self, x: Input, weight: Tensor, bias: Tensor, group_weights: Tensor | None) -> Tensor:
        """The operator times (x weight + bias), with the sparse products on the narrower side."""
        dense = x.operand if isinstance(x, Features) else x
        constant = isinstance(x, Features) and not (self.spectral and group_weights is not None)
        narrow = weight.shape[0] <= weight.shape[1] or (constant and group_weights is None)
        if not (narrow and isinstance(dense, Tensor)):
            return self(linear(x, weight) + bias, group_weights)
        if constant and isinstance(x, Features):
            if x not in self._of_features:
                terms = self._terms(dense)
                self._of_features[x] = [self._fused(terms, None)] if group_weights is None else terms
            smooth = self._fused(self._of_features[x], group_weights)
        else:
            smooth = self(dense, group_weights)
        if self.spectral:  # the spatial operator's rows sum to 1
            bias = self(dense.new_ones(len(dense), 1), group_weights) * bias
        return linear(smooth, weight) + bias

    def __call__(self, x: Tensor, group_weights: Tensor | None) -> Tensor:
        if self.spectral and group_weights is not None:
            x = x * (self.degrees.to(x) @ group_weights).rsqrt()[:, None]
        return self._fused(self._terms(x), group_weights)

    def _terms(self, x: Tensor) -> list[Tensor]:
        return [reduce(lambda rows, factor: factor @ rows, factors, x) for factors in self.groups]

    def _fused(self, terms: list[Tensor], group_weights: Tensor | None) -> Tensor:
        if group_weights is None:
            return reduce(torch.add, terms)
        degrees = self.degrees[: self.receivers].to(group_weights) @ group_weights
        shares = group_weights[:, None, None] / (degrees.sqrt() if self.spectral else degrees)[:, None]
        out = terms[0] * shares[0]
        for term, share in zip(terms[1:], shares[1:], strict=True):
            out = out.addcmul(term, share)
        return out


def _cheapest(gather: sp.csr_array, scatter: sp.csr_array) -> list[sp.csr_array]:
    """The two stages, or their product where that cannot be much larger than they are, as with pairs."""
    most_entries = np.diff(gather.indptr)[scatter.indices].sum()
    return [scatter @ gather] if most_entries <= 2 * (gather.nnz + scatter.nnz) else [gather, scatter]
