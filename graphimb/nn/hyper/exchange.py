"""Both stages of hypergraph attention in one pass, which stores no vector per hyperedge."""

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import pad

from graphimb.jit import kernel
from graphimb.nn.ops.attention import attend
from graphimb.nn.ops.compiled import FAST_MATH, has_kernels, launch
from graphimb.nn.ops.lanes import GROUP, add_scaled_group, dot_of_groups
from graphimb.nn.ops.sparse import Pattern

MIN_DEGREE = np.float32(1e-12)  # avoids dividing by zero if no member of a hyperedge attends to it


def exchange(memberships: Pattern, attention: Tensor, x: Tensor, num_receivers: int) -> Tensor:
    """The first `num_receivers` rows of H De^-1 H^T X for each head.

    H has the (nodes, hyperedges) pattern `memberships`, and the (entries, heads) values `attention`. De holds
    its column sums. The shape of `x` is (nodes, heads * channels).
    """
    if has_kernels(x):
        by_head = x.unflatten(1, (attention.shape[1], -1))
        channels = by_head.shape[2]
        padded = pad(by_head, (0, -channels % GROUP)) if channels % GROUP else by_head
        out = _Exchange.apply(attention, padded.flatten(1), memberships, num_receivers)
        return out.unflatten(1, padded.shape[1:])[:, :, :channels].flatten(1)
    by_hyperedge, order = memberships.transposed
    weights, own = attention.index_select(0, order), memberships.head(num_receivers)
    degrees = attend(by_hyperedge, weights, attention.new_ones(len(x), attention.shape[1]))
    shares = attention[: len(own.columns)] / degrees.clamp(min=float(MIN_DEGREE)).index_select(0, own.columns)
    return attend(own, shares, attend(by_hyperedge, weights, x))


class _Exchange(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, attention: Tensor, x: Tensor, memberships: Pattern, num_receivers: int) -> Tensor:
        by_hyperedge, order = memberships.transposed
        ctx.members = by_hyperedge.indptr, by_hyperedge.columns, order
        ctx.save_for_backward(attention, x)
        launch(_forward, *ctx.members, attention, x, out := x.new_zeros(num_receivers, x.shape[1]))
        return out

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, Tensor, None, None]:
        of_attention, of_x = (each.new_zeros(each.shape) for each in ctx.saved_tensors)
        launch(_backward, *ctx.members, *ctx.saved_tensors, gradient, of_attention, of_x)
        return of_attention, of_x, None, None


# The kernels compute `GROUP` channels at once, because Numba does not vectorise such short loops.
# In both kernels, the members of a hyperedge are sorted, so its receivers come first.
_MEMBERS = "i4[::1], i4[::1], i4[::1]"


@kernel(f"void({_MEMBERS}{', f4[:, ::1]' * 3})", fastmath=FAST_MATH)
def _forward(
    indptr: NDArray, nodes: NDArray, order: NDArray, attention: NDArray, x: NDArray, out: NDArray
) -> None:
    heads, width = attention.shape[1], x.shape[1]
    head_of = (np.arange(0, width, GROUP) // (width // heads)).astype(np.uint32)
    total, degree = np.empty(width, np.float32), np.empty(len(head_of), np.float32)
    for hyperedge in range(len(indptr) - 1):
        start, stop = np.uint32(indptr[hyperedge]), np.uint32(indptr[hyperedge + 1])
        if start == stop or nodes[start] >= len(out):
            continue
        total[:], degree[:] = 0, 0
        for member in range(start, stop):
            row, entry = nodes[member] * width, np.uint32(order[member])
            for group in range(len(head_of)):
                weight, column = attention[entry, head_of[group]], group * GROUP
                degree[group] += weight
                add_scaled_group(total, column, x, row + column, weight)
        for member in range(start, stop):
            if nodes[member] >= len(out):
                break
            row, entry = nodes[member] * width, np.uint32(order[member])
            for group in range(len(head_of)):
                share = attention[entry, head_of[group]] / max(degree[group], MIN_DEGREE)
                add_scaled_group(out, row + group * GROUP, total, group * GROUP, share)


@kernel(f"void({_MEMBERS}{', f4[:, ::1]' * 5})", fastmath=FAST_MATH)
def _backward(
    indptr: NDArray,
    nodes: NDArray,
    order: NDArray,
    attention: NDArray,
    x: NDArray,
    gradient: NDArray,
    of_attention: NDArray,
    of_x: NDArray,
) -> None:
    """Let m and g be the attention-weighted means of x and of the gradient in a hyperedge.

    A member v gets the gradient a_v g for its row, and <gradient_v, m> + <g, x_v> - <g, m> for its weight.
    """
    heads, width = attention.shape[1], x.shape[1]
    head_of = (np.arange(0, width, GROUP) // (width // heads)).astype(np.uint32)
    m_sum, g_sum = np.empty(width, np.float32), np.empty(width, np.float32)
    degree, overlap = np.empty(len(head_of), np.float32), np.empty(len(head_of), np.float32)
    for hyperedge in range(len(indptr) - 1):
        start, stop = np.uint32(indptr[hyperedge]), np.uint32(indptr[hyperedge + 1])
        if start == stop or nodes[start] >= len(gradient):
            continue
        m_sum[:], g_sum[:], degree[:] = 0, 0, 0
        for member in range(start, stop):
            row, entry, receives = (
                nodes[member] * width,
                np.uint32(order[member]),
                nodes[member] < len(gradient),
            )
            for group in range(len(head_of)):
                weight, column = attention[entry, head_of[group]], group * GROUP
                degree[group] += weight
                add_scaled_group(m_sum, column, x, row + column, weight)
                if receives:
                    add_scaled_group(g_sum, column, gradient, row + column, weight)
        for group in range(len(head_of)):
            both = dot_of_groups(g_sum, group * GROUP, m_sum, group * GROUP)
            overlap[group] = both / degree[group] if degree[group] >= MIN_DEGREE else 0
        for member in range(start, stop):
            row, entry, receives = (
                nodes[member] * width,
                np.uint32(order[member]),
                nodes[member] < len(gradient),
            )
            for group in range(len(head_of)):
                head, column, scale = (
                    head_of[group],
                    group * GROUP,
                    np.float32(1) / max(degree[group], MIN_DEGREE),
                )
                change = dot_of_groups(g_sum, column, x, row + column) - overlap[group]
                if receives:
                    change += dot_of_groups(m_sum, column, gradient, row + column)
                of_attention[entry, head] += change * scale
                add_scaled_group(of_x, row + column, g_sum, column, attention[entry, head] * scale)
