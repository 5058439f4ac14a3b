"""Choosing a day's sentences: one for each distinct event, the one that best says what happened."""

from itertools import batched

import numpy as np

from indexer.flaws import Flaw
from indexer.index import Index
from indexer.words import BITS, bags
from ranking.candidates import BY_PUBLICATION, Candidates, Support
from ranking.rowsets import ranges
from temporal.mentions import Context

SHORTLIST = 60
THEME = 0.6
"""What a word's use in the whole story adds to its use on the day."""
WORD_COST, MERIT = 0.12, 0.15
"""A sentence gains the worth of its words, less a cost for each, plus a little for the logarithm of its merit."""
SAID_AGAIN = 0.15
"""What is left of a word's worth once the day has shown it."""
UNSEEN_VOTES = 2
"""Keeps the agreement of two or three sentences from counting as much as that of twenty."""
SAME_EVENT = 0.45
"""A cosine between sentences' words."""
SPARE = 2
"""Events found beyond those asked for, in case an earlier day has their sentence."""
DAYS_AT_ONCE = 32

UNDATED, REPORTED, DECLARED, LIMIT, RECALLED = 0.3, 0.5, 0.6, 0.2, 2.0
"""Factors of merit, by how a sentence is tied to its day."""
ENOUGH = 4
"""Where this many sound sentences name a day, one of them comes first; with fewer, an article's opening may."""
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
    contexts = index.mentions.contexts[mentions]
    recalled = index.articles.published[support.article[named]] > support.day[named] + 1
    factors = np.where(contexts & int(Context.REPORTED), REPORTED, 1)
    factors *= np.where(contexts & int(Context.DECLARATION), DECLARED, 1)
    factors *= np.where(index.mentions.limit[mentions], LIMIT, 1)
    factors *= np.where(recalled, RECALLED, 1)
    factors *= index.mentions.salience[mentions] + 32.0  # does it date the sentence's main event?
    dating[named] = factors / (sentences.salience[rows[named]] + 32.0)

    merits: np.ndarray = support.weight * (0.25 + sentences.salience[rows] / 255)
    merits *= 1 + 1 / np.maximum(position, 1)
    merits *= _BY_FLAWS[sentences.flaws[rows]]
    merits *= _BY_LENGTH[sentences.words[rows]]
    merits *= dating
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
    theme = found.usage.reshape(1 << BITS, -1).sum(axis=1)
    chosen: list[list[int]] = []
    shown: set[int] = set()
    for some in batched(days.tolist(), DAYS_AT_ONCE):
        for events in _events(index, support, merits, theme, some, count + SPARE):
            fresh = [(place, wording) for place, wording in events if wording not in shown][:count] or events[:1]
            shown.update(wording for _, wording in fresh)
            chosen.append([place for place, _ in fresh])
    return support, chosen


def _events(
    index: Index, support: Support, merits: np.ndarray, theme: np.ndarray, days: tuple[int, ...], count: int
) -> list[list[tuple[int, int]]]:
    """Each day's events, each as its sentence's place and a hash of its words.

    Leader clustering: of the sentences not yet in a cluster, the one that adds most starts one, and stands for it.
    """
    start, end = np.searchsorted(support.day, days), np.searchsorted(support.day, days, "right")
    lengths = np.minimum(end - start, SHORTLIST)
    places, day = ranges(start, lengths), np.repeat(np.arange(len(days)), lengths)
    alike = support.planned[places] == support.planned[start][day]  # a reported day shows no plans
    places, day = places[alike], day[alike]
    first = np.searchsorted(day, np.arange(len(days)))

    sentence, word = bags(index.encoded(support.row[places]))
    cell = day[sentence] << BITS | word

    def total(of_words: np.ndarray) -> np.ndarray:
        return np.bincount(sentence, of_words, len(places))

    size = np.bincount(sentence, minlength=len(places))
    votes = np.sqrt(merits[places] / merits[start][day])
    votes /= (np.bincount(day, votes) + UNSEEN_VOTES)[day]
    others = np.bincount(day, votes)[day] - votes  # with few of them, agreement and its cost yield to merit
    worth = np.bincount(cell, votes[sentence])[cell] - votes[sentence] + THEME * others[sentence] * theme[word]
    score = MERIT * np.log(merits[places]) - WORD_COST * others * size
    sound = index.sentences.flaws[support.row[places]] & int(Flaw.DANGLING | Flaw.DEBRIS) == 0
    score[~sound & (np.bincount(day, sound) > 0)[day]] = -np.inf  # those serve only where there is nothing better
    dated = sound & (support.mention[places] != BY_PUBLICATION)
    dated[dated] = index.mentions.limit[support.mention[places[dated]]] == 0
    opening = support.row[places] - index.articles.first_row[support.article[places]] == 1
    leading = dated | (sound & opening & (np.bincount(day, dated) < ENOUGH)[day])
    waiting = ~leading & (np.bincount(day, leading) > 0)[day]  # these can only follow the day's first sentence
    wordings = total((word + 1) ** 3).astype(np.int64)

    events: list[list[tuple[int, int]]] = [[] for _ in days]
    for _ in range(count):
        gain = np.where(waiting, -np.inf, score + total(worth))
        best = np.flatnonzero((gain == np.maximum.reduceat(gain, first)[day]) & (gain > -np.inf))
        leaders = best[np.diff(day[best], prepend=-1) != 0]
        for its_day, place, wording in zip(*(c[leaders].tolist() for c in (day, places, wordings)), strict=True):
            events[its_day].append((place, wording))
        said = np.zeros(len(days) << BITS, bool)
        said[cell[ranges(np.searchsorted(sentence, leaders), size[leaders])]] = True
        repeated = said[cell]
        leader_size = np.bincount(day[leaders], size[leaders], len(days))[day]
        score[total(repeated) ** 2 > SAME_EVENT**2 * size * leader_size] = -np.inf
        score[leaders], waiting[:] = -np.inf, False
        worth[repeated] *= SAID_AGAIN
    return events
