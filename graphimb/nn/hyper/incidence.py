"""A hypergraph's groups side by side, and the part of them that one layer needs."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, TypeVar

import numpy as np
import scipy.sparse as sp
import torch
from numpy.typing import NDArray

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Incidence:
    """What a `Scope` walks in place of a `Structure`: one hop leads through a hyperedge to its members.

    Attributes:
        members, memberships: H^T, (hyperedges, nodes), and H.
        starts: each group's first hyperedge, and then their number.
        degrees: (nodes, groups) counts of the hyperedges that hold a node.
    """

    members: sp.csr_array
    memberships: sp.csr_array
    starts: NDArray[np.int64]
    degrees: NDArray[np.float32]
    device: torch.device

    @classmethod
    def of(cls, groups: Iterable[sp.csr_array]) -> Incidence:
        groups = list(groups)
        members = sp.vstack(groups, format="csr", dtype=np.float32)
        starts = np.cumsum([0, *(group.shape[0] for group in groups)])
        degrees = np.stack([group.sum(axis=0) for group in groups], axis=1, dtype=np.float32)
        return cls(members, members.T.tocsr(), starts, degrees, torch.device("cpu"))

    @property
    def num_nodes(self) -> int:
        return self.members.shape[1]

    def block(self, receivers: NDArray[np.int64], fanout: int = 0) -> HyperBlock:
        """The hyperedges that hold any of the distinct `receivers`. None is sampled away."""
        touched = np.flatnonzero(np.bincount(self.memberships[receivers].indices))
        members = self.members[touched]
        senders = np.bincount(members.indices, minlength=self.num_nodes)
        senders[receivers] = 0
        nodes = np.concatenate([receivers, np.flatnonzero(senders)])
        starts = np.searchsorted(touched, self.starts)
        return HyperBlock(nodes, len(receivers), members[:, nodes], starts, self.degrees[nodes], self.device)


@dataclass(frozen=True, eq=False)
class HyperBlock:
    """One layer's hyperedges. `nodes` names their members, and starts with the receivers."""

    nodes: NDArray[np.int64]
    num_receivers: int
    members: sp.csr_array
    starts: NDArray[np.int64]
    degrees: NDArray[np.float32]
    device: torch.device
    _derived: dict[Callable[..., Any], Any] = field(default_factory=dict, init=False, repr=False)

    @property
    def groups(self) -> list[sp.csr_array]:
        return [self.members[start:stop] for start, stop in pairwise(self.starts)]

    def derived(self, make: Callable[..., T], *arguments: Any) -> T:
        """`make(self, *arguments)`, computed once. A block serves one model, whose arguments are fixed."""
        if make not in self._derived:
            self._derived[make] = make(self, *arguments)
        return self._derived[make]


def stages(members: sp.csr_array, num_receivers: int) -> tuple[sp.csr_array, sp.csr_array]:
    """De^-1 H^T, which averages each hyperedge's members, and the receivers' rows of H."""
    sizes = np.diff(members.indptr)
    return sp.diags_array(1 / sizes) @ members, members[:, :num_receivers].T.tocsr()
