import os
import pickle
from collections import defaultdict

import numpy as np
import pytest
import scipy.sparse as sp

from graphimb.data.real.arrays import open_npz
from graphimb.data.real.unpickle import read_pickle
from graphimb.errors import InputError


class Calls:
    """Unpickling this calls a function."""

    def __init__(self, function, *arguments):
        self.call = function, arguments

    def __reduce__(self):
        return self.call


@pytest.fixture
def reread(tmp_path):
    def reread(content):
        (tmp_path / "file.pkl").write_bytes(content)
        return read_pickle(tmp_path / "file.pkl")

    return reread


@pytest.mark.parametrize("protocol", [3, 4, 5])
def test_plain_data_is_read(reread, protocol):
    array = np.arange(6, dtype=np.float32).reshape(2, 3)
    plain = [defaultdict(list, {0: [1]}), {1, 2}, range(3), np.int64(7)]
    dense, sparse, rest = reread(pickle.dumps((array, sp.csr_matrix(array), plain), protocol))
    np.testing.assert_array_equal(dense, array, strict=True)
    np.testing.assert_array_equal(sparse.toarray(), array, strict=True)
    assert rest == plain


@pytest.mark.parametrize("route", ["mkdir", "exec", "numpy"])
def test_code_is_not_run(reread, tmp_path, route):
    mark = str(tmp_path / "mark.npy")
    payload = {
        "mkdir": Calls(os.mkdir, mark),
        "exec": Calls(exec, f"open({mark!r}, 'w')"),
        "numpy": np.array([Calls(np.save, mark, [1])]),
    }[route]
    with pytest.raises(InputError, match="not plain data"):
        reread(pickle.dumps(payload))
    assert not list(tmp_path.glob("mark*"))


@pytest.mark.parametrize(
    "content", [b"", pickle.dumps([1, 2, 3])[:-3], pickle.dumps(Calls(np.ndarray, 1, "O", bytes(8)))]
)
def test_damaged_pickle_names_its_file(reread, content):
    with pytest.raises(InputError, match=r"file\.pkl"):
        reread(content)


def test_pickle_inside_an_npz_is_not_run(tmp_path):
    np.savez(tmp_path / "file.npz", labels=np.array([Calls(os.mkdir, str(tmp_path / "mark"))]))
    with pytest.raises(InputError, match=r"file\.npz"), open_npz(tmp_path / "file.npz") as arrays:
        arrays["labels"]
    assert not (tmp_path / "mark").exists()
