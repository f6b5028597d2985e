"""A diagnosis for the terminal, as one HTML page that needs no other file, and as a table of nodes."""

import base64
import io
import math
import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from jinja2 import Environment, PackageLoader, StrictUndefined
from matplotlib.figure import Figure
from numpy.typing import NDArray
from rich.console import Console

from benchmark.boards.spreadsheet import as_text
from benchmark.boards.tables import Entry, Section, Table
from benchmark.diagnosis import figures, words
from graphimb.data.io.named import NamedGraph
from graphimb.diagnosis.measures import LEVELS, Diagnosis

MAX_NAME_LENGTH = 120
CLASSES_IN_TERMINAL = 20
NODES_IN_TERMINAL, NODES_ON_PAGE = 5, 20
CLASS_COLUMNS = ["Class", "Labels", "Conflict rank", "Top, middle, bottom", "Homophily (chance)"]
RANDOM_MEANS = (
    "Each random set has as many labels as were given, and the range covers 90% of the random sets. For "
    "quantity, each label gets a class at random. For topology and hierarchy, the nodes are drawn at random."
)


@dataclass(frozen=True)
class Report:
    subject: str
    named: NamedGraph
    diagnosis: Diagnosis

    @cached_property
    def classes(self) -> list[str]:
        return list(map(_printable, self.named.classes))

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
        half = CLASSES_IN_TERMINAL // 2
        is_long = len(rows) > CLASSES_IN_TERMINAL
        classes = Table(
            f"The {half} largest and the {half} smallest classes" * is_long,
            CLASS_COLUMNS,
            [list(map(Entry, row["cells"])) for row in (rows[:half] + rows[-half:] if is_long else rows)],
        )
        Section(f"Diagnosis of {self.subject}", [self.size], [measures, classes]).print(console)
        for finding in self.findings:
            lists = self._node_lists(NODES_IN_TERMINAL).get(finding.topic, [])
            Section(finding.topic, [finding.meaning, *lists], []).print(console)
        advice = words.advice(self.diagnosis, self.named.graph)
        lines = [f"{reason}: {', '.join(methods)}" for reason, methods in advice]
        Section("Methods to try", [*lines, words.CAVEAT], []).print(console)

    def nodes(self) -> pd.DataFrame:
        """One row for each node that could have a label, with its names safe for a spreadsheet."""
        named, diagnosis, nodes = self.named, self.diagnosis, self.named.targets
        types = {} if named.node_types is None else {"type": [as_text(named.node_types[at]) for at in nodes]}
        return pd.DataFrame(
            {
                "node": [as_text(named.nodes[node]) for node in nodes],
                **types,
                "label": np.array([*map(as_text, named.classes), ""], object)[named.graph.y.numpy()[nodes]],
                "conflict_rank": diagnosis.conflict[nodes].round(4),
                "disagreement": diagnosis.disagreement[nodes].round(4),
                "level": np.array([*LEVELS, ""])[diagnosis.levels[nodes]],
                "has_path_to_label": np.isin(nodes, diagnosis.unreached_nodes, invert=True),
            }
        )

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
            class_columns=CLASS_COLUMNS,
            node_lists=self._node_lists(NODES_ON_PAGE),
            advice=words.advice(diagnosis, graph),
            images={topic: _data_url(figure) for topic, figure in drawn.items()},
            caveat=words.CAVEAT.replace("`", ""),
            random_means=RANDOM_MEANS,
        )

    def _class_rows(self) -> list[dict[str, Any]]:
        """The largest class comes first."""
        counts, colours = self.named.graph.class_counts.tolist(), figures.class_colours(self.named.graph)
        rows = []
        for label in sorted(range(len(counts)), key=lambda label: -counts[label]):
            homophily, conflict = (
                self.diagnosis.homophily.by_class[label],
                self.diagnosis.class_conflict[label],
            )
            cells = [
                self.classes[label],
                f"{counts[label]:,}",
                "" if math.isnan(conflict) else f"{conflict:.0%}",
                ", ".join(map(str, self.diagnosis.class_levels[label])),
                "" if math.isnan(homophily.value) else f"{homophily.value:.0%} ({homophily.chance:.0%})",
            ]
            rows.append(
                {"cells": cells, "colour": colours[label], "width": 100 * counts[label] / max(counts)}
            )
        return rows

    def _node_lists(self, most: int) -> dict[str, list[str]]:
        """The nodes that each finding speaks of, with the clearest cases first."""
        diagnosis, y = self.diagnosis, self.named.graph.y.numpy()

        def line(title: str, chosen: NDArray, order: NDArray) -> list[str]:
            nodes = np.flatnonzero(chosen)
            names = [_printable(self.named.nodes[node]) for node in nodes[np.argsort(order[nodes])[:most]]]
            more = f", and {len(nodes) - most:,} more" * (len(nodes) > most)
            return [f"{title}: {', '.join(names)}{more}."] * bool(names)

        topology, hierarchy = [], []
        if diagnosis.topology.is_imbalanced:
            high = (y >= 0) & (diagnosis.conflict > 0.75)
            topology += line("Labelled nodes in the highest quarter of conflict", high, -diagnosis.conflict)
        if diagnosis.homophily.verdict == "high":
            title = "Labels that the labels around them contradict most"
            topology += line(title, diagnosis.disagreement > 0.5, -diagnosis.disagreement)
        unreached = np.isin(np.arange(len(y)), diagnosis.unreached_nodes)
        topology += line("Nodes without a path to a label", unreached, np.arange(len(y)))
        if diagnosis.hierarchy.is_imbalanced:
            groups = [("Labelled nodes", y >= 0, diagnosis.crowded_level)]
        else:
            typical = [(label, level) for label, level in enumerate(diagnosis.typical_levels) if level]
            shown = typical[: words.CLASSES_IN_A_SENTENCE]
            groups = [(f'Labels of "{self.classes[label]}"', y == label, level) for label, level in shown]
        for title, chosen, level in groups:
            at_level = chosen & (diagnosis.levels == LEVELS.index(level))
            hierarchy += line(f"{title} in the {level} third", at_level, diagnosis.depth)
        return {"Topology": topology, "Hierarchy": hierarchy}


def _printable(name: object) -> str:
    """A user's name, shortened and with its control characters spelled out."""
    controls = r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]"
    text = re.sub(controls, lambda found: ascii(found[0])[1:-1], str(name))
    return text[:MAX_NAME_LENGTH] + "..." * (len(text) > MAX_NAME_LENGTH)


def _data_url(figure: Figure) -> str:
    image = io.BytesIO()
    figure.savefig(image, format="png", dpi=150, metadata={"Software": None})
    return "data:image/png;base64," + base64.b64encode(image.getvalue()).decode()
