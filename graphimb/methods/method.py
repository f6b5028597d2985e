"""A method's name, such as `gcn+renode+reweight`, and its hyperparameters."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import Any

from graphimb.data.graph import Graph
from graphimb.errors import InputError, NotApplicableError, unknown_name
from graphimb.methods.aliases import ALIASES
from graphimb.methods.catalog import BACKBONES, REMEDIES
from graphimb.methods.estimator import Estimator
from graphimb.methods.estimators.catalog import ESTIMATORS
from graphimb.methods.network import Network
from graphimb.methods.remedy import Remedy
from graphimb.methods.staged_network import StagedNetwork
from graphimb.methods.stages import StagedRemedy
from graphimb.names import Part, join_parts, parse_parts
from graphimb.nn.backbone import Backbone
from graphimb.settings import Range, Search, Settings
from graphimb.source_edits import version_suffix

# Hooks that replace a part of training, so that only one remedy of a method may define each.
EXCLUSIVE_HOOKS = {"loss": "supply the loss", "training_pass": "make the training pass"}


@dataclass(frozen=True)
class Method:
    """A model with any number of remedies. A remedy's settings have names such as `focal.gamma`.

    The model is a `Backbone`, an `Estimator`, or a plugin's LightningModule. Only a backbone takes remedies.

    Attributes:
        pinned: the settings that the name itself gives, as in `gcn:layers=3+focal:gamma=1`.
        unregistered: the model's class, if its name is in no registry.
    """

    name: str
    backbone_name: str
    remedy_names: tuple[str, ...]
    pinned: Mapping[str, str]
    unregistered: type[Backbone] | None = None

    @classmethod
    def parse(cls, text: str, unregistered: type[Backbone] | None = None) -> Method:
        """Read a name. The remedies may come in any order. Parts that cannot combine raise `InputError`."""
        first, *remedies = _without_alias(parse_parts(text))
        _check_parts(first.name, [part.name for part in remedies], unregistered)
        remedies.sort(key=lambda part: list(REMEDIES).index(part.name))
        parts, pinned = [], dict[str, str]()
        for part in (first, *remedies):
            options = sorted(part.options().items())
            parts.append(Part(part.name, ",".join(f"{key}={value}" for key, value in options)))
            pinned |= {key if part is first else f"{part.name}.{key}": value for key, value in options}
        return cls(join_parts(parts), first.name, tuple(part.name for part in remedies), pinned, unregistered)

    @property
    def backbone(self) -> Any:
        """The model's class. It has the attributes `Settings`, `version` and `trains_on_validation`."""
        return self.unregistered or _model_class(self.backbone_name)

    @property
    def is_neural(self) -> bool:
        """Whether Lightning trains it."""
        return not issubclass(self.backbone, Estimator)

    @property
    def remedies(self) -> dict[str, type[Remedy]]:
        return {name: REMEDIES[name] for name in self.remedy_names}

    @property
    def version(self) -> str:
        """The versions of its parts, joined by dots. They include hashes of plugins and of edited source."""
        parts: dict[str, Any] = {self.backbone_name: self.backbone, **self.remedies}
        plugins = _plugins()
        return ".".join(
            f"{part.version}-{plugins[name].code[:12]}{version_suffix()}"
            if name in plugins
            else f"{part.version}{version_suffix(part)}"
            for name, part in parts.items()
        )

    @property
    def has_plugin(self) -> bool:
        return bool(_plugins().keys() & {self.backbone_name, *self.remedy_names})

    @property
    def fields(self) -> dict[str, Any]:
        """The declaration of each setting, by name."""
        return {
            prefix + name: field
            for prefix, group in self._groups.items()
            for name, field in group.model_fields.items()
        }

    @cached_property
    def search_space(self) -> dict[str, Search]:
        """What tuning may try for each setting, if no setting is fixed."""
        return self.search_space_with({})

    def search_space_with(self, fixed: Mapping[str, object]) -> dict[str, Search]:
        """The search space without the choices that the method would refuse, given the `fixed` settings.

        The entries of the fixed and pinned settings are as they were declared. Tuning does not use them.
        """
        space = {
            prefix + name: search
            for prefix, group in self._groups.items()
            for name, search in group.search_space().items()
        }
        for name, search in space.items():
            if not (isinstance(search, Range) or name in fixed or name in self.pinned):
                space[name] = [each for each in search if self._accepts({**fixed, name: each})] or search
        return space

    def settings(self, values: Mapping[str, object]) -> dict[str, Any]:
        """Every setting: the checked and typed `values`, and the defaults for the others."""
        return _flat(self._parse(values))

    def joined(self, *given: Mapping[str, object] | None) -> dict[str, object]:
        """Join settings that a user gives beside the name. The name must not give them too."""
        values = {name: value for each in given for name, value in (each or {}).items()}
        for name in sorted(values.keys() & self.pinned.keys()):
            raise InputError(
                f"The setting {name} is given twice: in the name {self.name}, and as an argument."
            )
        return values

    def used_settings(self, values: Mapping[str, object]) -> dict[str, Any]:
        """Like `settings`, after the remedies have made their changes to the backbone's settings."""
        return _flat(self._resolve(values))

    def build(
        self,
        graph: Graph,
        values: Mapping[str, object] | None = None,
        make_backbone: Callable[[Graph, Any], Backbone] | None = None,
    ) -> Network:
        """The untrained backbone with its remedies. All labels of `graph` are for training."""
        for_backbone, *for_remedies = self._resolve(values or {}).values()
        remedies = list(zip(self.remedies.values(), for_remedies, strict=True))
        graph = before_remedies = self.backbone.rewrite(graph, for_backbone)
        for remedy, settings in remedies:
            graph = remedy.rewrite(graph, settings)
        backbone = (make_backbone or self.backbone)(graph, for_backbone)
        if graph is not before_remedies and not backbone.follows_rewiring:
            raise NotApplicableError(
                f"A remedy rewires edges that {self.backbone_name} does not read on this graph."
            )
        network = (
            StagedNetwork if any(issubclass(remedy, StagedRemedy) for remedy, _ in remedies) else Network
        )
        return network(graph, backbone, [remedy(graph, settings) for remedy, settings in remedies])

    @property
    def _groups(self) -> dict[str, type[Settings]]:
        """The `Settings` class of each part, by the prefix of its settings' names."""
        groups, remedies = {"": self.backbone.Settings}, self.remedies
        for name, remedy in remedies.items():
            roles = frozenset(role for other in remedies.keys() - {name} for role in remedies[other].roles)
            groups[f"{name}."] = remedy.settings_with(roles)
        return groups

    def _parse(self, values: Mapping[str, object]) -> dict[str, Settings]:
        values = {**values, **self.pinned}
        for name in values.keys() - self.fields.keys():
            raise unknown_name(f"setting of {self.name}", name, self.fields)
        return {
            prefix: group.parse(
                {name: values[prefix + name] for name in group.model_fields if prefix + name in values},
                owner=prefix[:-1] or self.backbone_name,
            )
            for prefix, group in self._groups.items()
        }

    def _resolve(self, values: Mapping[str, object]) -> dict[str, Settings]:
        groups = self._parse(values)
        for name, remedy in self.remedies.items():
            if changes := remedy.backbone_settings(groups[""], groups[f"{name}."]):
                groups[""] = groups[""].parse(dict(groups[""]) | changes, owner=self.backbone_name)
        return groups

    def _accepts(self, values: Mapping[str, object]) -> bool:
        try:
            self._resolve(values)
        except InputError:
            return False
        return True


