import gc
import pickle
from types import SimpleNamespace

import numpy as np
import pytest
import torch

from benchmark.workers.cost import MB, Meter
from benchmark.workers.training import train
from graphimb import Backbone, SharedSettings, free_memory, register
from graphimb.data.dataset import load_graph
from graphimb.data.graph import Split
from graphimb.data.splits.draw import SplitRule
from graphimb.errors import InputError, NotApplicableError
from graphimb.methods import memory
from graphimb.methods.catalog import BACKBONES, REMEDIES
from graphimb.methods.estimators.catalog import ESTIMATORS
from graphimb.methods.memory import GB, LIMIT_VARIABLE, NotEnoughMemoryError, check_memory, least_memory
from graphimb.methods.method import Method
from graphimb.metrics import scores

GRAPH = load_graph("ba:nodes=40000")
SPLIT = SplitRule.parse("per-class:5,val_labels=5").draw(GRAPH, 0).split
WIDE = ["mlp", "gcn", "sage", "gat", "gcn:layers=3+self-training"]


def measured_peak(graph, split, method):
    gc.collect()
    meter = Meter("cpu")
    scores(
        train(graph, split, method, {"epochs": 1} if method.is_neural else {}, 0).logits(split.test),
        graph.y[split.test],
    )
    if meter.megabytes is None:
        pytest.skip("This system does not report peak memory")
    return MB * meter.megabytes


@pytest.mark.parametrize("name", [*WIDE, "sgc", "pprgo", "label-propagation"])
def test_the_bound_is_below_the_measured_peak_and_close_to_it_for_wide_networks(name):
    method = Method.parse(name)
    peak = min(measured_peak(GRAPH, SPLIT, method) for _ in range(2))  # the first fit also loads code
    bound = least_memory(GRAPH, SPLIT, method, {})
    assert bound <= peak
    assert peak < 5 * bound or name not in WIDE


def test_the_meter_sees_an_array_that_was_freed_again():
    meter = Meter("cpu")
    torch.ones(25 * MB).sum()
    if meter.megabytes is None:
        pytest.skip("This system does not report peak memory")
    assert meter.megabytes == pytest.approx(100, abs=15)


def test_pprgo_passes_on_ten_million_nodes_where_a_gcn_is_refused(monkeypatch):
    nodes = 10**7
    graph = SimpleNamespace(
        num_nodes=nodes,
        num_classes=GRAPH.num_classes,
        features=np.broadcast_to(np.float32(0), (nodes, GRAPH.num_features)),
        degree=torch.tensor(4, dtype=torch.uint8).expand(nodes),
        why_no_edges=None,
    )
    split = Split(SPLIT.train, SPLIT.val, torch.arange(nodes, dtype=torch.int32))
    monkeypatch.setenv(LIMIT_VARIABLE, "4")
    check_memory(graph, split, Method.parse("pprgo+renode"), {})
    with pytest.raises(NotEnoughMemoryError, match="pprgo"):
        check_memory(graph, split, Method.parse("gcn+renode"), {})


@pytest.mark.parametrize("name", [*BACKBONES, *ESTIMATORS, *(f"gcn+{remedy}" for remedy in REMEDIES)])
def test_every_method_is_refused_under_a_tiny_limit_and_passes_under_a_large_one(name, monkeypatch):
    monkeypatch.setenv(LIMIT_VARIABLE, "1")
    check_memory(GRAPH, SPLIT, Method.parse(name), {})
    monkeypatch.setenv(LIMIT_VARIABLE, "0.0001")
    with pytest.raises(NotEnoughMemoryError):
        check_memory(GRAPH, SPLIT, Method.parse(name), {})


def test_the_names_of_a_plugins_own_settings_have_no_effect():
    class Plain(Backbone):
        def forward(self, scope):
            raise NotImplementedError

    class Named(Plain):
        class Settings(SharedSettings):
            residual: str = "sum"
            heads: str = "many"
            steps: float = 1e9

    register.backbone("plain")(Plain)
    register.backbone("named")(Named)
    plain, named = (least_memory(GRAPH, SPLIT, Method.parse(name), {}) for name in ("plain", "named"))
    assert plain == named > 4 * 128 * len(SPLIT.test)


def test_a_refusal_gives_both_figures_and_keeps_its_type_on_the_way_from_a_worker(monkeypatch):
    monkeypatch.delenv(LIMIT_VARIABLE, raising=False)
    monkeypatch.setattr(free_memory.psutil, "virtual_memory", lambda: SimpleNamespace(available=0.2 * GB))
    with pytest.raises(
        NotApplicableError, match=r"at least 1\.3\d GB.* 0\.2 GB \(the memory that is free"
    ) as refusal:
        check_memory(GRAPH, SPLIT, Method.parse("gcn"), {"width": 8192})
    assert isinstance(pickle.loads(pickle.dumps(refusal.value)), MemoryError)
    check_memory(GRAPH, SPLIT, Method.parse("gcn"), {"width": 32})


@pytest.mark.parametrize("text", ["lots", "0", "-1", "nan"])
def test_a_bad_limit_is_refused(monkeypatch, text):
    monkeypatch.setenv(LIMIT_VARIABLE, text)
    with pytest.raises(InputError, match=LIMIT_VARIABLE):
        memory.memory_limit()


@pytest.mark.parametrize(
    ("line", "folder", "limit", "used"),
    [
        ("0::/job/step", "job", "memory.max", "anon"),
        ("4:memory:/hidden", "memory", "memory.limit_in_bytes", "total_rss"),
    ],
)
def test_the_limit_of_a_container_or_a_job_counts(tmp_path, monkeypatch, line, folder, limit, used):
    monkeypatch.setattr(free_memory, "GROUPS", tmp_path)
    monkeypatch.setattr(free_memory, "OWN_GROUPS", tmp_path / "own")
    (tmp_path / "own").write_text(f"1:cpu:/\n{line}\n")
    for group, most in ((tmp_path / folder, "1000"), (tmp_path / folder / "step", "max")):
        group.mkdir()
        (group / limit).write_text(most)
        (group / "memory.stat").write_text(f"file 600\n{used} 300\n")
    assert free_memory.free_memory() == 700


def test_a_fit_on_a_gpu_is_limited_by_the_memory_of_the_gpu(monkeypatch):
    monkeypatch.delenv(LIMIT_VARIABLE, raising=False)
    for name, value in {
        "mem_get_info": (GB / 4, 9 * GB),
        "memory_reserved": GB,
        "memory_allocated": GB / 2,
    }.items():
        monkeypatch.setattr(f"torch.cuda.{name}", lambda _, value=value: value)
    with pytest.raises(NotApplicableError, match=r"0\.75 GB .* on cuda:1"):
        check_memory(GRAPH, SPLIT, Method.parse("gcn"), {"width": 8192}, "cuda:1")
