"""The methods in a user's own Lightning Trainer."""

import io
import random
import warnings
from itertools import islice
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import torch
from lightning import Callback, LightningModule, Trainer
from lightning.pytorch.callbacks import EarlyStopping, ModelCheckpoint
from lightning.pytorch.loggers import CSVLogger
from sklearn.metrics import balanced_accuracy_score
from torch import nn
from torch.nn.functional import cross_entropy
from torch.utils.data import DataLoader, TensorDataset
from torch_geometric.loader import DataLoader as PygLoader
from torch_geometric.nn import GCNConv

import benchmark
import graphimb
from benchmark.checks.contract import findings
from graphimb import GraphDataModule, InputError, build, register
from graphimb.methods.catalog import BACKBONES, REMEDIES
from graphimb.methods.fitting import fit
from graphimb.methods.method import Method
from graphimb.seeding import seed_everything
from tests.graphs import brief

DATA = GraphDataModule.from_dataset("multiplex:nodes=120", "per-class:6,val_labels=6+step:3")
EVERY_NODE = torch.arange(120)
EARLY = {"tam": ":warmup=2", "graphsha": ":warmup=2", "self-training": ":warmup=2,refresh=4"}
METHODS = [
    *(
        name + ":pretrain_epochs=2" * ("pretrain_epochs" in BACKBONES[name].Settings.model_fields)
        for name in BACKBONES
    ),
    *(f"gcn+{brief(name)}{EARLY.get(name, '')}" for name in REMEDIES),
    "ognn:fusion_every=2+oversample+pc-softmax",
    "pyg+dropedge",
    "module",
]


class Pyg(nn.Module):
    def __init__(self, in_channels, out_channels, method="sum", residual="sum"):
        super().__init__()
        self.layer = GCNConv(in_channels, out_channels, cached=True)

    def forward(self, x, edge_index):
        return self.layer(nn.functional.dropout(x, training=self.training), edge_index)


class Module(Pyg, LightningModule):
    def __init__(self, in_channels, out_channels, learning_rate=0.05):
        super().__init__(in_channels, out_channels)
        self.save_hyperparameters()

    def training_step(self, data):
        return cross_entropy(self(data.x, data.edge_index)[data.train_mask], data.y[data.train_mask])

    def configure_optimizers(self):
        return torch.optim.Adam(self.parameters(), self.hparams.learning_rate)


