"""The runs, as rows of settings, and the idf of a day under each."""

from dataclasses import dataclass
from typing import Literal
from weakref import WeakKeyDictionary

import numpy as np

from indexer.index import Index
from indexer.tables import KINDS
from ranking.candidates import distinct


@dataclass(frozen=True)
class Run:
    kinds: tuple[str, ...]
    """The mentions that date a sentence."""
    publication: Literal["never", "otherwise", "also"]
    """When the publication day dates it."""
    learned: bool = False

    def counts(self, kinds: np.ndarray) -> np.ndarray:
        return np.asarray(np.array([kind in self.kinds for kind in KINDS])[kinds])


RUNS = {
    "dct": Run((), "otherwise"),
    "abs": Run(("absolute",), "never"),
    "mix": Run(("absolute",), "otherwise"),
    "sd": Run(("absolute", "relative"), "never"),
    "ml": Run(("absolute", "relative"), "never", learned=True),
    "full": Run(KINDS, "also", learned=True),
}

_frequencies: WeakKeyDictionary[Index, dict[Run, tuple[int, np.ndarray, np.ndarray]]] = WeakKeyDictionary()


def idf(index: Index, run: Run, days: np.ndarray) -> np.ndarray:
    """log(N / df(d)) of Kessler et al. 2012: N sentences in the index, df(d) of them dated d under this run."""
    known = _frequencies.setdefault(index, {})
    if run not in known:
        known[run] = _count_sentences(index, run)
    total, dated, frequency = known[run]
    logs: np.ndarray = np.log(total / frequency[np.searchsorted(dated, days)])
    return logs


def _count_sentences(index: Index, run: Run) -> tuple[int, np.ndarray, np.ndarray]:
    articles, mentions = index.articles, index.mentions
    sentences = articles.sentences - (index.sentences.words[articles.first_row[:-1]] == 0)  # less a blank title
    counted = run.counts(mentions.kind)
    pairs = np.sort(mentions.row[counted] << 32 | mentions.day[counted].view(np.uint32), kind="stable")
    pairs = pairs[np.diff(pairs, prepend=-1) != 0]
    rows, days = pairs >> 32, pairs.astype(np.int32)
    weights = np.ones(len(days))
    if run.publication != "never":
        if run.publication == "otherwise":
            taken = index.article_of[rows[np.diff(rows, prepend=-1) != 0]]
        else:
            taken = index.article_of[rows]
            taken = taken[articles.published[taken] == days]
        days = np.append(days, articles.published)
        weights = np.append(weights, sentences - np.bincount(taken, minlength=len(index)))
    dated, slots = distinct(days)
    return int(sentences.sum()), dated, np.bincount(slots, weights)
