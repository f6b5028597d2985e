"""The nodes' own features as a few dense columns."""

import numpy as np
import scipy.sparse as sp
from numpy.typing import NDArray
from scipy.special import ndtri
from sklearn.utils.extmath import randomized_svd

from graphimb.data.graph import FeatureMatrix
from graphimb.features.relation import Matrix, reciprocal
from graphimb.features.statistics import Statistics, sample

NARROW = 64  # with at most this many columns, every column counts as numeric
DENSE_SHARE = 0.3  # a numeric column is non-zero at this share of the nodes or more
QUANTILES = 4096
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
        is_numeric, is_word, self._usual = statistics("kinds", self._kinds)
        self.numeric_columns, self.word_columns = np.flatnonzero(is_numeric), np.flatnonzero(is_word)
        count = len(self.numeric_columns)
        self.numeric_share = count / (count + WEIGHT_OF_WORDS) if len(self.word_columns) else 1.0

    def _kinds(self) -> Matrix:
        """For each column: whether it is numeric, whether it is a word, and the value that means no word."""
        is_numeric = varies = _dense(self.features.max(0)) > _dense(self.features.min(0))
        usual = np.zeros(len(varies), np.float32)
        if varies.sum() > NARROW:
            rows = sample(self.features, QUANTILES)
            nonzero, ones = (rows != 0).sum(0), (rows == 1).sum(0)
            is_numeric = varies & (nonzero >= DENSE_SHARE * rows.shape[0]) & (nonzero > ones)
            places, columns = np.flatnonzero(is_numeric), _dense(rows[:, is_numeric])
            medians = np.median(columns, axis=0)
            is_flat = (columns == medians).mean(0) >= 0.5
            # Many columns that mostly hold one value are the frequent words of a standardised vocabulary.
            if is_flat.sum() > max(NARROW / 4, 2 * (~is_flat).sum()):
                is_numeric[places[is_flat]], usual[places[is_flat]] = False, medians[is_flat]
            is_numeric &= is_numeric.sum() <= self.width
        return np.stack([is_numeric, varies & ~is_numeric, usual])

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
        columns = _dense(self.features[:, self.numeric_columns])
        quantiles = self.statistics("quantiles", lambda: np.sort(sample(columns, QUANTILES), axis=0))
        ends = self.statistics("ends", lambda: np.stack([columns.min(0), columns.max(0)]))
        for column, known in zip(columns.T, np.vstack([quantiles, ends]).T, strict=True):
            values, counts = np.unique(known, return_counts=True)
            column[:] = np.interp(column, values, ndtri((counts.cumsum() - counts / 2) / len(known)))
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
            words = self.statistics.of("embedding").standardised(_dense(words))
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


def _dense(values: FeatureMatrix) -> Matrix:
    return values if isinstance(values, np.ndarray) else values.toarray()
