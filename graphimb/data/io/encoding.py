"""What the reader learns from today's files, so that it can read tomorrow's files in the same way."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import linear_sum_assignment

from graphimb.errors import InputError

FORMAT = 1


@dataclass(frozen=True, eq=False)
class Encoding:
    """The fitted state of the reader: its options, the classes, and how each column becomes features.

    The state is plain data, so saving it needs no pickle, and loading it runs no code. Pass it to
    `read_graph` or `as_named` as `encoding=`. The new graph then has the same feature columns, with the
    same scaling, and the same classes. Reading never changes a fitted encoding.

    Args:
        values: Data that `json.dumps` accepts.
        arrays: Numeric NumPy arrays, whose names `numpy.savez` accepts.

    Example:
        ```python
        import json, numpy, pandas
        from graphimb import Encoding, read_graph

        edges = pandas.DataFrame({"source": ["ann", "bob"], "target": ["bob", "cy"]})
        today = read_graph(edges=edges, labels=pandas.DataFrame({"id": ["ann", "cy"], "label": [0, 1]}))
        text = json.dumps(today.encoding.values)
        numpy.savez("arrays.npz", **today.encoding.arrays)

        encoding = Encoding(json.loads(text), dict(numpy.load("arrays.npz")))
        tomorrow = read_graph(edges=edges, encoding=encoding)
        ```
    """

    values: dict[str, Any] = field(default_factory=dict, repr=False)
    arrays: dict[str, NDArray] = field(default_factory=dict, repr=False)
    _prefix: str = field(default="", repr=False)

    @property
    def is_fitted(self) -> bool:
        return "format" in self.values

    def finish(self) -> Encoding:
        """Marks the encoding as fitted."""
        self.values.setdefault("format", FORMAT)
        return self

    def check_format(self) -> Encoding:
        if (found := self.values.get("format")) != FORMAT:
            raise InputError(f"The encoding has format {found}, but this graphimb reads format {FORMAT}.")
        return self

    def part(self, name: str) -> Encoding:
        """The same state, in which every name starts with `name`."""
        return replace(self, _prefix=f"{self._prefix}{name}.")

    def stored(self, name: str) -> Any:
        """What was learned under this name, or None while the encoding is being fitted."""
        return self.learn(name, lambda: None) if self.is_fitted else None

    def learn(self, name: str, fit: Callable[[], Any]) -> Any:
        """Calls `fit` and stores its result or, if the encoding is fitted, returns the stored result."""
        name = self._prefix + name
        if not self.is_fitted:
            result = fit()
            (self.arrays if isinstance(result, np.ndarray) else self.values)[name] = result
        elif name not in self.arrays and name not in self.values:
            raise InputError(f"The encoding is incomplete: it lacks {name!r}.")
        return self.arrays[name] if name in self.arrays else self.values[name]

    def order_of(self, role: str, files: Sequence[Sequence[str]]) -> list[int]:
        """For each file of the fit, the position of the new file that shares most of its names."""
        fitted = self.learn(role, lambda: [list(names[:200]) for names in files])
        if len(fitted) != len(files):
            raise InputError(f"The model needs {len(fitted)} files of {role}, but {len(files)} were given.")
        shared = np.array([[len({*old} & {*new}) / len({*old, *new}) for new in files] for old in fitted])
        preference = shared.reshape(len(files), len(files)) + 1e-6 * np.eye(len(files))
        return linear_sum_assignment(preference, maximize=True)[1].tolist()
