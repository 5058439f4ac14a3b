"""Dates in metadata. The day is the one written, whatever its zone; a missing part is never guessed."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from functools import cache, lru_cache
from typing import Any, NamedTuple

from indexer.readers.limits import Refused
from indexer.readers.options import Order

YEARS = range(1500, 2200)
BLANKS = frozenset({"", "none", "null", "nan", "nat", "n/a", "na", "#n/a", "-", "unknown"})
"""What programs and people write for a missing value."""

_LANGUAGES = ["en", "fr", "de", "es", "it", "nl", "pt"]
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_ISO = re.compile(r"\d{4}-\d\d-\d\d(?:$|[T ])|\d{8}(?:$|T)")
_WHOLE_DAY = re.compile(r"(\d{4}-\d\d-\d\d)(?:Z|[+-]\d\d:\d\d)|(\d{8})\.0")  # as XML Schema and pandas write it
_COMPACT = re.compile(r"((?:19|20)\d{6})((?:\d\d){1,3})")
_TIMESTAMP = re.compile(r"-?\d{9,10}(?:\d{3}){0,3}(?:\.\d+)?")
_SERIAL = re.compile(r"\d{5}(?:[.,]\d+)?")
_CLOCK = re.compile(
    r"(?:(?<=\d)T|\bat |(?<!\d))(?P<hour>\d\d?)(?:[:h](?P<minute>\d\d)|(?= ?(?i:[ap]\.?m\b)))"
    r"(?::(?P<second>\d\d)(?:[.,]\d+)?)?"
    r" ?(?i:(?P<half>[ap])\.?m\b\.?)? ?(?:Z\b|UTC|[A-Z]{1,4}T\b|Eastern|Central|Pacific)?"
    r" ?(?:(?P<east>[+-]\d\d):?(?P<past>\d\d)?)?"
    r"(?: ?\([A-Za-z ]+\)| [A-Z]{2,4}[TC]$|\[[\w/]+\])?"
)
_WEEKDAY = re.compile(r"\b(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b\.?", re.IGNORECASE)
_NUMERIC = re.compile(r"(\d{4}|\d\d?) ?([-/. ]) ?(\d\d?) ?\2 ?(\d{4}|\d\d?)")


class Moment(NamedTuple):
    day: date
    seconds: float
    """Since 1970, to order revisions. A time without a numeric offset counts as UTC."""


def read_day(value: object, order: Order | None = None) -> date:
    """The day that `value` names. Raises `Refused` if it is blank, unreadable, or ambiguous without `order`."""
    return read_moment(value, order).day


def read_moment(value: object, order: Order | None = None) -> Moment:
    text = _text(value)
    if text.lower() in BLANKS:
        raise Refused("no date")
    readings = _readings(text)
    if not readings:
        advice = "; if it is a spreadsheet's day number, format the column as dates" * bool(_SERIAL.fullmatch(text))
        raise Refused("unreadable date", f"{text[:60]!r} is not a year, month and day{advice}")
    if None in readings:
        return readings[None]
    if order in readings:
        return readings[order]
    if order:
        raise Refused("unreadable date", f"{text!r} is not in {order} order")
    if is_ambiguous(text):
        raise Refused("ambiguous date", f"{text!r} needs --date-order {' or '.join(map(str, readings))}")
    return next(iter(readings.values()))


def is_ambiguous(value: object) -> bool:
    readings = _readings(_text(value))
    return len(readings) > 1 and len(set(readings.values())) > 1


def orders_of(value: object) -> frozenset[Order]:
    """The orders in which `value` is a date. Empty if its order is not in question, or it is no date."""
    return frozenset(filter(None, _readings(_text(value))))


def settle_order(column: Iterable[object]) -> Order | None:
    """The one order in which all of a column's dates can be read. None if several fit, or none does."""
    fitting: set[Order] = {"dmy", "mdy", "ymd"}
    for value in column:
        fitting &= orders_of(value) or fitting
    return fitting.pop() if len(fitting) == 1 else None


def _text(value: object) -> str:
    return "" if value is None else str(value).strip()[:120]


