"""A diagnosis for the terminal, and as one HTML page that needs no other file."""

import base64
import io
import math
import re
from dataclasses import dataclass
from functools import cached_property

from jinja2 import Environment, PackageLoader, StrictUndefined
from matplotlib.figure import Figure
from rich.console import Console

from benchmark.boards.tables import Entry, Section, Table
from benchmark.diagnosis import figures, words
from graphimb.data.io.named import NamedGraph
from graphimb.diagnosis.measures import Diagnosis

LONGEST_NAME = 120
CLASSES_IN_TERMINAL = 20
RANDOM_MEANS = (
    "Random labels are as many as the given ones; the range covers 90% of the sets drawn. For quantity, they "
    "are dealt among the classes with equal odds. For topology and hierarchy each class keeps its count, and "
    "gets nodes that label propagation assigns to it, with noise added where propagation works poorly."
)


@dataclass(frozen=True)
class Report:
    subject: str
    named: NamedGraph
    diagnosis: Diagnosis

    @cached_property
    def classes(self) -> list[str]:
        """Their names, short and with control characters spelled out."""
        texts = (
            re.sub(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]", _spelled, str(name))
            for name in self.named.classes
        )
        return [text[:LONGEST_NAME] + "..." * (len(text) > LONGEST_NAME) for text in texts]

    @cached_property
    def findings(self) -> list[words.Finding]:
        return words.findings(self.diagnosis, self.named.graph, self.classes)

    @property
    def size(self) -> str:
        graph = self.named.graph
        nodes, edges, labels = graph.num_nodes, graph.edge_index.shape[1] // 2, len(graph.labelled)
        return (
            f"{nodes:,} nodes and {edges:,} edges, with {labels:,} labels ({labels / nodes:.1%}) in "
            f"{graph.num_classes:,} classes."
        )

    def print(self, console: Console) -> None:
        measures = Table(
            "",
            ["", "Measure", "Given", "Random", "Verdict"],
            [[Entry(text, finding.is_warning) for text in finding[:5]] for finding in self.findings],
            numeric=False,
        )
        rows = self._class_rows()
        classes = Table(
            f"The {CLASSES_IN_TERMINAL} largest classes" * (len(rows) > CLASSES_IN_TERMINAL),
            ["Class", "Labels", "Conflict"],
            [
                [Entry(str(row[key])) for key in ("name", "count", "conflict")]
                for row in rows[:CLASSES_IN_TERMINAL]
            ],
        )
        Section(f"Diagnosis of {self.subject}", [self.size], [measures, classes]).print(console)
        for finding in self.findings:
            Section(finding.topic, [finding.meaning], []).print(console)
        advice = words.advice(self.diagnosis, self.named.graph)
        lines = [f"{reason}: {', '.join(methods)}" for reason, methods in advice]
        Section("Methods to try", [*lines, words.CAVEAT], []).print(console)

    def html(self) -> str:
        diagnosis, graph = self.diagnosis, self.named.graph
        drawn = {
            "Quantity": figures.against_random(diagnosis.quantity, self.findings[0].measure),
            "Topology": figures.against_random(diagnosis.topology, self.findings[1].measure),
            "Hierarchy": figures.hierarchy(diagnosis, graph),
        }
        if not math.isnan(diagnosis.homophily.value):
            drawn["Homophily"] = figures.homophily(diagnosis.homophily)
        templates = Environment(
            loader=PackageLoader("benchmark.diagnosis", "."), autoescape=True, undefined=StrictUndefined
        )
        return templates.get_template("page.html").render(
            report=self,
            classes=self._class_rows(),
            advice=words.advice(diagnosis, graph),
            images={topic: _data_url(figure) for topic, figure in drawn.items()},
            caveat=words.CAVEAT.replace("`", ""),
            random_means=RANDOM_MEANS,
        )

    def _class_rows(self) -> list[dict[str, object]]:
        """The largest first."""
        counts, colours = self.named.graph.class_counts.tolist(), figures.class_colours(self.named.graph)
        return [
            {
                "name": self.classes[label],
                "count": f"{counts[label]:,}",
                "conflict": f"{self.diagnosis.class_conflict[label]:.2e}" if counts[label] else "",
                "colour": colours[label],
                "width": round(100 * counts[label] / max(counts), 1),
            }
            for label in sorted(range(len(counts)), key=lambda label: -counts[label])
        ]


def _spelled(control: re.Match[str]) -> str:
    return ascii(control[0])[1:-1]


def _data_url(figure: Figure) -> str:
    image = io.BytesIO()
    figure.savefig(image, format="png", dpi=150, metadata={"Software": None})
    return "data:image/png;base64," + base64.b64encode(image.getvalue()).decode()
