"""Written in June 2011, "the May 6 crash" reads as that May's. The story as a whole shows which year is meant."""

from dataclasses import replace

import numpy as np

from indexer.index import Index
from indexer.tables import KINDS
from ranking.candidates import Support, distinct

TIMES = 4
"""A day takes the mentions of its anniversaries if it is named this many times as much as they are."""
FEWEST = 5
"""And at least this much."""
WEEK = 7
"""A mention nearer than this to its publication may be a weekday, which leaves no doubt of the year."""


def redated(index: Index, mentioned: Support) -> Support:
    """Moves each date with no year to the same date of an earlier year, where the story names that far more."""
    days, slots = distinct(mentioned.day)
    weight = np.bincount(slots, mentioned.weight)
    dates = days.astype("datetime64[D]")
    months = dates.astype("datetime64[M]")
    in_year = months.astype(int) % 12 * 31 + (dates - months).astype(int)
    order = np.lexsort((-weight, in_year))
    most = order[np.searchsorted(in_year[order], in_year)]  # of each day's namesakes, the one most named
    moves = (days[most] < days) & (weight[most] >= np.maximum(TIMES * weight, FEWEST))
    moved = np.flatnonzero(moves[slots])
    lag = index.articles.published[mentioned.article[moved]] - mentioned.day[moved]
    moved = moved[(lag >= WEEK) & (index.mentions.kind[mentioned.mention[moved]] == KINDS.index("relative"))]
    day = mentioned.day.copy()
    day[moved] = days[most[slots[moved]]]
    return replace(mentioned, day=day)
