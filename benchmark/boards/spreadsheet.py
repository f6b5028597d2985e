"""Keeping users' text from being computed when a CSV file is opened."""

import re

# `-1`, `+` and `@alice` can compute nothing, and stay as they are.
FORMULA = re.compile(r"\s*(=|[-+@].*[^\w .]|[\t\r])", re.DOTALL)


def as_text(value: object) -> str:
    return f"'{value}" if FORMULA.match(str(value)) else str(value)
