from torch import Tensor

import graphimb
from graphimb import Range, Remedy, Step, register, setting


@register.remedy("my-remedy")
class SoftReweight(Remedy):
    """Class weights that fall with a power of the label counts."""

    class Settings(graphimb.Settings):
        power: float = setting(0.5, "0 changes nothing; 1 weighs all classes equally", search=Range(0.0, 1.5))

    def weigh(self, losses: Tensor, step: Step) -> Tensor:
        weights = step.graph.class_counts[step.graph.labels] ** -self.settings.power
        return losses * weights / weights.mean()
