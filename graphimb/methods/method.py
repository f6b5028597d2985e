"""A method's name, such as `gcn+renode+reweight`, and its settings."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from graphimb.data.graph import Graph
from graphimb.errors import InputError, NotApplicableError, unknown_name
from graphimb.methods.catalog import BACKBONES, REMEDIES
from graphimb.methods.remedy import Remedy
from graphimb.names import normal_name, parse_options
from graphimb.nn.backbone import Backbone
from graphimb.settings import Search, Settings

if TYPE_CHECKING:
    from graphimb.data.datamodule import Nodes
    from graphimb.methods.lightning.classifier import NodeClassifier


@dataclass(frozen=True)
class Method:
    """A backbone with any number of remedies. A remedy's settings are named as in `focal.gamma`.

    `pinned` are the settings that the name itself gives, as in `gcn:layers=3+focal:gamma=1`.
    """

    name: str
    backbone_name: str
    remedy_names: tuple[str, ...]
    pinned: Mapping[str, str]
    unregistered: type[Backbone] | None = None  # the backbone, where its name is in no registry

    @classmethod
    def parse(cls, text: str, unregistered: type[Backbone] | None = None) -> Method:
        """Remedies may come in any order; a pair that cannot combine is refused with the reason."""
        parts = [part.partition(":") for part in text.lower().split("+")]
        backbone, *remedies = (normal_name(name) for name, _, _ in parts)
        _check_parts(backbone, remedies, unregistered)
        options = {normal_name(name): parse_options(options) for name, _, options in parts}
        remedies.sort(key=list(REMEDIES).index)
        names, pinned = [], dict[str, str]()
        for name in (backbone, *remedies):
            listed = ",".join(f"{key}={value}" for key, value in sorted(options[name].items()))
            names.append(f"{name}:{listed}" if listed else name)
            prefix = "" if name == backbone else f"{name}."
            pinned |= {prefix + key: value for key, value in options[name].items()}
        return cls("+".join(names), backbone, tuple(remedies), pinned, unregistered)

    @property
    def backbone(self) -> type[Backbone]:
        return self.unregistered or BACKBONES[self.backbone_name]

    @property
    def remedies(self) -> dict[str, type[Remedy]]:
        return {name: REMEDIES[name] for name in self.remedy_names}

    @property
    def version(self) -> str:
        """Each part's, joined by dots. A plugin's includes the hash of its code."""
        parts: dict[str, Any] = {self.backbone_name: self.backbone, **self.remedies}
        plugins = BACKBONES.added | REMEDIES.added
        return ".".join(
            f"{part.version}-{plugins[name].code[:12]}" if name in plugins else str(part.version)
            for name, part in parts.items()
        )

    @property
    def has_plugin(self) -> bool:
        return self.backbone_name in BACKBONES.added or bool(REMEDIES.added.keys() & self.remedy_names)

    @property
    def _groups(self) -> dict[str, type[Settings]]:
        """Each part's settings, by the prefix of their names."""
        return {"": self.backbone.Settings} | {
            f"{name}.": part.Settings for name, part in self.remedies.items()
        }

    @property
    def fields(self) -> dict[str, Any]:
        """Each setting's declaration, by name."""
        return {
            prefix + name: field
            for prefix, group in self._groups.items()
            for name, field in group.model_fields.items()
        }

    @property
    def search_space(self) -> dict[str, Search]:
        return {
            prefix + name: search
            for prefix, group in self._groups.items()
            for name, search in group.search_space().items()
        }

    def settings(self, values: Mapping[str, object]) -> dict[str, Any]:
        """Every setting: `values`, checked and typed, and the defaults for the rest."""
        return {
            prefix + name: value for prefix, group in self._parse(values).items() for name, value in group
        }

    def build(
        self, graph: Graph, values: Mapping[str, object] | None = None, validation: Nodes | None = None
    ) -> NodeClassifier:
        """An untrained LightningModule for `graph`, all of whose labels are for training.

        `validation` reaches only a backbone that declares that it trains on it.
        """
        for_backbone, *for_remedies = self._parse(values or {}).values()
        remedies = list(zip(self.remedies.values(), for_remedies, strict=True))
        graph = unremedied = self.backbone.rewrite(graph, for_backbone)
        for remedy, settings in remedies:
            graph = remedy.rewrite(graph, settings)
        backbone = self.backbone(graph, for_backbone)
        if graph is not unremedied and not backbone.follows_rewiring:
            raise NotApplicableError(
                f"A remedy rewires edges that {self.backbone_name} does not read on this graph."
            )
        built = [remedy(graph, settings) for remedy, settings in remedies]
        allowed = validation if backbone.trains_on_validation else None
        module = type(backbone).module
        return (resolve_name(module) if isinstance(module, str) else module)(graph, backbone, built, allowed)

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


def with_backbone(text: str) -> str:
    """`gcn+tam` for `tam`, for a command that looks at one method."""
    return f"gcn+{text}" if normal_name(re.split("[+:]", text)[0]) in REMEDIES else text


def _check_parts(backbone: str, remedies: list[str], unregistered: type[Backbone] | None) -> None:
    if backbone in REMEDIES:
        raise InputError(f"{backbone} is a remedy. A method starts with a backbone, as in gcn+{backbone}.")
    backbone_class = unregistered or BACKBONES[backbone]
    for name in remedies:
        if name in BACKBONES:
            raise InputError(f"A method has one backbone, but {backbone} and {name} are both backbones.")
        if backbone_class.trains_itself:
            raise InputError(f"{backbone} has its own training step, which {name} cannot act on.")
        if REMEDIES[name].augment is not Remedy.augment and not backbone_class.follows_edits:
            raise InputError(f"{name} changes the graph in each epoch, which {backbone} cannot follow.")
        if objection := REMEDIES[name].objection(backbone_class):
            raise InputError(f"{name} cannot combine with {backbone}: {objection}.")
    for first, second in combinations(remedies, 2):
        if first == second:
            raise InputError(f"The remedy {first} is named twice.")
        if shared := REMEDIES[first].roles & REMEDIES[second].roles:
            raise InputError(f"{first} and {second} cannot combine: both {min(shared)}.")
        if Remedy.loss not in (REMEDIES[first].loss, REMEDIES[second].loss):
            raise InputError(f"{first} and {second} cannot combine: both supply the loss.")
