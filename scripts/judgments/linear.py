"""Fits linear models by AdaGrad, and writes them as `src/outline/model/mod.rs` reads them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from scipy.special import expit

from .labels import Array
from .rows import Rows

UNIT = 2048


@dataclass
class Batch:
    """Some rows, with only the columns that they use."""

    matrix: csr_matrix
    columns: NDArray[np.int64]
    # The gradient of the loss, given the rows' scores.
    gradient: Callable[[Array], Array]


def vocabulary(documents: Sequence[Rows], fewest_documents: int, most: int) -> NDArray[np.uint32]:
    """The keys of the features that the most documents have. A document's re-saved forms count as one."""
    by_name: dict[str, list[NDArray[np.uint32]]] = {}
    for rows in documents:
        by_name.setdefault(rows.case.name, []).append(rows.keys)
    distinct = [np.unique(np.concatenate(keys)) for keys in by_name.values()]
    keys, counts = np.unique(np.concatenate(distinct), return_counts=True)
    commonest = np.argsort(-counts, kind="stable")[: min(most, np.sum(counts >= fewest_documents))]
    return np.sort(keys[commonest])


def matrix(rows: Rows, keys: NDArray[np.uint32]) -> csr_matrix:
    columns = np.searchsorted(keys, rows.keys).clip(max=len(keys) - 1)
    values = np.where(keys[columns] == rows.keys, rows.values, 0)
    table = csr_matrix((values, columns, rows.starts.copy()), shape=(len(rows.starts) - 1, len(keys)))
    table.eliminate_zeros()
    return table


def batch(table: csr_matrix, gradient: Callable[[Array], Array]) -> Batch:
    is_used = np.bincount(table.indices, minlength=table.shape[1]) > 0
    renumbered = (np.cumsum(is_used, dtype=np.int32) - 1)[table.indices]
    columns = np.flatnonzero(is_used)
    return Batch(csr_matrix((table.data, renumbered, table.indptr), (table.shape[0], len(columns))), columns, gradient)


def logistic_batches(table: csr_matrix, targets: Array, weights: Array, size: int) -> list[Batch]:
    """One logistic regression for each column of `targets`, in which NaN is not known. `weights` are the rows'."""

    def gradient(rows: NDArray[np.int64]) -> Callable[[Array], Array]:
        wanted, weight = np.nan_to_num(targets[rows]), ~np.isnan(targets[rows]) * weights[rows, None]
        return lambda scores: (expit(scores) - wanted) * weight

    order = np.random.default_rng(0).permutation(np.flatnonzero(~np.isnan(targets).all(axis=1)))
    return [batch(table[rows], gradient(rows)) for rows in np.array_split(order, len(order) // size + 1)]


def fit(batches: list[Batch], shape: tuple[int, int], epochs: int, rate: float, dropout: float) -> Array:
    """Each step hides the share `dropout` of the features, so that no one of them is relied on.

    The result is the mean of the weights after each of the later epochs.
    """
    random = np.random.default_rng(0)
    weights, squares = np.zeros(shape, dtype=np.float32), np.ones(shape, dtype=np.float32)
    later = []
    for epoch in range(epochs):
        for index in random.permutation(len(batches)):
            part = batches[index]
            table = part.matrix.copy()
            table.data *= (random.random(table.nnz, dtype=np.float32) >= dropout) / np.float32(1 - dropout)
            own = weights[part.columns]
            gradient = table.T @ part.gradient(table @ own)
            squares[part.columns] = summed = squares[part.columns] + gradient * gradient
            weights[part.columns] = own - rate * gradient / np.sqrt(summed)
        if 2 * (epoch + 1) > epochs:
            later.append(weights.copy())
    mean: Array = np.mean(later, axis=0)
    return mean


def write(path: Path, keys: NDArray[np.uint32], weights: Array, least: float = 0) -> None:
    """Leaves out each feature whose weights are all smaller than `least`."""
    kept = np.abs(weights).max(axis=1) > least
    stored = np.round(weights[kept] * UNIT).clip(-32767, 32767)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(keys[kept].astype("<u4").tobytes() + stored.astype("<i2").tobytes())
