"""The same work from Python and from a notebook."""

import asyncio

import pandas as pd

import benchmark
from graphimb import load_graph

CELL = """
import torch, graphimb
from torch_geometric.nn import MessagePassing

class Mean(MessagePassing):
    def forward(self, x, edge_index):
        return self.propagate(edge_index, x=x)

@graphimb.register.backbone("mine")
class Net(torch.nn.Module):
    def __init__(self, in_channels, out_channels):
        super().__init__()
        self.linear, self.mean = torch.nn.Linear(in_channels, out_channels), Mean("mean")

    def forward(self, x, edge_index):
        return SCALE * self.mean(self.linear(x), edge_index)

@graphimb.register.remedy("louder")
class Louder(graphimb.Remedy):
    class Settings(graphimb.Settings):
        times: float = graphimb.setting(2.0, "Times", search=graphimb.Range(1, 3))

    def weigh(self, losses, step):
        return losses * self.settings.times
"""


def test_a_notebooks_classes_and_graph_run_in_workers():
    notebook = {"__name__": "__main__", "SCALE": 1}
    exec(CELL, notebook)
    graphs = {"mine": load_graph("ba:nodes=300").to_pyg()}
    asked = {"datasets": graphs, "methods": ["mine+louder", "sgc"], "seeds": 2, "settings": {"epochs": 5}}

    async def in_a_running_loop():
        return benchmark.run(**asked, trials=2, jobs=1)

    frame = asyncio.run(in_a_running_loop())
    assert list(frame.method) == ["mine+louder"] * 2 + ["sgc"] * 2 and set(frame.status) == {"ok"}
    assert frame.balanced_accuracy.between(0, 1).all() and list(frame.seed) == [0, 1, 0, 1]
    pd.testing.assert_frame_equal(benchmark.results().drop(columns=["suite", "trials", "protocol"]), frame)

    notebook["SCALE"] = -1  # as a later cell might
    again = benchmark.run(**asked, trials=2, jobs=0)
    assert list(again.auroc == frame.auroc) == [False, False, True, True]
