from .analysis.stored_cell import StoredCell as StoredCell
from .api import load as load
from .api import results as results
from .api import run as run
from .checks.contract import check as check
from .prediction.estimate import Estimate as Estimate
from .prediction.estimate import Ranking as Ranking
from .prediction.predictor import Predictor as Predictor
