"""The days that a search may rank, and the sentences behind them."""

from dataclasses import dataclass

import numpy as np

from indexer.index import Index
from temporal.mentions import Context

BY_PUBLICATION = -1


@dataclass(frozen=True)
class Support:
    """Sentences, each tied to a day by a mention or by its article's publication."""

    day: np.ndarray
    row: np.ndarray
    article: np.ndarray
    mention: np.ndarray
    """Its number in the index, or BY_PUBLICATION."""
    weight: np.ndarray
    """How well the sentence and its article match the query, from 0 to 1."""
    planned: np.ndarray

    def where(self, chosen: np.ndarray) -> "Support":
        return Support(*(column[chosen] for column in vars(self).values()))

    def __add__(self, other: "Support") -> "Support":
        return Support(*map(np.concatenate, zip(vars(self).values(), vars(other).values(), strict=True)))


def mentioning(index: Index, mention: np.ndarray, article: np.ndarray, weight: np.ndarray) -> Support:
    day, contexts = index.mentions.day[mention], index.mentions.contexts[mention]
    lag = index.articles.published[article] - day
    # "May have died on 3 May", written afterwards, is a doubt and not a plan.
    planned = (lag < 0) | (contexts & int(Context.FUTURE) > 0) | ((lag == 0) & (contexts & int(Context.MODAL) > 0))
    return Support(day, index.mentions.row[mention], article, mention, weight, planned)


def publishing(index: Index, row: np.ndarray, article: np.ndarray, weight: np.ndarray) -> Support:
    day = index.articles.published[article]
    return Support(day, row, article, np.full(len(row), BY_PUBLICATION), weight, np.zeros(len(row), bool))


@dataclass(frozen=True)
class Candidates:
    days: np.ndarray
    """In order; the other arrays run beside it."""
    tfidf: np.ndarray
    mentions: np.ndarray
    planned: np.ndarray
    features: dict[str, np.ndarray]
    support: Support
    articles: int
    usage: np.ndarray
    """See `word_usage`."""
    unmatched: tuple[str, ...]


def word_usage(index: Index, articles: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """The story's vocabulary: for each hashed word, the weighted share of the articles that open with it."""
    words = index.articles.opening[articles]
    usage = np.bincount(words.ravel(), np.repeat(weights, words.shape[1]), 1 << 16)
    usage[0] = 0
    return usage / max(float(weights.sum()), 1e-9)


def distinct(days: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """`np.unique` with its inverse, without the sort."""
    if not len(days):
        return days, np.zeros(0, np.intp)
    first = days.min()
    offsets = (days - first).astype(np.intp)
    seen = np.zeros(offsets.max() + 1, bool)
    seen[offsets] = True
    present = np.flatnonzero(seen)
    slots = np.empty(len(seen), np.intp)
    slots[present] = np.arange(len(present))
    return present + first, slots[offsets]
