"""PyG models and LightningModules as methods."""

from collections.abc import Mapping
from typing import Any

from graphimb.data.graph import Graph
from graphimb.methods.lightning.plugin_module import PluginModule
from graphimb.nn.pyg import PygBackbone
from graphimb.plugins.acceleration.layers import accelerate
from graphimb.plugins.constructor import Constructor
from graphimb.plugins.pickling import make_picklable
from graphimb.settings import Search


def pyg_backbone(model: Any, search: Mapping[str, Search]) -> type[PygBackbone]:
    constructor = Constructor.of(model, search, handled={"lr", "weight_decay", "input_dropout"})

    class Adapted(PygBackbone):
        Settings = constructor.settings
        trains_on_validation = bool(getattr(model, "trains_on_validation", False))
        applies_input_dropout = "input_dropout" not in constructor.sources.values()
        follows_edits = "num_nodes" not in constructor.sources.values()

        def __init__(self, graph: Graph, settings: Any) -> None:
            super().__init__(graph, settings, model(**constructor.arguments(graph, settings)))
            accelerate(self.model)

    Adapted.__name__ = model.__name__
    make_picklable(Adapted, pyg_backbone, model, search)
    return Adapted


def lightning_method(module: Any, search: Mapping[str, Search]) -> type[PluginModule]:
    constructor = Constructor.of(module, search, handled=set())

    class Adapted(PluginModule, module):
        Settings = constructor.settings
        version = 2  # version 1 could read the validation labels without a mark
        trains_on_validation = bool(getattr(module, "trains_on_validation", False))

        # Outside `__init__`, so that the plugin's `save_hyperparameters()` collects only its own arguments.
        def graphimb_initialise(self, graph: Graph, settings: Any) -> None:
            module.__init__(self, **constructor.arguments(graph, settings))
            accelerate(self)

    Adapted.__name__ = module.__name__
    make_picklable(Adapted, lightning_method, module, search)
    return Adapted
