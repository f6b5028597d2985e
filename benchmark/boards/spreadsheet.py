"""Prevents a spreadsheet from running users' text as a formula when it opens a CSV file."""

import re

# `-1`, `+` and `@alice` are harmless, so they stay unchanged.
FORMULA = re.compile(r"\s*(=|[-+@].*[^\w .]|[\t\r])", re.DOTALL)


def as_text(value: object) -> str:
    return f"'{value}" if FORMULA.match(str(value)) else str(value)