def with_backbone(text: str) -> str:
    """Turn `tam` into `gcn+tam`, for a command that looks at one method."""
    return f"gcn+{text}" if parse_parts(text)[0].name in REMEDIES else text


def _without_alias(parts: list[Part]) -> list[Part]:
    """An alias becomes its parts, and its options go to the backbone. A plugin keeps its own name."""
    aliases = {name: entry.target for name, entry in ALIASES.entries.items() if name not in _plugins()}
    first, *remedies = parts
    for name in aliases.keys() & {part.name for part in remedies}:
        raise InputError(f"{name} stands for {aliases[name]}, which has a backbone. So it must come first.")
    backbone, *included = parse_parts(aliases[first.name]) if first.name in aliases else [first]
    return [Part(backbone.name, first.option_text), *included, *remedies]


def _flat(groups: dict[str, Settings]) -> dict[str, Any]:
    return {prefix + name: value for prefix, group in groups.items() for name, value in group}


def _plugins() -> dict[str, Any]:
    return BACKBONES.added | ESTIMATORS.added | REMEDIES.added


def _model_class(name: str) -> Any:
    for registry in (BACKBONES, ESTIMATORS):
        if name in registry:
            return registry[name]
    raise unknown_name("backbone", name, [*BACKBONES, *ESTIMATORS, *ALIASES])


def _check_parts(first: str, remedies: list[str], unregistered: type[Backbone] | None) -> None:
    if first in REMEDIES:
        raise InputError(f"{first} is a remedy. A method starts with a backbone, as in gcn+{first}.")
    model = unregistered or _model_class(first)
    for name in remedies:
        if name in BACKBONES or name in ESTIMATORS:
            raise InputError(f"A method has one backbone or estimator, but {first} and {name} are two.")
        if issubclass(model, Estimator):
            raise InputError(
                f"{first} is an estimator. The remedy {name} needs a neural backbone, such as gcn."
            )
        if not issubclass(model, Backbone):
            raise InputError(f"{first} has its own training step, which {name} cannot change.")
        if REMEDIES[name].augment is not Remedy.augment and not model.follows_edits:
            raise InputError(f"{name} changes the graph in each epoch, which {first} cannot follow.")
        if objection := REMEDIES[name].objection(model):
            raise InputError(f"{name} cannot combine with {first}: {objection}.")
    for one, other in combinations(remedies, 2):
        if one == other:
            raise InputError(f"The remedy {one} is named twice.")
        pair = REMEDIES[one], REMEDIES[other]
        shared = sorted(pair[0].roles & pair[1].roles) + [
            role
            for hook, role in EXCLUSIVE_HOOKS.items()
            if all(getattr(each, hook) is not getattr(Remedy, hook) for each in pair)
        ]
        if shared:
            raise InputError(f"{one} and {other} cannot combine: both {shared[0]}.")
