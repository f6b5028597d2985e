"""The rules that every method must keep, whether it is built in or comes from a plugin."""

import math
import pickle
import random
import traceback
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Literal, NamedTuple

import cloudpickle
import torch
from lightning import Callback, LightningModule, Trainer
from torch import Tensor
from torch.optim.lr_scheduler import ReduceLROnPlateau

from benchmark.checks.edge_cases import Case, edge_cases, ordinary
from benchmark.workers.training import Trained, checked_logits, train
from graphimb.errors import NotApplicableError
from graphimb.methods.lightning.classifier import NodeClassifier
from graphimb.methods.method import Method, with_backbone
from graphimb.nn.pyg import ChangedInputError
from graphimb.plugins.loading import load_plugins, plugin_files
from graphimb.settings import Range, Search

# A fit in a check is cut to these lengths. They are longer than the warm-up of every built-in remedy.
SHORT = {"epochs": 30, "pretrain_epochs": 30, "patience": 0, "upl.rounds": 2, "unreal.rounds": 2}
SMALL = {"width": 16}
RANDOM_POINTS = 3


class Finding(NamedTuple):
    """A method may refuse a graph or settings by raising `NotApplicableError`. That is no failure."""

    rule: str
    status: Literal["ok", "refused", "FAILED"]
    detail: str = ""


def check(method: str, plugins: Sequence[str | Path] = ()) -> None:
    """Check that a method keeps the contract, with short fits on small graphs. Use it in a test.

    Args:
        method: a name, such as `gcn+tam`. A remedy alone is checked with `gcn`.
        plugins: the plugin files to load first.

    Raises:
        AssertionError: if the method breaks a rule. The message names each broken rule.

    Example:
        ```python
        import benchmark

        benchmark.check("label-propagation")
        ```
    """
    __tracebackhide__ = True  # pytest then points at the caller
    load_plugins(plugins)
    failures = [
        f"{each.name}: {finding.rule}: {finding.detail}"
        for each in methods_of(method)
        for finding in findings(each)
        if finding.status == "FAILED"
    ]
    if failures:
        raise AssertionError("\n".join(failures))


def methods_of(name: str) -> list[Method]:
    methods = [Method.parse(with_backbone(name))]
    for each in methods:
        each.settings({})
    return methods


def findings(method: Method) -> Iterator[Finding]:
    rules: dict[str, Callable[[], object]] = {
        "leaves its input unchanged": partial(_unchanged_input, method),
        "is repeatable": partial(_repeatable, method),
        "does not depend on the labels that it is not given": partial(_blind, method),
        "gives a node the same logits whichever others are asked for": partial(_consistent, method),
        "gives the same logits after it is pickled": partial(_picklable, method),
        "trains for all of its epochs": partial(_full_length, method),
        "is valid over its search space": partial(_search_space, method),
        **{f"is finite with {name}": partial(_logits, method, case) for name, case in edge_cases().items()},
    }
    threads = torch.get_num_threads()
    for rule, verify in rules.items():
        torch.set_num_threads(1)
        try:
            verify()
            finding = Finding(rule, "ok")
        except NotApplicableError as error:
            finding = Finding(rule, "refused", str(error))
        except (_BreachError, ChangedInputError, FloatingPointError) as error:
            finding = Finding(rule, "FAILED", str(error))
        except Exception as error:
            finding = Finding(rule, "FAILED", f"{type(error).__name__}: {error}{_place(error)}")
        torch.set_num_threads(threads)
        yield finding


def _place(error: Exception) -> str:
    """The last line of a plugin that the error passed through, if there is one."""
    files = {str(file) for file in plugin_files()}
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in files]
    return "".join(
        f" ({Path(last.filename).name}, line {last.lineno}, in {last.name})" for last in frames[-1:]
    )


class _BreachError(Exception):
    pass


class _LastEpoch(Callback):
    """Keeps the logits of the last epoch. The best epoch may depend on the validation labels."""

    def __init__(self, nodes: Tensor) -> None:
        self.nodes, self.logits, self.follows_validation = nodes, torch.empty(0), False

    def on_before_backward(self, trainer: Trainer, module: LightningModule, loss: Tensor) -> None:
        if not loss.isfinite():
            raise FloatingPointError("The training loss is NaN or infinite.")

    @torch.no_grad()
    def on_train_end(self, trainer: Trainer, module: Any) -> None:
        self.logits = module.eval().graphimb_logits(self.nodes).cpu()
        self.follows_validation = any(
            isinstance(config.scheduler, ReduceLROnPlateau) for config in trainer.lr_scheduler_configs
        ) or bool(trainer.early_stopping_callbacks)
        trained = {
            id(each)
            for optimizer in trainer.optimizers
            for group in optimizer.param_groups
            for each in group["params"]
        }
        if isinstance(module, NodeClassifier):
            for name, parameter in module.network.named_parameters():
                if id(parameter) not in trained:
                    raise _BreachError(f"{name} was created too late to be trained. Create it in `__init__`.")


