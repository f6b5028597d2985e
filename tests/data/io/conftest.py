import pandas as pd
import pytest

from graphimb import read_graph


@pytest.fixture
def from_files(tmp_path):
    """`read_graph`, after each DataFrame has been saved as CSV. Columns named by numbers get no header."""

    def save(value, name):
        if isinstance(value, list):
            return [save(each, f"{name}{number}") for number, each in enumerate(value)]
        if not isinstance(value, pd.DataFrame):
            return value
        value.to_csv(path := tmp_path / f"{name}.csv", index=False, header=isinstance(value.columns[0], str))
        return path

    def from_files(**arguments):
        files = {
            role: save(arguments[role], role) for role in ("edges", "labels", "features") if role in arguments
        }
        return read_graph(**arguments | files)

    return from_files
