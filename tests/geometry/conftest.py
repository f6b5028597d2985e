import pytest
import torch


@pytest.fixture(autouse=True, scope="module")
def uncached():
    """Every call computes, so that no test passes on an earlier result."""
    with pytest.MonkeyPatch.context() as patch:
        for module in ("curvature", "hierarchy", "poincare", "rewiring"):
            patch.setattr(f"graphimb.geometry.{module}.cached_array", lambda name, inputs, compute: compute())
        yield


@pytest.fixture(scope="session")
def columns():
    """The `edge_index` of a NetworkX graph, with both directions."""
    return lambda graph: torch.tensor(list(graph.to_directed().edges), dtype=torch.long).reshape(-1, 2).T
