"""Alignment ROUGE, "align+ m:1" of Martschat and Markert 2017: ROUGE-N between days matched by date and content."""

import re
import string
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from RAKE import SmartStopList
from Stemmer import Stemmer

type Timeline = Mapping[date, Sequence[str]]
type Summary = tuple[str, ...]
type Bag = frozenset[str]

# ROUGE 1.5.5 uses the SMART list, with a few words of wire copy added and three words taken out.
_WIRE_WORDS = "amid ap index news reuters tech jan feb mar apr jun jul aug sep oct nov dec mon tue wed thu fri sat"
_STOP_WORDS = frozenset([*SmartStopList(), *_WIRE_WORDS.split()]) - {"first", "last", "name"}
_WORD = re.compile(r"[A-Za-z0-9]+")
_PORTER = Stemmer("porter")
_CACHED_SUMMARIES = 8192


def alignment_rouge(timeline: Timeline, reference: Timeline, n: int) -> tuple[float, float]:
    """Precision and recall. Average each over tasks before combining them, as news-tls does."""
    if not timeline or not reference:
        return 0.0, 0.0
    our_days, ours = _in_order(timeline)
    their_days, theirs = _in_order(reference)
    nearness = 1 / (1 + np.abs(our_days[:, None] - their_days))
    costs = (1 - nearness) * (1 - _likeness([_tokens(s) for s in ours], [_tokens(s) for s in theirs]))
    our_grams, their_grams = [_grams(s, n) for s in ours], [_grams(s, n) for s in theirs]
    return _matched(our_grams, their_grams, costs, nearness), _matched(their_grams, our_grams, costs.T, nearness.T)


def sentences_per_day(reference: Timeline) -> int:
    """How many sentences a day the protocol allows: the reference's rounded mean."""
    return round(sum(map(len, reference.values())) / len(reference))


def _in_order(timeline: Timeline) -> tuple[NDArray[np.int64], list[Summary]]:
    days = sorted(timeline)
    return np.array([day.toordinal() for day in days]), [tuple(timeline[day]) for day in days]


def _matched(rows: list[Bag], columns: list[Bag], costs: NDArray[np.float64], nearness: NDArray[np.float64]) -> float:
    """The share of the rows' n-grams that their cheapest columns hold, discounted by the days between them."""
    hits = sum(nearness[row, column] * len(rows[row] & columns[column]) for row, column in enumerate(costs.argmin(1)))
    return float(hits) / max(1, sum(map(len, rows)))


def _likeness(ours: list[Bag], theirs: list[Bag]) -> NDArray[np.float64]:
    """The F1 of raw tokens, for every pair of days."""
    shared = frozenset().union(*ours) & frozenset().union(*theirs)
    columns = {token: column for column, token in enumerate(shared)}
    holds = np.zeros((len(ours) + len(theirs), len(shared)), dtype=np.float32)
    for row, bag in enumerate(ours + theirs):
        holds[row, [columns[token] for token in bag & shared]] = 1
    sizes = np.add.outer([len(bag) for bag in ours], [len(bag) for bag in theirs])
    likeness: NDArray[np.float64] = 2 * (holds[: len(ours)] @ holds[len(ours) :].T) / np.maximum(sizes, 1)
    return likeness


@lru_cache(_CACHED_SUMMARIES)
def _tokens(summary: Summary) -> Bag:
    return _bag(token for token in " ".join(summary).split() if token not in string.punctuation)


@lru_cache(_CACHED_SUMMARIES)
def _grams(summary: Summary, n: int) -> Bag:
    """As in ROUGE, n-grams run across stop words and the ends of sentences, and short words are not stemmed."""
    words = map(str.lower, _WORD.findall(" ".join(summary)))
    stems = [_PORTER.stemWord(word) if len(word) > 3 else word for word in words if word not in _STOP_WORDS]
    return _bag(" ".join(stems[start : start + n]) for start in range(len(stems) - n + 1))


def _bag(items: Iterable[str]) -> Bag:
    """Repeats are numbered, so that the intersection of two bags has ROUGE's clipped count."""
    counts = Counter(items)
    return frozenset(counts).union(f"{item}\n{k}" for item, count in counts.items() for k in range(1, count))