class _Outcome(NamedTuple):
    """The logits of every node: of the fitted method, and of the last epoch if the method has epochs.

    `follows_validation` tells whether validation scores may have changed even the last logits.
    """

    trained: Trained
    logits: Tensor
    last_logits: Tensor
    follows_validation: bool


def _fit(method: Method, case: Case, settings: dict[str, Any]) -> _Outcome:
    last = _LastEpoch(nodes := torch.arange(case.graph.num_nodes))
    values = {name: value for name, value in (SHORT | settings).items() if name in method.fields}
    trained = train(*case, method, values, seed=0, callbacks=(last,))
    logits = checked_logits(trained.estimator, nodes, case.graph)
    if not method.is_neural:
        return _Outcome(trained, logits, logits, follows_validation=True)
    if not last.logits.isfinite().all():
        raise _BreachError("Some logits are NaN or infinite after the last epoch.")
    return _Outcome(trained, logits, last.logits, last.follows_validation)


def _logits(method: Method, case: Case) -> Tensor:
    return _fit(method, deepcopy(case), SMALL).last_logits


def _unchanged_input(method: Method) -> None:
    case = ordinary()
    _fit(method, case, SMALL | {"feature_norm": "none"})  # a normalised copy would hide the write
    if replace(case.graph).fingerprint != ordinary().graph.fingerprint:
        raise _BreachError("It wrote to the graph's features or edges.")


def _repeatable(method: Method) -> None:
    if not torch.equal(_logits(method, ordinary()), _logits(method, ordinary())):
        raise _BreachError(
            "Two fits with one seed differ. Draw random numbers from the global state of PyTorch, NumPy or "
            "`random`, which is seeded for you, and keep nothing from one fit to the next."
        )


def _blind(method: Method) -> None:
    graph, split = ordinary()
    first = _fit(method, ordinary(), SMALL)
    may_use_validation = method.backbone.trains_on_validation or first.follows_validation
    seen = torch.cat([split.train, split.val]) if may_use_validation else split.train
    labels = (graph.y + 1) % graph.num_classes
    labels[seen] = graph.y[seen]
    if not torch.equal(first.last_logits, _logits(method, Case(replace(graph, y=labels), split))):
        if not torch.equal(first.last_logits, _logits(method, ordinary())):
            raise NotApplicableError("This rule cannot be tested until the method is repeatable.")
        raise _BreachError("Its logits change when those labels change.")


def _consistent(method: Method) -> None:
    some, outcome = torch.tensor([41, 3, 77, 20]), _fit(method, ordinary(), SMALL)
    if not torch.allclose(outcome.logits[some], outcome.trained.logits(some), rtol=1e-3, atol=1e-3):
        raise _BreachError(
            "The logits differ. Is dropout, or another random step, left on in evaluation mode?"
        )


def _picklable(method: Method) -> None:
    outcome = _fit(method, ordinary(), SMALL)
    nodes, loaded = torch.arange(len(outcome.logits)), pickle.loads(cloudpickle.dumps(outcome.trained))
    if not torch.equal(outcome.trained.logits(nodes), outcome.logits):
        raise NotApplicableError("This rule cannot be tested until its logits stay the same between calls.")
    if not torch.allclose(loaded.logits(nodes), outcome.logits, rtol=1e-4, atol=1e-4):
        raise _BreachError("The logits of the loaded copy differ.")


def _full_length(method: Method) -> None:
    """A remedy may start late, and the other rules stop early."""
    _fit(method, ordinary(), SMALL | {"epochs": method.settings({}).get("epochs")})


def _search_space(method: Method) -> None:
    for settings in search_points({n: s for n, s in method.search_space.items() if n not in method.pinned}):
        try:
            _fit(method, ordinary(), settings)
        except Exception as error:
            if isinstance(error, NotApplicableError) and _refuses_its_defaults(method):
                raise
            listed = ", ".join(f"{name}={value}" for name, value in settings.items())
            raise _BreachError(f"{type(error).__name__}: {error}{_place(error)} (at {listed})") from error


def _refuses_its_defaults(method: Method) -> bool:
    try:
        _fit(method, ordinary(), SMALL)
    except NotApplicableError:
        return True
    return False


def search_points(space: dict[str, Search]) -> Iterator[dict[str, Any]]:
    """Every choice and both ends of every range at least once, and then random mixtures of them."""
    values = {name: [s.low, s.high] if isinstance(s, Range) else s for name, s in space.items()}
    for turn in range(max(map(len, values.values()), default=0)):
        yield {name: each[turn % len(each)] for name, each in values.items()}
    rng = random.Random(0)
    for _ in range(min(RANDOM_POINTS, math.prod(map(len, values.values())))):
        yield {name: rng.choice(each) for name, each in values.items()}
