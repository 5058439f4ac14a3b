"""Why a date ranks where it does: XGBoost's own contributions, summed by group of features and put into words."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from indexer.index import Index
from ranking import milestones, rowsets
from ranking.candidates import BY_PUBLICATION, Candidates, Support
from ranking.ranker import Classifier
from ranking.story import LEAD

MOST = 3


@dataclass(frozen=True)
class Facts:
    """Counts that a reader can check against the day's evidence."""

    mentions: int
    articles: int
    leads: int
    published: int
    plain: int
    milestones: int
    latest: int
    """Days until the last mention."""


def _count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def _span(days: int) -> str:
    unit, length = ("year", 365.25) if days >= 731 else ("month", 30.44) if days >= 61 else ("day", 1)
    return _count(int(days / length), unit)


_WORDINGS: dict[str, Callable[[Facts], object]] = {
    "mentions": lambda f: f.mentions and f"named {_count(f.mentions, 'time')} in {_count(f.articles, 'article')}",
    "articles": lambda f: f.published and f"{_count(f.published, 'article')} published that day",
    "lead": lambda f: f.leads and f"in the lead of {_count(f.leads, 'article')}",
    "recalled": lambda f: f.latest > 1 and f"still cited {_span(f.latest)} later",
    "contexts": lambda f: f.plain and f"stated as plain fact {_count(f.plain, 'time')}",
    "burst": lambda f: f.mentions and "stands out from the days around it",
    "salience": lambda f: f.mentions and "dates its articles' main events",
    "titles": lambda f: f.published and "the story made headlines then",
    "milestones": lambda f: f.milestones and f"told as a turning point in {_count(f.milestones, 'article')}",
    "match": lambda _: "in sentences that match the query closely",
}
"""A group without a wording, or whose wording would be empty or false for the day, gives no reason."""


def reasons(index: Index, found: Candidates, places: np.ndarray, classifier: Classifier | None) -> list[list[str]]:
    gains = [{} for _ in places] if classifier is None else _gains(classifier, found, places)
    order = np.argsort(found.support.day, kind="stable")
    bounds = np.searchsorted(found.support.day[order], found.days[places] + np.array([[0], [1]]))
    explained = []
    for start, end, gain in zip(*bounds, gains, strict=True):
        facts = _facts(index, found.support.where(order[start:end]))
        helping = sorted((group for group in _WORDINGS if gain.get(group, 0) > 0), key=lambda group: -gain[group])
        worded = _worded(helping, facts) or _worded(["mentions", "articles"], facts)
        explained.append(worded[:MOST])
    return explained


def _worded(groups: list[str], facts: Facts) -> list[str]:
    return [str(wording) for group in groups if (wording := _WORDINGS[group](facts))]


def _gains(classifier: Classifier, found: Candidates, places: np.ndarray) -> list[dict[str, float]]:
    from xgboost import DMatrix

    rows = DMatrix(classifier.matrix(found.features)[places], nthread=1)
    contributions = classifier.booster.predict(rows, pred_contribs=True)[:, :-1]
    groups = np.array([name.partition(".")[0] for name in classifier.features])
    sums = {group: contributions[:, groups == group].sum(axis=1).tolist() for group in set(groups.tolist())}
    return [dict(zip(sums, row, strict=True)) for row in zip(*sums.values(), strict=True)]


def _facts(index: Index, support: Support) -> Facts:
    lag = index.articles.published[support.article] - support.day
    named = support.mention != BY_PUBLICATION
    early = support.row - index.articles.first_row[support.article] <= LEAD

    def articles(chosen: np.ndarray) -> int:
        return len(np.unique(support.article[chosen]))

    return Facts(
        mentions=int(named.sum()),
        articles=articles(named),
        leads=articles(named & early),
        published=articles(lag == 0),
        plain=int((index.mentions.contexts[support.mention[named]] == 0).sum()),
        milestones=articles(named & ~support.planned & rowsets.holds(milestones.sentences(index), support.row)),
        latest=int(lag.max()),
    )
