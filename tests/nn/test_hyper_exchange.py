"""Both stages of hypergraph attention, against dense matrices."""

from unittest.mock import patch

import pytest
import scipy.sparse as sp
import torch
from hypothesis import given
from hypothesis import strategies as st

from graphimb.nn.hyper import exchange
from graphimb.nn.ops.sparse import SparseMatrix


@pytest.mark.parametrize("fused", [True, False])
@given(st.integers(0, 99), st.integers(1, 12), st.sampled_from([1, 3]), st.sampled_from([1, 7, 40]))
def test_values_and_gradients(fused, seed, receivers, heads, channels):
    torch.manual_seed(seed)
    members = torch.rand(12, 9) < 0.25
    members[0, 0] = True
    pattern = SparseMatrix.from_scipy(sp.csr_array(members.numpy()), torch.device("cpu")).pattern
    attention = (torch.rand(int(members.sum()), heads) + 0.1).requires_grad_()
    x, direction = (
        torch.randn(12, heads * channels, requires_grad=True),
        torch.randn(receivers, heads * channels),
    )
    h = torch.zeros(12, 9, heads).index_put((members,), attention)
    means = torch.einsum("veh,vhc->ehc", h / h.sum(0).clamp(min=1e-12), x.view(12, heads, -1))
    expected = torch.einsum("veh,ehc->vhc", h, means)[:receivers].flatten(1)
    with patch.object(exchange, "has_kernels", return_value=fused):
        found = exchange.exchange(pattern, attention, x, receivers)
    results = ([out, *torch.autograd.grad(out, (attention, x), direction)] for out in (found, expected))
    torch.testing.assert_close(*results, atol=1e-4, rtol=1e-4)
