"""The experiment of one seed: its search, and the test scores of the model that the search chose."""

from dataclasses import dataclass
from pathlib import Path

from benchmark.cell import Fit
from benchmark.search.candidate import Candidate
from benchmark.search.fitter import Fitter
from benchmark.storage.journal import CellJournal
from benchmark.suite import Suite
from benchmark.workers.jobs import Labelling


@dataclass(frozen=True)
class Experiment:
    """`outputs` is the file with the logits and the training curve of the chosen model."""

    chosen: Fit
    untuned: Fit | None
    trials: list[Fit]
    outputs: Path


async def run_experiment(
    fitter: Fitter, journal: CellJournal, candidate: Candidate, labelling: Labelling, suite: Suite
) -> Experiment:
    def key_of(fit: Fit) -> str:
        return fitter.job(candidate, labelling, fit.settings, labelling.seed).key

    best, trials = await fitter.search(candidate, labelling, suite.trials)
    chosen, untuned = await fitter.fit(candidate, labelling, best.settings), None
    # A search that does not fit its first trial needs an extra fit for the untuned score.
    if trials and (trials[0].validation is not None or (suite.untuned and not trials[0].failure)):
        untuned = await fitter.fit(candidate, labelling, trials[0].settings)
    if not (kept := journal.keep_outputs(key_of(chosen))).exists():  # an earlier search did not choose it
        chosen = await fitter.fit(candidate, labelling, chosen.settings, again=True)
        journal.keep_outputs(key_of(chosen))
    for trial in trials:
        journal.discard_outputs(key_of(trial))
    return Experiment(chosen, untuned, [each for each in trials if _was_fitted(each)], kept)


def _was_fitted(trial: Fit) -> bool:
    return trial.validation is not None or bool(trial.failure)
