"""The operators of HGNN on one block, applied without building the node-by-node matrix."""

from functools import reduce

import numpy as np
import scipy.sparse as sp
import torch
from torch import Tensor

from graphimb.nn.hyper.incidence import HyperBlock, stages
from graphimb.nn.ops.sparse import SparseMatrix
from graphimb.nn.subgraph.features import Features
from graphimb.nn.subgraph.inputs import Input, linear


class Smoothing:
    """The operator L (sum_k w_k H_k De_k^-1 H_k^T) R, where Dv = sum_k w_k H_k 1.

    The spectral operator has L = R = Dv^-1/2. The spatial operator has L = Dv^-1 and R = I. If the weights w
    are not learned, they are all 1, and L and R are multiplied into the sparse factors in advance.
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
        self._smoothed_features: dict[Features, list[Tensor]] = {}

    def affine(self, x: Input, weight: Tensor, bias: Tensor, group_weights: Tensor | None) -> Tensor:
        """Apply the operator to x @ weight + bias. The sparse products use the narrower of the two widths."""
        dense = x.operand if isinstance(x, Features) else x
        constant = isinstance(x, Features) and not (self.spectral and group_weights is not None)
        narrow = weight.shape[0] <= weight.shape[1] or (constant and group_weights is None)
        if not (narrow and isinstance(dense, Tensor)):
            return self(linear(x, weight) + bias, group_weights)
        if constant and isinstance(x, Features):
            if x not in self._smoothed_features:
                terms = self._terms(dense)
                self._smoothed_features[x] = [self._fused(terms, None)] if group_weights is None else terms
            smooth = self._fused(self._smoothed_features[x], group_weights)
        else:
            smooth = self(dense, group_weights)
        if self.spectral:  # The spatial operator leaves the bias unchanged, because its rows sum to 1.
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
    """Return the product of the two factors if it cannot be much larger than they are, or else both.

    For example, the product is small if all hyperedges are pairs.
    """
    max_entries = np.diff(gather.indptr)[scatter.indices].sum()
    return [scatter @ gather] if max_entries <= 2 * (gather.nnz + scatter.nnz) else [gather, scatter]
