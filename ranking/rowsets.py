"""Sets of sentences as Lucene gives them: 64-bit words, a bit for each row."""

import numpy as np

_ONE = np.uint64(1)


def size(rowset: np.ndarray) -> int:
    return int(np.bitwise_count(rowset).sum())


def rows(rowset: np.ndarray) -> np.ndarray:
    words = np.flatnonzero(rowset != 0)
    bits = np.flatnonzero(np.unpackbits(rowset[words].view(np.uint8), bitorder="little").view(bool))
    return words[bits >> 6] << 6 | bits & 63


def holds(rowset: np.ndarray, rows: np.ndarray) -> np.ndarray:
    held: np.ndarray = (rowset.view(np.uint8)[rows >> 3] >> (rows & 7).astype(np.uint8) & 1).view(bool)
    return held


def without(rowset: np.ndarray, rows: np.ndarray) -> np.ndarray:
    rows, rest = rows[holds(rowset, rows)], rowset.copy()
    np.bitwise_xor.at(rest, rows >> 6, _ONE << (rows & 63).astype(np.uint64))
    return rest


class Spans:
    """Ranges of rows, such as articles, in which to count the members of several sets."""

    def __init__(self, starts: np.ndarray, ends: np.ndarray) -> None:
        bounds = np.stack([starts, ends])
        self._words = bounds >> 6
        self._below = (_ONE << (bounds & 63).astype(np.uint64)) - _ONE

    def count(self, rowset: np.ndarray) -> np.ndarray:
        through = np.bitwise_count(rowset).cumsum(dtype=np.int32)
        before = through[self._words] - np.bitwise_count(rowset[self._words] & ~self._below)
        counts: np.ndarray = before[1] - before[0]
        return counts


def ranges(starts: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """`start, start + 1, ...` for each start and length, end to end."""
    ends = lengths.cumsum()
    return np.asarray(np.repeat(starts - ends + lengths, lengths) + np.arange(ends[-1] if len(ends) else 0))
