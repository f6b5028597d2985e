"""Reading the constructor arguments of an ordinary class as hyperparameters."""

import inspect
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from pydantic import create_model

from graphimb.data.graph import Graph
from graphimb.errors import InputError, unknown_name
from graphimb.nn.backbone import SharedSettings
from graphimb.settings import Range, Search, setting

# The names that people give to the graph's sizes and to the shared settings.
SIZES = {
    "num_features": "in_channels num_features num_node_features in_features in_feats in_dim input_dim nfeat",
    "num_classes": "out_channels num_classes n_classes out_features out_feats out_dim output_dim nclass",
    "num_nodes": "num_nodes",
}
SHARED = {
    "width": "width hidden_channels hidden hidden_dim hidden_size hidden_features nhid",
    "layers": "layers num_layers n_layers",
    "lr": "lr learning_rate",
    **{name: name for name in ("dropout", "input_dropout", "weight_decay", "epochs")},
}
MEANINGS = {alias: meaning for meaning, aliases in (SIZES | SHARED).items() for alias in aliases.split()}
PLAIN_TYPES = (bool, int, float, str)


@dataclass(frozen=True)
class Constructor:
    """For each argument, `sources` names the size of the graph or the setting that the argument receives."""

    sources: dict[str, str]
    settings: type[SharedSettings]

    @classmethod
    def of(cls, model: type, search: Mapping[str, Search], handled: set[str]) -> Self:
        """`handled` are the shared settings that graphimb applies, even if the model does not take them."""
        sources, fields = {}, {}
        arguments = inspect.signature(model).parameters
        names_classes = bool(arguments.keys() & {"num_classes", "n_classes", "nclass"})
        for name, argument in arguments.items():
            meaning, default = MEANINGS.get(name), argument.default
            if names_classes and name.startswith("out"):
                meaning = None  # the size of an embedding
            if meaning in SHARED and name in search:
                raise InputError(f"{name} is the shared setting {meaning}, whose range all methods share.")
            if meaning:
                sources[name] = meaning
                if meaning in SHARED and meaning != "epochs" and isinstance(default, int | float):
                    kind = SharedSettings.model_fields[meaning].annotation
                    fields[meaning] = kind, SharedSettings.with_default(meaning, default)
            elif isinstance(default, PLAIN_TYPES) and name.lower() not in SharedSettings.model_fields:
                sources[name] = name.lower()  # as names on the command line are
                fields[name.lower()] = _field(model, name, default, search.get(name))
            elif default is argument.empty and argument.kind < argument.VAR_POSITIONAL:
                raise InputError(
                    f"{model.__name__} needs the argument {name!r}. Give it a default, or one of the names "
                    "in_channels, out_channels, num_nodes, hidden_channels, num_layers and dropout."
                )
        for name in search.keys() - sources.keys():
            raise unknown_name(f"argument with a plain default of {model.__name__}", name, sources)
        settings = create_model("Settings", __base__=SharedSettings, **fields)  # type: ignore[call-overload]
        settings.unused = frozenset(SHARED.keys() - sources.values() - handled)
        return cls(sources, settings)

    def arguments(self, graph: Graph, settings: SharedSettings) -> dict[str, Any]:
        return {name: getattr(graph if of in SIZES else settings, of) for name, of in self.sources.items()}


def _field(model: type, name: str, default: Any, search: Search | None) -> tuple[type, Any]:
    values = [search.low, search.high] if isinstance(search, Range) else list(search or ())
    kind = float if any(isinstance(value, float) for value in values) else type(default)
    searched = search if search is None or isinstance(search, Range) else values
    return kind, setting(kind(default), f"The argument {name} of {model.__name__}", search=searched)
