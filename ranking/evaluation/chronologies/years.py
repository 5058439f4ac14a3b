"""The years of a chronology's entries, most of which state only a month and a day."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import pairwise

from ranking.evaluation.chronologies.records import log

PLANNED_DAYS = 31
"""How far past its own date a chronology may look."""
SLIP_MONTHS = 2
"""A step back of up to this many months is an entry out of order, not a silence of most of a year."""
HALF_YEAR = 6

# A reading costs the months that it travels, and these months more.
_OUT_OF_ORDER = 7
_NEWEST_FIRST = 4
_LEAVING_SECTION = 4
_DECISIVE = 12
"""The lead that settles the order beyond doubt."""


@dataclass(slots=True)
class Item:
    """A month or a day, and the text up to the next."""

    place: str
    year: int | None
    month: int
    day: int | None
    section: int | None = None
    """The year above it, if that has a line of its own."""
    sentences: list[str] = field(default_factory=list)


def years_of(items: Sequence[Item], published: date) -> list[int]:
    """Reads the items oldest first and newest first, and keeps the likelier. Warns of each year that is in doubt."""
    if not items:
        return []
    horizon = date.fromordinal(published.toordinal() + PLANNED_DAYS)
    readings = [(way, _count(items, way, horizon)) for way in (1, -1)]
    (cost, way, years), (other_cost, _, other) = sorted(
        ((_cost(items, years, way, published), way, years) for way, years in readings), key=lambda reading: reading[0]
    )
    if other != years and other_cost - cost < _DECISIVE:
        order = "oldest" if way > 0 else "newest"
        log.warning("%s: read as %s first, but the other order gives other years; state them", items[0].place, order)
    for (a, before), (b, year) in pairwise(zip(items, years, strict=True)):
        if b.year:
            continue
        months = way * (12 * (year - before) + b.month - a.month)
        if months < 0:
            log.warning("%s: out of order, and read as %d; if that is wrong, state its year", b.place, year)
        elif year != before and months > (SLIP_MONTHS if b.section else HALF_YEAR):
            log.warning("%s: read as %d, %d months from the entry above; state its year", b.place, year, months)
        elif year != b.section and _is_beyond(b, year, horizon):
            log.warning("%s: read as %d, after the article's own date; state its year", b.place, year)
    return years


def _count(items: Sequence[Item], way: int, horizon: date) -> list[int]:
    """The year turns where the months wrap round. `way` is 1 if the oldest item comes first, -1 if the newest does."""
    sections = {item.section for item in items}
    years, anchored = [items[0].year or 0], bool(items[0].year)
    for a, b in pairwise(items):
        back = way * (a.month - b.month)
        year = years[-1] + way * ((back > SLIP_MONTHS) - (back == -11))  # December after January is a slip too
        if b.section and anchored and (back <= HALF_YEAR or year in sections or _is_beyond(b, year, horizon)):
            year = years[-1]
        if b.year and not anchored:
            years, anchored = [earlier + b.year - year for earlier in years], True
        years.append(b.year or year)
    if anchored:
        return years
    year, newest = max(zip(years, items, strict=True), key=lambda pair: (pair[0], pair[1].month, pair[1].day or 0))
    shift = horizon.year - _is_beyond(newest, horizon.year, horizon) - year
    return [year + shift for year in years]


def _cost(items: Sequence[Item], years: Sequence[int], way: int, published: date) -> int:
    months = [12 * year + item.month for item, year in zip(items, years, strict=True)]
    cost = _NEWEST_FIRST * (way < 0)
    for (a, b), (start, end) in zip(pairwise(items), pairwise(months), strict=True):
        backwards = way * (end - start) < 0
        cost += 2 * _OUT_OF_ORDER * backwards if b.year else abs(end - start) + _OUT_OF_ORDER * backwards
        cost += bool(start == end and a.day and b.day and way * (b.day - a.day) < 0)
        cost += _LEAVING_SECTION * bool(b.section and not b.year and (start - 1) // 12 != (end - 1) // 12)
    if not any(item.year for item in items):
        cost += abs(12 * published.year + published.month - max(months))
    return cost


def _is_beyond(item: Item, year: int, horizon: date) -> bool:
    return (year, item.month, item.day or 1) > (horizon.year, horizon.month, horizon.day)
