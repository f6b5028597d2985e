"""Dense matrices and small backbones, for tests against a backbone's equations."""

import torch

from graphimb.methods.catalog import BACKBONES


def looped(graph):
    """A + I."""
    matrix = torch.eye(graph.num_nodes)
    matrix[*graph.edge_index] = 1 if graph.edge_weight is None else graph.edge_weight
    return matrix


def symmetric(matrix):
    scale = matrix.sum(1).rsqrt()
    return scale[:, None] * matrix * scale


def build(name, graph, **values):
    """Without dropout, and with noise on all parameters, because many of them start at 0."""
    torch.manual_seed(0)
    backbone = BACKBONES[name]
    known = {key: value for key, value in values.items() if key in backbone.Settings.model_fields}
    model = backbone(graph, backbone.Settings(**{"dropout": 0, "width": 8} | known))
    for parameter in model.parameters():
        parameter.data += 0.1 * torch.randn_like(parameter)
    return model
