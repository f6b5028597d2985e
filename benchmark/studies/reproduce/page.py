"""The sections of the study, in order."""

from benchmark.studies.reproduce import backbones, pseudo_labels, remedies, second_stages
from benchmark.studies.study import Study


def reproduce(study: Study) -> None:
    for part in (remedies, pseudo_labels, second_stages, backbones):
        part.section(study)
