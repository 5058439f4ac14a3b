"""The feature table of the `full` run, for training and serving alike.

A feature's name is its group, a full stop and its own name. Sums are scaled within the query, so that what is learned
on one topic holds for another. Outside UNORDERED groups, more of a feature can only make a day more salient.
"""

from dataclasses import dataclass

import numpy as np

from indexer.index import Index
from ranking import milestones, rowsets
from ranking.candidates import Support
from ranking.story import LEAD, Story
from temporal.mentions import Context

UNORDERED = ("contexts", "story")
LAGS = np.searchsorted([0, 1, 2, 8, 31], np.arange(-1, 32), "right")
"""When a mention was written: beforehand, that day, the next, that week, that month, or later."""


@dataclass(frozen=True)
class Evidence:
    story: Story
    weight: np.ndarray
    """Of each of its articles, shared among copies."""
    mentioned: Support
    owner: np.ndarray
    """Each mention's article, as a place in the story."""
    share: np.ndarray
    """1 for a mention in a sentence of its own; less where articles repeat the sentence."""
    slots: np.ndarray
    """Each mention's day, as a place in `days`."""
    days: np.ndarray


class Days:
    """Sums over the candidate days and their neighbours."""

    def __init__(self, days: np.ndarray) -> None:
        self._days = days

    def on(self, dates: np.ndarray, weights: np.ndarray) -> np.ndarray:
        place = np.minimum(np.searchsorted(self._days, dates), len(self._days) - 1)
        return np.bincount(place, weights * (self._days[place] == dates), len(self._days))

    def before(self, values: np.ndarray) -> np.ndarray:
        return np.append(0, values[:-1] * (np.diff(self._days) == 1))

    def after(self, values: np.ndarray) -> np.ndarray:
        return np.append(values[1:] * (np.diff(self._days) == 1), 0)

    def sum(self, values: np.ndarray, first: int, last: int) -> np.ndarray:
        window = np.searchsorted(self._days, self._days + np.array([[first], [last + 1]]))
        start, end = np.append(0, values.cumsum())[window]
        total: np.ndarray = end - start
        return total


def scaled(sums: np.ndarray) -> np.ndarray:
    damped = np.log1p(sums)
    return np.asarray(damped / max(float(damped.max()), 1e-9))


def table(index: Index, evidence: Evidence) -> tuple[dict[str, np.ndarray], np.ndarray]:
    """The features, and f(d): the weight of a day's mentions and of the articles published on it."""
    story, mentioned, owner, slots = evidence.story, evidence.mentioned, evidence.owner, evidence.slots
    days, size = Days(evidence.days), len(evidence.days)
    published, first_row = index.articles.published[story.articles], index.articles.first_row[story.articles]
    lag = published[owner] - mentioned.day
    position = mentioned.row - first_row[owner]
    contexts = index.mentions.contexts[mentioned.mention]
    named = rowsets.holds(story.named, mentioned.row)
    weight = mentioned.weight * evidence.share
    fact = weight * ~mentioned.planned

    def total(weights: np.ndarray) -> np.ndarray:
        return np.bincount(slots, weights, size)

    def split(weights: np.ndarray, kind: np.ndarray, kinds: int) -> np.ndarray:
        return np.bincount(slots * kinds + kind, weights, size * kinds).reshape(size, kinds).T

    def greatest(values: np.ndarray) -> np.ndarray:
        found = np.zeros(size, values.dtype)
        np.maximum.at(found, slots, values)
        return found

    by_lag = split(weight, LAGS[np.clip(lag + 1, 0, 32)] * 2 + named, 12).reshape(6, 2, size)
    week, month, later = by_lag[3:].sum(axis=1)
    by_context = split(weight, contexts, 16)
    mentions, facts, recalled = by_context.sum(axis=0), total(fact), week + month + later
    articles, next_articles = days.on(published, evidence.weight), days.on(published - 1, evidence.weight)
    frequency = mentions + articles

    # An article reports the first recent day that it names near its top, or else the day of its publication.
    reported = published.copy()
    recent = np.flatnonzero((lag >= 0) & (lag <= 3) & (position <= 2 * LEAD) & ~mentioned.planned)
    recent = recent[np.diff(owner[recent], prepend=-1) != 0]
    reported[owner[recent]] = mentioned.day[recent]
    titled = rowsets.holds(story.named, first_row)
    headed = titled | rowsets.holds(story.named, first_row + 1)
    titles = days.on(published, evidence.weight * titled)
    fresh_titles = titles + days.on(published - 1, evidence.weight * titled)
    turning = fact * rowsets.holds(milestones.sentences(index), mentioned.row)

    salience = total(fact * index.mentions.salience[mentioned.mention]) / 255
    table = {
        "mentions.all": scaled(mentions),
        "mentions.facts": scaled(facts),
        "mentions.named": scaled(by_lag[1:, 1].sum(axis=0)),
        "mentions.weight": facts,
        "mentions.best": greatest(fact),
        "mentions.frequency": scaled(frequency),
        "articles.same_day": scaled(articles),
        "articles.next_day": scaled(next_articles),
        "articles.weight": articles + next_articles,
        "lead.mentions": scaled(total(fact * (position <= LEAD))),
        "lead.reports": scaled(days.on(reported, evidence.weight)),
        "lead.headlines": scaled(days.on(reported, evidence.weight * headed)),
        "titles.articles": scaled(fresh_titles),
        "titles.burst": (fresh_titles + 0.1) / (days.sum(titles, -45, 45) / 45 + 0.3),
        "milestones.named": scaled(total(turning * named)),
        "milestones.share": total(turning) / (facts + 0.5),
        "recalled.week": scaled(week),
        "recalled.month": scaled(month),
        "recalled.later": scaled(later),
        "recalled.named": scaled(by_lag[3:, 1].sum(axis=0)),
        "recalled.weight": recalled,
        "recalled.latest": greatest(lag * named),
        "burst.week": (facts + 0.1) / (days.sum(facts, -3, 3) / 7 + 0.3),
        "burst.season": (facts + 0.1) / (days.sum(facts, -45, 45) / 91 + 0.3),
        "burst.day_before": (facts + 0.5) / (days.before(facts) + 0.5),
        "burst.day_after": (facts + 0.5) / (days.after(facts) + 0.5),
        "burst.recalled": (recalled + 0.05) / (days.sum(recalled, -5, 5) + 0.5),
        "burst.onset": (days.sum(articles, 0, 6) + 0.5) / (days.sum(articles, -7, -1) + 0.5),
        "salience.events": scaled(salience),
        "salience.mean": salience / (facts + 0.5),
        "contexts.plain": scaled(by_context[0]),
        **{
            f"contexts.{name.lower()}": by_context[np.arange(16) & int(context) > 0].sum(axis=0) / (mentions + 0.5)
            for name, context in Context.__members__.items()
        },
        "story.told": articles.cumsum() / max(articles.sum(), 1e-9),
        "story.days": np.full(size, size),
        "story.density": np.full(size, frequency.sum() / size),
    }
    return table, frequency
