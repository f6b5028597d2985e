import asyncio
from dataclasses import replace

import pytest

from benchmark.cell import Fit
from benchmark.search import portfolio
from benchmark.search.auto import Auto
from benchmark.suite import Task
from benchmark.workers.jobs import draw_task
from benchmark.workers.pool import Pool
from graphimb import load_graph, register
from graphimb.methods.method import Method


def search(dataset, count, score, fixed=None):
    async def evaluate(settings):
        return Fit(settings, score(settings))

    labelling = draw_task(Task(dataset, "per-class:29,val_labels=5"), 1).tuning[0]
    return asyncio.run(Auto({}).fixing(fixed or {}).trials(count, evaluate, labelling, Pool(0, 1)))


def test_it_spends_its_budget_on_distinct_valid_trials_and_repeats():
    def score(settings):
        return ("sage" in settings["method"]) - settings["weight_decay"]

    fits = search("ba", 20, score, {"width": "16"})
    assert len({str(fit.settings) for fit in fits}) == 20 and fits == search("ba", 20, score, {"width": 16})
    for fit in fits:
        method, settings = Auto({}).method_for(fit.settings)
        assert method.settings(settings) == settings and settings["width"] == 16
    assert sum("sage" in fit.settings["method"] for fit in fits[10:]) > 5  # it stays with what works
    assert max(fit.validation for fit in fits[7:]) > max(fit.validation for fit in fits[:7])


@pytest.mark.parametrize(("homophily", "first"), [(0.9, "appnp+self-training"), (0.1, "sage+reweight")])
def test_the_first_trial_follows_the_homophily_and_not_the_name(homophily, first):
    name = f"cora-like-{homophily}"
    register.dataset(name)(load_graph(f"ba:nodes=400,homophily={homophily}"))
    assert search(name, 1, lambda _: 0)[0].settings["method"].startswith(first)


def test_the_portfolio_reads_training_labels_alone():
    graph = load_graph("ba:nodes=400,homophily=0.9")
    labelling = draw_task(Task("ba:nodes=400,homophily=0.9", "per-class:20"), 1).tuning[0]
    labels = graph.y.flip(0)
    labels[labelling.draw.train] = graph.y[labelling.draw.train]
    register.dataset("scrambled")(scrambled := replace(graph, y=labels))
    other = replace(labelling, dataset="scrambled", fingerprint=scrambled.fingerprint)
    assert scrambled.homophily < 0.5 and portfolio.ordered_for(other) == portfolio.ordered_for(labelling)


def test_every_choice_combines():
    names = {
        Method.parse(f"{b}+{r}".rstrip("+")).name for b in portfolio.BACKBONES for r in portfolio.REMEDIES
    }
    assert len(names) == len(portfolio.BACKBONES) * len(portfolio.REMEDIES)