@lru_cache(maxsize=1 << 14)
def _readings(text: str) -> dict[Order | None, Moment]:
    """What `text` means in each order that fits it, or under None if it says the same in any."""
    readings = {None: exact} if (exact := _machine_written(text)) else _hand_written(text)
    return {
        order: Moment(when.date(), (when if when.tzinfo else when.replace(tzinfo=UTC)).timestamp())
        for order, when in readings.items()
        if when.year in YEARS
    }


def _machine_written(text: str) -> datetime | None:
    with suppress(ValueError):
        if _ISO.match(text):
            return datetime.fromisoformat(text)
        if whole := _WHOLE_DAY.fullmatch(text):
            return datetime.fromisoformat(whole[1] or whole[2])
        if compact := _COMPACT.fullmatch(text):
            when = datetime.fromisoformat("T".join(compact.groups()))
            return None if len(text) == 10 else when  # 2011011412 is a Unix time too
    if _TIMESTAMP.fullmatch(text):
        seconds = float(text)
        while abs(seconds) >= 1e10:  # milli-, micro- or nanoseconds
            seconds /= 1000
        return _EPOCH + timedelta(seconds=seconds)
    return None


def _hand_written(text: str) -> dict[Order | None, datetime]:
    text = " ".join(text.split())
    clock = _CLOCK.search(text)
    if clock:
        text = f"{text[: clock.start()]} {text[clock.end() :]}"
    text = " ".join(_WEEKDAY.sub(" ", text).split()).strip(" ,.-|'")
    if numbers := _NUMERIC.fullmatch(text):
        days = _numeric(*numbers.groups())
    else:
        days = {None: day} if (day := _worded(text)) else {}
    return {order: _at(day, clock) for order, day in days.items() if day.year in YEARS}


def _numeric(first: str, separator: str, second: str, third: str) -> dict[Order | None, datetime]:
    layouts: dict[Order | None, tuple[str, str, str]] = {"dmy": (third, second, first), "mdy": (third, first, second)}
    if len(first) == 4:
        layouts = {None: (first, second, third)}
    elif len(third) == 2 and separator == "-":
        layouts["ymd"] = (first, second, third)
    days = {}
    for order, parts in layouts.items():
        with suppress(ValueError):
            days[order] = datetime.strptime(" ".join(parts), "%Y %m %d" if len(parts[0]) == 4 else "%y %m %d")
    return days


@lru_cache(maxsize=1 << 14)
def _worded(text: str) -> datetime | None:
    """A date that spells its month. It has two numbers, and the day is one of them."""
    numbers = re.findall(r"\d+", text)
    if len(numbers) != 2 or len(text) > 50 or not re.search(r"[^\W\d]{3}", text):
        return None
    day: datetime | None = None
    with suppress(ValueError, OverflowError):
        day = _dateparser().get_date_data(text).date_obj
    if day is None or sorted(map(int, numbers)) not in ([day.day, day.year], sorted([day.day, day.year % 100])):
        return None
    return datetime(day.year, day.month, day.day)


@cache
def _dateparser() -> Any:
    from dateparser.date import DateDataParser

    settings = {
        "PARSERS": ["absolute-time"],
        "STRICT_PARSING": True,
        "RELATIVE_BASE": datetime(2000, 1, 1),
        "TIMEZONE": "UTC",
        "DATE_ORDER": "DMY",
    }
    return DateDataParser(languages=_LANGUAGES, try_previous_locales=False, use_given_order=True, settings=settings)


def _at(day: datetime, clock: re.Match[str] | None) -> datetime:
    if clock is None:
        return day
    hour = int(clock["hour"])
    if clock["half"]:
        hour = hour % 12 + 12 * (clock["half"] in "pP")
    time = f"{hour:02}:{clock['minute'] or '00'}:{clock['second'] or '00'}"
    offset = f"{clock['east']}:{clock['past'] or '00'}" if clock["east"] else ""
    try:
        return datetime.fromisoformat(f"{day.date()}T{time}{offset}")
    except ValueError:
        return day
