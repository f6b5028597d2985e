"""The incidence matrix of all hyperedge groups, and the part of it that one layer needs."""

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
    """The hypergraph that a `Scope` uses instead of a `Structure`.

    One hop leads from a node to all members of its hyperedges.

    Attributes:
        members: The matrix H^T, of shape (hyperedges, nodes).
        memberships: The matrix H, of shape (nodes, hyperedges).
        starts: The index of the first hyperedge of each group, followed by the number of hyperedges.
        degrees: The number of hyperedges that contain each node, of shape (nodes, groups).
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
        """Select all hyperedges that contain any of the distinct `receivers`. There is no sampling."""
        touched = np.flatnonzero(np.bincount(self.memberships[receivers].indices))
        members = self.members[touched]
        senders = np.bincount(members.indices, minlength=self.num_nodes)
        senders[receivers] = 0
        nodes = np.concatenate([receivers, np.flatnonzero(senders)])
        starts = np.searchsorted(touched, self.starts)
        return HyperBlock(nodes, len(receivers), members[:, nodes], starts, self.degrees[nodes], self.device)


@dataclass(frozen=True, eq=False)
class HyperBlock:
    """The hyperedges that one layer needs. `nodes` lists their members, with the receivers first."""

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
        """Cache and return `make(self, *arguments)`.

        The cache ignores the arguments, because a block belongs to one model, which always passes the same
        ones.
        """
        if make not in self._derived:
            self._derived[make] = make(self, *arguments)
        return self._derived[make]


def stages(members: sp.csr_array, num_receivers: int) -> tuple[sp.csr_array, sp.csr_array]:
    """Return De^-1 H^T, which averages the members of each hyperedge, and the rows of H for the receivers."""
    sizes = np.diff(members.indptr)
    return sp.diags_array(1 / sizes) @ members, members[:, :num_receivers].T.tocsr()
