"""Self-training with equally many pseudo-labels a class."""

from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from graphimb import settings
from graphimb.data.graph import Graph
from graphimb.methods.remedy import Remedy, evaluating
from graphimb.methods.step import Reads, Step
from graphimb.settings import Range, setting


class SelfTraining(Remedy):
    class Settings(settings.Settings):
        weight: float = setting(
            1.0, "Weight of the pseudo-labels' loss", search=Range(0.2, 3, log=True), ge=0
        )
        share: float = setting(0.6, "Share", search=[0.3, 0.6, 0.9], gt=0, le=2)
        first: float = setting(0.1, "Share", gt=0, le=2)
        warmup: int = setting(20, "Epochs", ge=0)
        ramp: int = setting(100, "Epochs", ge=1)
        refresh: int = setting(5, "Epochs", ge=1)
        prior: float = setting(1.0, "")
        power: float = setting(1.0, "")
        ema: float = setting(0.0, "")
        align: float = setting(0.0, "")
        sharp: float = setting(0.0, "")
        smooth: int = setting(0, "")
        argmax: bool = setting(True, "")

    reads = Reads.ALL

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        self.num_nodes = graph.num_nodes
        self.belief = None

    def shift(self, logits: Tensor, step: Step) -> Tensor:
        return logits + self.settings.prior * step.graph.class_counts.log()

    def weigh(self, losses: Tensor, step: Step) -> Tensor:
        w = (step.graph.class_counts**-self.settings.power)[step.graph.labels]
        return losses * w / w.mean()

    def extra_loss(self, step: Step) -> Tensor | None:
        s, since = self.settings, step.epoch - self.settings.warmup
        if since < 0:
            return None
        if since % s.refresh == 0:
            whole = step.scope
            with evaluating(step.backbone):
                z = step.backbone(whole)
            C, L = z.shape[1], len(step.graph.labels)
            z = z.log_softmax(1)
            if s.align:
                b = torch.zeros(C)
                for _ in range(30):
                    b -= 0.0 + ((z * 4 + b).softmax(1).mean(0) * C).log()
                z = z + s.align * b / 4
            p = z.softmax(1)
            for _ in range(s.smooth):
                blk = whole.blocks(1)[0]
                p[:L] = torch.eye(C)[step.graph.labels]
                p = blk.mean @ p
            self.belief = p = p if self.belief is None else p.lerp(self.belief, s.ema)
            p = p[L:]
            k = int(len(p) * (s.first + (s.share - s.first) * min(1, since / s.ramp)) / C)
            pred = p.argmax(1)
            score = p * (torch.eye(C)[pred] if s.argmax else 1)
            v, idx = score.topk(min(k, len(p)), 0)
            keep = v > 0
            self.rows, cls = idx[keep] + L, torch.arange(C).expand_as(idx)[keep]
            self.w = 1 / keep.sum(0).clamp(min=1)[cls] / C
            self.targets = (p[self.rows - L].log() * s.sharp).softmax(1) if s.sharp else cls
        return s.weight * cross_entropy(step.logits[self.rows], self.targets, reduction="none") @ self.w