@pytest.fixture(autouse=True)
def plugins(no_plugins_left, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    warnings.filterwarnings("ignore", module="lightning")
    register.backbone("pyg")(Pyg)
    register.backbone("module")(Module)


def trainer_for(epochs, **options):
    quiet = {"logger": False, "enable_progress_bar": False, "enable_model_summary": False}
    quiet["enable_checkpointing"] = "callbacks" in options
    return Trainer(max_epochs=epochs, accelerator="cpu", **quiet | options)


def built(name, **settings):
    seed_everything(0)
    return build(name, DATA, width=8, **settings)


@torch.no_grad()
def logits_of(model):
    return model.eval().graphimb_logits(EVERY_NODE)


@pytest.mark.parametrize("name", METHODS)
def test_resumed_training_equals_the_fast_path_and_reloads(name):
    class Last(Callback):
        def on_train_end(self, trainer, model):
            self.logits = logits_of(model)

    method, last = Method.parse(name), Last()
    fit(method, DATA.graph, graphimb.Validation(*DATA.val), {"width": 8, "epochs": 6}, callbacks=[last])

    (first := trainer_for(3)).fit(built(name), DATA)
    first.save_checkpoint("half.ckpt")
    torch.manual_seed(1)
    (second := trainer_for(6)).fit(model := build(name, DATA, width=8), DATA, ckpt_path="half.ckpt")
    torch.testing.assert_close(logits_of(model), last.logits, rtol=0, atol=0)

    second.save_checkpoint("whole.ckpt")
    loaded = type(model).load_from_checkpoint("whole.ckpt", data=DATA)
    assert torch.equal(trainer_for(1).predict(loaded, DATA)[0], last.logits)
    torch.save(model, file := io.BytesIO())
    assert torch.equal(logits_of(torch.load(io.BytesIO(file.getvalue()), weights_only=False)), last.logits)


@pytest.mark.parametrize("name", ["gcn+balanced-softmax+tam", "module"])
def test_it_logs_stops_early_and_tests_its_best_checkpoint(name):
    watched = {"monitor": "val_balanced_accuracy", "mode": "max"}
    callbacks = [EarlyStopping(**watched), best := ModelCheckpoint(**watched)]
    trainer, model = trainer_for(200, logger=CSVLogger("logs"), callbacks=callbacks), built(name)
    trainer.fit(model, DATA)
    logged = pd.read_csv("logs/lightning_logs/version_0/metrics.csv").dropna(subset="val_loss")
    assert logged.epoch.tolist() == list(range(trainer.current_epoch)) and 3 < trainer.current_epoch < 200
    assert logged.val_balanced_accuracy.max() == pytest.approx(float(best.best_model_score))
    assert (model.hparams["method"], model.hparams["width"]) == (name, 8)

    (scores,) = trainer.test(model, DATA, ckpt_path="best", verbose=False)
    loaded = type(model).load_from_checkpoint(best.best_model_path, data=DATA)
    expected = balanced_accuracy_score(DATA.test.labels, logits_of(loaded)[DATA.test.ids].argmax(1))
    assert scores["test_balanced_accuracy"] == pytest.approx(expected)
    in_batches = DataLoader(TensorDataset(*DATA.test), batch_size=7)
    assert trainer.test(loaded, in_batches, verbose=False)[0] == pytest.approx(scores, abs=1e-5)


@pytest.mark.parametrize("name", ["sgc", "module"])
def test_a_users_batch_is_honoured(name, monkeypatch):
    monkeypatch.setattr(nn.functional, "dropout", lambda x, **_: x)
    losses, model = [], built(name, lr=1e-30)

    class Losses(Callback):
        def on_before_backward(self, trainer, model, loss):
            losses.append(loss.item())

    batches = DataLoader(TensorDataset(*DATA.train), batch_size=5)
    trainer_for(1, callbacks=[Losses()]).fit(model, batches)
    assert losses == pytest.approx([cross_entropy(logits_of(model)[ids], y).item() for ids, y in batches])


def test_the_batches_of_an_epoch_count_each_synthetic_node_once():
    network = built("sgc+oversample").network
    parts = torch.arange(len(DATA.train.ids)).split(5)
    mean = sum(len(part) * network.loss(0, part) for part in parts) / len(DATA.train.ids)
    torch.testing.assert_close(mean, network.loss(0))


@pytest.mark.parametrize("name", ["gcn", "module"])
@pytest.mark.parametrize(
    ("loader", "words"),
    [
        (DataLoader(TensorDataset(*DATA.val)), "not among the training labels"),
        (DataLoader(TensorDataset(DATA.train.ids, 2 - DATA.train.labels)), "not among the training labels"),
        (DataLoader([500]), "ids from 0 to 119"),
        (PygLoader([DATA.graph.to_pyg()]), "already holds its graph"),
        (
            GraphDataModule.from_dataset("multiplex:nodes=120", "per-class:6", seed=1),
            "another graph or other training",
        ),
    ],
)
def test_a_batch_that_cannot_be_honoured_is_refused(name, loader, words):
    with pytest.raises(InputError, match=words):
        trainer_for(1).fit(built(name), loader)


def test_resuming_is_exact_with_every_random_state_and_a_lazy_layer():
    @register.remedy("late")
    class Late(graphimb.Remedy):
        def attach(self, backbone):
            self.head = nn.LazyLinear(2)

        def extra_loss(self, step):
            scale = np.random.rand() + random.random()  # noqa: NPY002
            return scale * self.head(step.hidden).square().mean() if step.epoch >= 3 else None

    trainer_for(5).fit(whole := built("gcn+late"), DATA)
    (first := trainer_for(2)).fit(built("gcn+late"), DATA)
    first.save_checkpoint("early.ckpt")
    trainer_for(5).fit(resumed := built("gcn+late"), DATA, ckpt_path="early.ckpt")
    assert torch.equal(logits_of(resumed), logits_of(whole))
    other_split = GraphDataModule.from_dataset("multiplex:nodes=120", "per-class:6", seed=1)
    with pytest.warns(UserWarning, match="scores will be too high"):
        graphimb.NodeClassifier.load_from_checkpoint("early.ckpt", data=other_split)


def test_a_learning_rate_from_the_tuner_is_used():
    model = built("gcn")
    with torch.inference_mode():
        model(DATA.train.ids.tolist())
    model.hparams["lr"] = 0.123
    (trainer := trainer_for(1)).fit(model, DATA)
    assert trainer.optimizers[0].param_groups[0]["lr"] == 0.123


def test_what_would_be_ignored_is_refused():
    with pytest.raises(InputError, match="32 bits"):
        trainer_for(1, precision="bf16-mixed").fit(built("gcn"), DATA)
    with pytest.raises(InputError, match="width is given twice"):
        built("gcn:width=4")


def test_a_plugin_keeps_its_own_names_and_modes_and_may_step_a_scheduler_itself():
    @register.backbone("manual")
    class Manual(Module):
        def __init__(self, in_channels, out_channels):
            super().__init__(in_channels, out_channels)
            self.automatic_optimization, self.connect, self._inputs = False, nn.Dropout().eval(), 3

        def training_step(self, data):
            assert not self.connect.training and self.layer.training and self._inputs == 3
            self.optimizers().zero_grad()
            self.manual_backward(super().training_step(data))
            self.optimizers().step()

        def on_train_epoch_end(self):
            self.lr_schedulers().step(-self.trainer.callback_metrics["val_macro_f1"])

        def configure_optimizers(self):
            optimizer = super().configure_optimizers()
            return [optimizer], [torch.optim.lr_scheduler.ReduceLROnPlateau(optimizer, patience=0)]

    assert graphimb.fit("manual", DATA, epochs=3).epochs == 3
    assert {finding.status for finding in islice(findings(Method.parse("manual")), 3)} == {"ok"}


def test_an_estimator_is_no_lightning_module():
    with pytest.raises(InputError, match=r"Use graphimb\.fit"):
        build("label-propagation", DATA)


def test_a_plugin_can_lower_its_learning_rate_on_a_validation_metric():
    rates = []

    @register.backbone("plateau")
    class Plateau(Module):
        def on_train_epoch_start(self):
            rates.append(self.optimizers().param_groups[0]["lr"])

        def configure_optimizers(self):
            optimizer = torch.optim.SGD(self.parameters(), 2.0**-100)  # so the score never improves
            scheduler = torch.optim.lr_scheduler.ReduceLROnPlateau(optimizer, "max", 0.5, patience=1, eps=0)
            return {
                "optimizer": optimizer,
                "lr_scheduler": {"scheduler": scheduler, "monitor": "val_macro_f1"},
            }

    graphimb.fit("plateau", DATA, epochs=6)
    trainer_for(6).fit(built("plateau"), DATA)
    assert [rate * 2.0**100 for rate in rates] == [1, 1, 1, 0.5, 0.5, 0.25] * 2


@pytest.mark.parametrize("declared", [False, True])
def test_a_plugin_gets_validation_labels_only_if_it_declares_that(declared):
    seen = []

    @register.backbone("peeks")
    class Peeks(Module):
        trains_on_validation = declared

        def training_step(self, data):
            seen.append(int((data.y >= 0).sum()))
            assert not len(self.trainer.datamodule.test.ids)
            ((ids, labels),) = self.trainer.datamodule.val_dataloader()
            assert torch.equal(data.val_mask.nonzero().ravel(), ids)
            return cross_entropy(self(data.x, data.edge_index)[ids], labels)

    (cell,) = benchmark.run(
        datasets="hnm", methods="peeks", seeds=1, settings={"epochs": 1}, jobs=0
    ).itertuples()
    assert (cell.status, seen) == (("ok", [150]) if declared else ("failed", [60]))
    assert "trains_on_validation = True" in cell.reason or declared
    assert ("trains on validation labels" in Path("results/leaderboard.md").read_text("utf-8")) == declared
