"""Choosing a day's sentences: one for each distinct event, the one that best says what happened."""

from collections.abc import Iterator
from itertools import batched

import numpy as np

from indexer.flaws import Flaw
from indexer.index import Index
from indexer.words import BITS, vectors
from ranking.candidates import BY_PUBLICATION, Candidates, Support
from temporal.mentions import Context

SHORTLIST = 40
THEME, MERIT = 0.3, 0.03
"""What closeness to the whole story, and the logarithm of merit, add to closeness to the day's other sentences."""
SAME_EVENT = 0.45
"""A cosine between sentences' words."""
DAYS_AT_ONCE = 64

UNDATED, REPORTED, LIMIT = 0.5, 0.5, 0.25
_PENALTIES = {Flaw.DANGLING: 0.3, Flaw.QUOTATION: 0.3, Flaw.FRAGMENT: 0.3, Flaw.DEBRIS: 0.05}
_BY_FLAWS = np.array([np.prod([p for flaw, p in _PENALTIES.items() if flaws & flaw]) for flaws in range(16)])
_BY_LENGTH = np.interp(np.arange(256), [0, 6, 12, 22, 40, 70, 255], [0.01, 0.1, 1, 1, 0.2, 0.03, 0.01])


def merit(index: Index, support: Support) -> np.ndarray:
    """What can be said of a sentence without reading it: on the query, salient, factual, able to stand alone."""
    rows, sentences = support.row, index.sentences
    position = rows - index.articles.first_row[support.article]
    named = support.mention != BY_PUBLICATION
    mentions = support.mention[named]
    dating = np.full(len(rows), UNDATED)
    reported = index.mentions.contexts[mentions] & int(Context.REPORTED) > 0
    dating[named] = np.where(reported, REPORTED, 1) * np.where(index.mentions.limit[mentions], LIMIT, 1)
    merits: np.ndarray = (
        support.weight
        * (0.25 + sentences.salience[rows] / 255)
        * (1 + 1 / np.maximum(position, 1))
        * _BY_FLAWS[sentences.flaws[rows]]
        * _BY_LENGTH[sentences.words[rows]]
        * dating
    )
    return merits


def ordered(index: Index, support: Support) -> tuple[Support, np.ndarray]:
    """The sentences and their merits by day: reports before plans, best first, each once."""
    merits = merit(index, support)
    order = np.lexsort((support.row, index.articles.key[support.article], -merits, support.planned, support.day))
    _, once = np.unique(support.row[order] << 32 | support.day[order].view(np.uint32), return_index=True)
    order = order[np.sort(once)]
    return support.where(order), merits[order]


def choose(index: Index, found: Candidates, days: np.ndarray, count: int) -> tuple[Support, list[list[int]]]:
    """For each day, up to `count` places in the returned support. An earlier day keeps a sentence from a later."""
    support, merits = ordered(index, found.support.where(np.isin(found.support.day, days, kind="table")))
    theme = found.usage.reshape(1 << BITS, -1).sum(axis=1, dtype=np.float32)
    theme /= max(np.linalg.norm(theme), 1e-9)
    chosen: list[list[int]] = []
    shown: set[bytes] = set()
    for some in batched(days.tolist(), DAYS_AT_ONCE):
        start, end = np.searchsorted(support.day, some), np.searchsorted(support.day, some, "right")
        places = start[:, None] + np.arange(max(SHORTLIST, count))
        real = places < end[:, None]
        places = np.where(real, places, start[:, None])
        real &= support.planned[places] == support.planned[start][:, None]
        words = vectors(index.texts(support.row[places[real]]), real)
        similar = words @ words.transpose(0, 2, 1)
        votes = np.sqrt(support.weight[places]) * real
        agreement = (similar @ votes[:, :, None])[:, :, 0] - votes  # less its own vote
        score = agreement / votes.sum(axis=1, keepdims=True) + THEME * (words @ theme) + MERIT * np.log(merits[places])
        sound = real & (index.sentences.flaws[support.row[places]] & int(Flaw.DANGLING | Flaw.DEBRIS) == 0)
        real = np.where(sound.any(axis=1, keepdims=True), sound, real)  # the others only if there is nothing better
        order = np.argsort(np.where(real, -score, np.inf), axis=1, kind="stable").tolist()
        for day, (ranked, size) in enumerate(zip(order, real.sum(axis=1).tolist(), strict=True)):
            picks = []
            for pick in _events(ranked[:size], similar[day] > SAME_EVENT):
                if (wording := words[day, pick].tobytes()) not in shown:
                    shown.add(wording)
                    picks.append(pick)
                    if len(picks) == count:
                        break
            chosen.append([int(start[day]) + pick for pick in picks or ranked[:1]])
    return support, chosen


def _events(ranked: list[int], alike: np.ndarray) -> Iterator[int]:
    """Leader clustering: the best sentence not yet in a cluster starts one, and stands for it."""
    clustered = np.zeros(len(alike), bool)
    for sentence in ranked:
        if not clustered[sentence]:
            clustered |= alike[sentence]
            yield sentence
