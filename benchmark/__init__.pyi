from .api import results as results
from .api import run as run
from .checks.contract import check as check
from .prediction.predictor import Predictor as Predictor
