"""`auto` on a board. It spends the trials inside each fit, on members of its ensemble."""

from dataclasses import dataclass

from benchmark.cell import Fit
from benchmark.search.candidate import Evaluate, OneMethod
from benchmark.suite import Task
from benchmark.workers.jobs import Labelling
from benchmark.workers.pool import Pool
from graphimb.cache import digest
from graphimb.methods.estimators.catalog import AUTO_DESIGNED_ON, AUTO_NEURAL_MEMBERS
from graphimb.methods.method import Method
from graphimb.names import parse_part

SHAPED_BY = "auto was designed with this data set's labels"


@dataclass(frozen=True)
class Auto(OneMethod):
    """The first trial is the standard members. The other trials are the budget for further members."""

    @property
    def version(self) -> str:
        neural = [Method.parse(name).version for names in AUTO_NEURAL_MEMBERS.values() for name in names]
        return f"{self.method.version}-{digest(neural)[:12]}"

    def num_fits(self, trials: int) -> int:
        return 1

    def marks(self, task: Task) -> list[str]:
        return [SHAPED_BY] * (parse_part(task.dataset).name in AUTO_DESIGNED_ON)

    async def trials(self, count: int, evaluate: Evaluate, labelling: Labelling, pool: Pool) -> list[Fit]:
        """Nothing is chosen here. The one score only lets `predict` compare `auto` with other methods."""
        first, whole = (self.method.settings({"trials": each, **self.fixed}) for each in (1, count))
        return [*[Fit(first)] * (count > 1), await evaluate(whole)]
