"""Lin et al., "Focal Loss for Dense Object Detection", 2017."""

from torch import Tensor
from torch.nn.functional import cross_entropy

from graphimb import settings
from graphimb.methods.remedy import Remedy
from graphimb.settings import Range, setting


class Focal(Remedy):
    """The loss is (1 - p_y)^gamma times the cross-entropy. Add `reweight` for class weights."""

    class Settings(settings.Settings):
        gamma: float = setting(
            2.0,
            "Larger values give less weight to nodes that are already classified well",
            search=Range(0.5, 4.0),
            ge=0,
        )

    def loss(self, logits: Tensor, labels: Tensor) -> Tensor:
        losses = cross_entropy(logits, labels, reduction="none")
        error = (-(-losses).expm1()).clamp(min=1e-12)  # at 0, a gamma under 1 has no finite gradient
        return error**self.settings.gamma * losses
