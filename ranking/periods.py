"""The ends of a date range as people type them: a year, a month, a day or `now`."""

import calendar
import re
from datetime import date, datetime
from functools import lru_cache

MAX_LENGTH = 60
FORMS = "write it as 2010, 2011-03, 2011-01-14, 14 Jan 2011 or now"

_YEAR_FIRST = re.compile(r"(\d{4})(?:[-/.](\d\d?)(?:[-/.](\d\d?))?)?")
_ISO_MOMENT = re.compile(r"\d{4}(-?)\d\d\1\d\d(?:[T ]\d\d[\d:.]*(?:Z|[+-][\d:]+)?)?")
_YEAR = re.compile(r"(?<!\d)\d{4}(?!\d)")
_QUARTER_OR_WEEK = re.compile(r"(?<![a-z])[qhw] ?\d|\d[qh](?![a-z\d])", re.IGNORECASE)


def first_day(value: object) -> date | None:
    """The day that opens the period; None for no limit."""
    period = _period(value)
    return period[0] if period else None


def last_day(value: object) -> date | None:
    """The day that closes the period; None for no limit."""
    period = _period(value)
    return period[1] if period else None


def _period(value: object) -> tuple[date, date] | None:
    if value is None:
        return None
    if isinstance(value, date):
        return _span(value.year, value.month, value.day)
    if not isinstance(value, str | int):
        raise ValueError(f"a {type(value).__name__} is not a date: {FORMS}")
    text = str(value).strip()
    if not text:
        return None
    if len(text) > MAX_LENGTH:
        raise ValueError(f"a date has at most {MAX_LENGTH} characters: {FORMS}")
    if text.lower() in ("now", "today"):
        return _period(date.today())
    try:
        if match := _YEAR_FIRST.fullmatch(text):
            return _span(*(int(part) for part in match.groups() if part))
        if _ISO_MOMENT.fullmatch(text):
            return _period(datetime.fromisoformat(text))
    except ValueError as error:
        raise ValueError(f"{text!r} is not in the calendar: {error}") from None
    return _spelled_out(text)


def _span(year: int, month: int | None = None, day: int | None = None) -> tuple[date, date]:
    if month is None:
        return date(year, 1, 1), date(year, 12, 31)
    first = date(year, month, 1 if day is None else day)
    return first, first.replace(day=day or calendar.monthrange(year, month)[1])


@lru_cache(maxsize=1024)
def _spelled_out(text: str) -> tuple[date, date]:
    if not _YEAR.search(text):
        raise ValueError(f"{text!r} has no four-digit year: {FORMS}")
    if _QUARTER_OR_WEEK.search(text):  # dateparser would take its number for a month
        raise ValueError(f"{text!r} is not a date: {FORMS}")
    from dateparser.date import DateDataParser

    readings = set()
    for order in "DMY", "MDY":
        settings = {"DATE_ORDER": order, "PARSERS": ["absolute-time"], "REQUIRE_PARTS": ["month", "year"]}
        found = DateDataParser(languages=["en"], settings=settings).get_date_data(text)
        if (moment := found.date_obj) and f"{moment.year:04}" in text:
            readings.add(_span(moment.year, moment.month, moment.day if found.period == "day" else None))
    if not readings:
        raise ValueError(f"{text!r} is not a date: {FORMS}")
    if len(readings) > 1:
        raise ValueError(f"{text!r} is ambiguous: write {' or '.join(str(first) for first, _ in sorted(readings))}")
    return readings.pop()
