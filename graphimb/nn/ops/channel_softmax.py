"""Aggregation with a separate softmax per channel, without storing one weight per edge and channel."""

from typing import Any

import numpy as np
import torch
from numba import prange
from numpy.typing import NDArray
from torch import Tensor

from graphimb.jit import kernel
from graphimb.nn.ops.attention import edge_softmax
from graphimb.nn.ops.compiled import FAST_MATH, has_kernels, launch, softmax_exp
from graphimb.nn.ops.sparse import Pattern


def channel_softmax_sum(
    pattern: Pattern, x: Tensor, signal: Tensor, slopes: Tensor, prior: Tensor | None = None
) -> Tensor:
    """Compute out[v, c] = sum_u tau[u, v, c] x[u, c], where tau is a softmax over the entries u of row v.

    `signal` has the shape (entries,). The logit of an entry is signal * slopes[0, c] if its signal is
    negative, and signal * slopes[1, c] otherwise. Every row must have an entry whose signal is 0, such as a
    self-loop. An optional `prior` of shape (entries, heads) multiplies the weights of the channels of each
    head.
    """
    if has_kernels(x):
        return _ChannelSoftmaxSum.apply(
            x, slopes, x.new_empty(0, 1) if prior is None else prior, signal, pattern
        )
    logits = signal[:, None] * slopes[(signal >= 0).long()]
    if prior is not None:
        logits = logits + prior.clamp(min=1e-30).log().repeat_interleave(x.shape[1] // prior.shape[1], dim=1)
    messages = edge_softmax(pattern, logits) * x[pattern.columns]
    return x.new_zeros(pattern.num_rows, x.shape[1]).index_add(0, pattern.rows, messages)


class _ChannelSoftmaxSum(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any, x: Tensor, slopes: Tensor, prior: Tensor, signal: Tensor, pattern: Pattern
    ) -> Tensor:
        out, peak, total = x.new_empty(3, pattern.num_rows, x.shape[1]).unbind()
        launch(_forward, pattern.indptr, pattern.columns, signal, slopes, prior, x, out, peak, total)
        ctx.pattern = pattern
        ctx.save_for_backward(signal, slopes, prior, x, out, peak, total)
        return out

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, Tensor, Tensor, None, None]:
        signal, slopes, prior, x, out, peak, total = ctx.saved_tensors
        x_gradient, slope_gradient, prior_gradient = (x.new_zeros(each.shape) for each in (x, slopes, prior))
        inputs = (signal, slopes, prior, x, out, peak, gradient / total)
        launch(
            _backward,
            ctx.pattern.indptr,
            ctx.pattern.columns,
            *inputs,
            x_gradient,
            slope_gradient,
            prior_gradient,
        )
        return x_gradient, slope_gradient, prior_gradient, None, None


@kernel(inline="always")
def _spread_over_channels(prior: NDArray, entry: int, factors: NDArray) -> None:
    if len(prior):
        heads = prior.shape[1]
        per_head = np.uint32(len(factors) // heads)
        for head in range(np.uint32(heads)):
            factor = prior[entry, head]
            for channel in range(per_head):
                factors[np.uint32(head * per_head + channel)] = factor


@kernel("void(i4[::1], i4[::1], f4[::1]" + ", f4[:, ::1]" * 6 + ")", parallel=True, fastmath=FAST_MATH)
def _forward(
    indptr: NDArray,
    columns: NDArray,
    signal: NDArray,
    slopes: NDArray,
    prior: NDArray,
    x: NDArray,
    out: NDArray,
    peak: NDArray,
    total: NDArray,
) -> None:
    channels = x.shape[1]
    for row in prange(len(indptr) - 1):
        factors = np.full(channels, np.float32(1))
        # The logit is linear in the signal on each side of 0. So the largest logit belongs to the lowest
        # signal, the highest signal, or the signal 0 of the self-loop.
        low = high = np.float32(0)
        for entry in range(indptr[row], indptr[row + 1]):
            low, high = min(low, signal[entry]), max(high, signal[entry])
        for c in range(channels):
            peak[row, c] = max(np.float32(0), low * slopes[0, c], high * slopes[1, c])
            out[row, c] = total[row, c] = 0
        for entry in range(indptr[row], indptr[row + 1]):
            value, side, sender = signal[entry], np.uint32(signal[entry] >= 0), np.uint32(columns[entry])
            _spread_over_channels(prior, entry, factors)
            for c in range(channels):
                weight = factors[c] * softmax_exp(value * slopes[side, c] - peak[row, c])
                out[row, c] += weight * x[sender, c]
                total[row, c] += weight
        for c in range(channels):
            out[row, c] /= total[row, c]


@kernel("void(i4[::1], i4[::1], f4[::1]" + ", f4[:, ::1]" * 9 + ")", fastmath=FAST_MATH)
def _backward(
    indptr: NDArray,
    columns: NDArray,
    signal: NDArray,
    slopes: NDArray,
    prior: NDArray,
    x: NDArray,
    out: NDArray,
    peak: NDArray,
    gradient_over_total: NDArray,
    x_gradient: NDArray,
    slope_gradient: NDArray,
    prior_gradient: NDArray,
) -> None:
    channels = x.shape[1]
    factors, shares = np.ones(channels, np.float32), np.empty(channels, np.float32)
    by_head = shares.reshape(prior.shape[1], -1)
    for row in range(len(indptr) - 1):
        for entry in range(indptr[row], indptr[row + 1]):
            value, side, sender = signal[entry], np.uint32(signal[entry] >= 0), np.uint32(columns[entry])
            _spread_over_channels(prior, entry, factors)
            for c in range(channels):
                shares[c] = gradient_over_total[row, c] * softmax_exp(value * slopes[side, c] - peak[row, c])
            for c in range(channels):
                x_gradient[sender, c] += factors[c] * shares[c]
            for c in range(channels):
                shares[c] *= x[sender, c] - out[row, c]
                slope_gradient[side, c] += value * factors[c] * shares[c]
            if len(prior):
                for head in range(len(by_head)):
                    share = np.float32(0)
                    for c in range(by_head.shape[1]):
                        share += by_head[head, c]
                    prior_gradient[entry, head] = share
