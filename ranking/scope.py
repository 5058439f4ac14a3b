"""The limits of a search: which articles it may read, and which mentions and days count."""

from dataclasses import dataclass
from datetime import date, timedelta

import numpy as np

from indexer.index import Index
from ranking import rowsets, spellings
from ranking.query import Query, parse
from ranking.request import Selection
from temporal.mentions import Context

EPOCH = date(1970, 1, 1)


def day_number(day: date) -> int:
    return (day - EPOCH).days


def day_of(number: int) -> date:
    return EPOCH + timedelta(number)


@dataclass(frozen=True)
class Scope:
    query: Query
    first: int
    last: int
    contexts: int
    """Mentions in any of these contexts are dropped."""
    readable: np.ndarray | None
    """A mask over the articles; None allows all."""

    def covers(self, days: np.ndarray) -> np.ndarray:
        return (days >= self.first) & (days <= self.last)


def scope_of(index: Index, selection: Selection, hidden: np.ndarray | None = None) -> Scope:
    """`hidden` numbers articles to leave out, as evaluation does with a chronology that is itself indexed."""
    query = parse(selection.q)
    masks = []
    if selection.published_from:
        masks.append(index.articles.published >= day_number(selection.published_from))
    if selection.published_to:
        masks.append(index.articles.published <= day_number(selection.published_to))
    if selection.source:
        masks.append(index.from_source(selection.source))
    if query.excluded:
        unwanted = np.bitwise_or.reduce([spellings.sentences(index, term) for term in query.excluded])
        masks.append(_all_but(index, index.article_of[rowsets.rows(unwanted)]))
    if hidden is not None:
        masks.append(_all_but(index, hidden))
    return Scope(
        query,
        day_number(selection.from_ or date.min),
        day_number(selection.to or date.max),
        sum(Context[name.upper()] for name in set(selection.exclude)),
        np.logical_and.reduce(masks) if masks else None,
    )


def _all_but(index: Index, articles: np.ndarray) -> np.ndarray:
    mask = np.ones(len(index), bool)
    mask[articles] = False
    return mask
