"""The options that only `predict` has."""

from pathlib import Path
from typing import Any


def predict_options(add: Any) -> None:
    add("--trials", type=int, metavar="N", help="tuning trials a method in each of two searches (10)")
    add("--output", type=Path, required=True, metavar="FILE", help="CSV, or Parquet for FILE.parquet")
    add("--json", action="store_true", help="print the estimate as one JSON object, and nothing else")
