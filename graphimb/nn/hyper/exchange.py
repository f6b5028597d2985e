"""Both stages of hypergraph attention in one pass, which stores no vector per hyperedge."""

from typing import Any

import numpy as np
import torch
from llvmlite import ir
from numba import extending, types
from numba.core import cgutils
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import pad

from graphimb.jit import kernel
from graphimb.nn.ops.attention import attend
from graphimb.nn.ops.compiled import FAST_MATH, has_kernels, launch
from graphimb.nn.ops.lanes import GROUP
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


intrinsic: Any = extending.intrinsic  # its callers do not pass the first argument


def _group(context: Any, builder: Any, call: tuple[Any, ...], place: int) -> Any:
    """The address of `GROUP` floats. The argument at `place` is an array, and the next is a flat offset."""
    signature, arguments = call
    data = context.make_array(signature.args[place])(context, builder, arguments[place]).data
    return builder.bitcast(builder.gep(data, [arguments[place + 1]]), _VECTOR.as_pointer())


_VECTOR = ir.VectorType(ir.FloatType(), GROUP)


@intrinsic
def _add_scaled(_: Any, target: Any, at: Any, source: Any, start: Any, factor: Any) -> Any:
    def generate(context: Any, builder: Any, *call: Any) -> None:
        places = [_group(context, builder, call, place) for place in (0, 2)]
        old, values = (builder.load(each, align=4, typ=_VECTOR) for each in places)
        factors = _VECTOR(None)
        for lane in range(GROUP):
            factors = builder.insert_element(factors, call[1][4], ir.IntType(32)(lane))
        builder.store(builder.fadd(old, builder.fmul(values, factors)), places[0], align=4)

    return types.void(target, types.int64, source, types.int64, types.float32), generate


@intrinsic
def _dot(_: Any, left: Any, at: Any, right: Any, start: Any) -> Any:
    def generate(context: Any, builder: Any, *call: Any) -> Any:
        sides = (builder.load(_group(context, builder, call, each), align=4, typ=_VECTOR) for each in (0, 2))
        kind = ir.FunctionType(ir.FloatType(), [ir.FloatType(), _VECTOR])
        total = cgutils.get_or_insert_function(builder.module, kind, f"llvm.vector.reduce.fadd.v{GROUP}f32")
        return builder.call(total, [ir.FloatType()(-0.0), builder.fmul(*sides)], fastmath=("reassoc",))

    return types.float32(left, types.int64, right, types.int64), generate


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
                _add_scaled(total, column, x, row + column, weight)
        for member in range(start, stop):
            if nodes[member] >= len(out):
                break
            row, entry = nodes[member] * width, np.uint32(order[member])
            for group in range(len(head_of)):
                share = attention[entry, head_of[group]] / max(degree[group], MIN_DEGREE)
                _add_scaled(out, row + group * GROUP, total, group * GROUP, share)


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
                _add_scaled(m_sum, column, x, row + column, weight)
                if receives:
                    _add_scaled(g_sum, column, gradient, row + column, weight)
        for group in range(len(head_of)):
            both = _dot(g_sum, group * GROUP, m_sum, group * GROUP)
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
                change = _dot(g_sum, column, x, row + column) - overlap[group]
                if receives:
                    change += _dot(m_sum, column, gradient, row + column)
                of_attention[entry, head] += change * scale
                _add_scaled(of_x, row + column, g_sum, column, attention[entry, head] * scale)
