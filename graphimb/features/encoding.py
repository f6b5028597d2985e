"""The nodes' own features as a few dense columns."""

import numpy as np
import scipy.sparse as sp
from numpy.typing import NDArray
from sklearn.utils.extmath import randomized_svd

from graphimb.data.graph import FeatureMatrix, to_dense
from graphimb.features.relation import Matrix, reciprocal
from graphimb.features.statistics import Statistics, sample
from graphimb.nn.subgraph.columns import QUANTILES, column_kinds, to_normal_scores

MOST_WORDS = 2048
WEIGHT_OF_WORDS = 32  # all words together count as much as this many numeric columns


class FeatureEncoding:
    """Splits the columns of a feature matrix into numeric columns and words.

    Words are the columns of a wide matrix that are binary or mostly zero. The columns of an embedding that is
    wider than `width` also count as words. Constant columns are left out.

    Attributes:
        numeric_share: the share of the numeric columns in the variance of the encoded features.
    """

    def __init__(self, features: FeatureMatrix, width: int, statistics: Statistics) -> None:
        self.features, self.width, self.statistics = features, width, statistics
        is_numeric, is_word, self._usual = statistics(
            "kinds", lambda: column_kinds(features, sample(features, QUANTILES), width)
        )
        self.numeric_columns, self.word_columns = np.flatnonzero(is_numeric), np.flatnonzero(is_word)
        count = len(self.numeric_columns)
        self.numeric_share = count / (count + WEIGHT_OF_WORDS) if len(self.word_columns) else 1.0

    def words(self, columns: NDArray[np.int64]) -> FeatureMatrix:
        """Those columns, with 0 wherever a node lacks the word."""
        words, usual = self.features[:, columns], self._usual[columns]
        if not usual.any():
            return words
        if isinstance(words, np.ndarray):
            return words - usual
        return words - sp.csr_array(np.ones((words.shape[0], 1), np.float32)) @ sp.csr_array(usual[None])

    def numbers(self) -> Matrix:
        """Each numeric column, mapped to a normal distribution by its quantiles."""
        columns = to_dense(self.features[:, self.numeric_columns])
        quantiles = self.statistics("quantiles", lambda: np.sort(sample(columns, QUANTILES), axis=0))
        ends = self.statistics("ends", lambda: np.stack([columns.min(0), columns.max(0)]))
        to_normal_scores(columns, np.vstack([quantiles, ends]))
        return np.ascontiguousarray(columns)

    def topics(self) -> Matrix:
        """The leading singular directions of the weighted words, as in latent semantic analysis."""
        words = self.weighted_words()

        def projection() -> Matrix:
            rows = sample(words)
            _, values, axes = randomized_svd(rows, min(self.width, *rows.shape), n_iter=2, random_state=0)
            # The leading directions are the most reliable ones, so they get some more weight.
            return np.ascontiguousarray(axes.T * np.sqrt(values / values[0]), np.float32)

        return np.ascontiguousarray(words @ self.statistics("projection", projection))

    def frequent_columns(self) -> NDArray[np.int64]:
        """The words that are non-zero most often."""

        def most_frequent() -> NDArray[np.int64]:
            counts = (sample(self.words(self.word_columns)) != 0).sum(0)
            return self.word_columns[np.argsort(-counts, kind="stable")[:MOST_WORDS]]

        return self.statistics("frequent", most_frequent)

    def weighted_words(self) -> FeatureMatrix:
        """Rows of unit length. Counts get TF-IDF weights, and the columns of an embedding are centred."""
        words = self.words(self.word_columns)
        is_embedding, are_counts = self.statistics("form", lambda: _form(sample(words)))
        if is_embedding:
            words = self.statistics.of("embedding").standardised(to_dense(words))
        elif are_counts:
            words = abs(words).log1p() if isinstance(words, sp.sparray) else np.log1p(abs(words))
            words = words * self.statistics("idf", lambda: _inverse_frequencies(sample(words)))
        words = words * reciprocal(np.sqrt((words * words).sum(1)))[:, None]
        return words if isinstance(words, np.ndarray) else words.tocsr()


def _form(words: FeatureMatrix) -> NDArray[np.bool_]:
    """Whether the matrix is a dense embedding, and whether it holds counts."""
    values = words[words != 0] if isinstance(words, np.ndarray) else words.data
    is_dense = len(values) > 0.9 * words.shape[0] * words.shape[1]
    return np.array([is_dense, ((values > 0) & (values % 1 == 0)).all()])


def _inverse_frequencies(words: FeatureMatrix) -> Matrix:
    return (1 + np.log((1 + words.shape[0]) / (1 + (words != 0).sum(0)))).astype(np.float32)
