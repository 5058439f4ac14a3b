"""Chronologies that are news articles, as in Kessler et al. 2012: "DECEMBER", "- 17 -", then what happened."""

import re
from dataclasses import dataclass, field
from datetime import date
from itertools import accumulate, pairwise
from pathlib import Path

from indexer import readers
from indexer.errors import RedletterError
from indexer.records import Article, Skipped
from ranking.evaluation.chronologies.records import Chronology, gather, log, sentences_of
from ranking.request import MAX_QUERY_LENGTH
from temporal.vocabulary import MONTHS

PLANNED_DAYS = 31
"""How far past its own date a chronology may look."""

_MONTH = rf"(?:{'|'.join(MONTHS)})\b\.?"
_DASH = "[-–—]"
_BULLET = r"[-–—*•=\s]*"
_ORDINAL = r"(?:st|nd|rd|th)?"
_UNTIL = rf"(?:\s?(?:{_DASH}|/|to|and)\s?(?:{_MONTH} )?\d\d?{_ORDINAL})?"
_DAYS = rf"(?P<day>\d\d?){_ORDINAL}{_UNTIL}"
_YEAR = r"(?P<year>(?:1[5-9]|2[01])\d\d)"
_WEEKDAY = r"(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day,? )?"
_END = rf"(?:\s?:(?!\d)|\s?{_DASH}+(?=\s|$)|\s{_DASH}+|\s?[=*]*$)"
_HEADINGS = [
    re.compile(_BULLET + _WEEKDAY + form + _END, re.IGNORECASE)
    for form in (
        rf"(?P<month>{_MONTH}) {_DAYS}(?:,? {_YEAR})?",
        rf"{_DAYS}(?: (?P<month>{_MONTH})(?:,? {_YEAR})?)?",
        rf"(?:(?:early|mid|late)[ -])?(?P<month>{_MONTH})(?:,? {_YEAR})?",
        _YEAR,
    )
]
_MEANT_AS_HEADING = re.compile(rf"{_DASH}+\s?(?:\d|{_MONTH})|[^:]{{0,20}}\d:(?!\d)", re.IGNORECASE)

_GENRE = r"(?:time-? ?lines?|chronology|chrono|(?:key|main|major) (?:dates|events|developments|moments))"
_LABEL = re.compile(
    rf"^(?:(?:an? )?{_GENRE}\b(?:\s*[-–—:]+\s*| (?:of|on|in|for|since)\b)?\s*(?:the )?)+"
    rf"|\s*[-–—:,]*\s(?:an? )?{_GENRE}$",
    re.IGNORECASE,
)


@dataclass(slots=True)
class _Heading:
    place: str
    year: int | None
    month: int
    day: int | None
    sentences: list[str] = field(default_factory=list)


def read(file: Path) -> list[Chronology]:
    chronologies = []
    for record in readers.read(file, readers.Options()):
        if isinstance(record, Skipped):
            raise RedletterError(": ".join(filter(None, (record.place, record.cause, record.detail))))
        if not isinstance(record, Article):
            log.warning("%s: left out, as it was withdrawn", record.place)
            continue
        events, query = read_events(record.text, record.published, str(file)), query_of(record.title)
        article_id = record.story or record.id
        chronologies.append(Chronology(file.stem, events, article_id, record.text, query, "headline" if query else ""))
    return chronologies


def query_of(headline: str) -> str:
    """The headline, less "Timeline of" and the like. A dash or quotation mark would be a search operator."""
    subject = _LABEL.sub("", headline[:MAX_QUERY_LENGTH])
    return " ".join(re.sub(rf'(?<!\w){_DASH}+|["“”]', " ", subject).split())


def read_events(text: str, published: date, place: str) -> dict[date, list[str]]:
    headings = _headings(text, place)
    dated = []
    for heading, year in zip(headings, _years(headings, published), strict=True):
        if heading.day is None:
            if heading.sentences:
                log.warning("%s: left out, as it names no day", heading.place)
            continue
        try:
            day = date(year, heading.month, heading.day)
        except ValueError:
            raise RedletterError(f"{heading.place}: {year}-{heading.month:02} has no day {heading.day}") from None
        if not heading.year and (day - published).days > 365:
            raise RedletterError(f"{heading.place}: this would be {day}; are the months out of order?")
        dated.append((day, heading.sentences))
    return gather(dated, place)


def _headings(text: str, file: str) -> list[_Heading]:
    """Every month or day that opens a paragraph, with the text up to the next. What comes first is an introduction."""
    headings: list[_Heading] = []
    sentences: list[str] = []
    year = month = None
    paragraphs = [" ".join(line.split()) for line in text.split("\n") if line.strip()]
    for number, paragraph in enumerate(paragraphs, 1):
        place = f"{file}, paragraph {number}"
        match = next(filter(None, (form.match(paragraph) for form in _HEADINGS)), None)
        if match is None:
            if headings and _MEANT_AS_HEADING.match(paragraph):
                log.warning("%s: %r is not read as a date", place, paragraph[:40])
            elif month is None and year:
                log.warning("%s: left out, as it names no day", place)
            sentences += sentences_of(paragraph)
            continue
        parts = match.groupdict()
        sentences = sentences_of(paragraph[match.end() :])
        year = int(parts["year"]) if parts["year"] else year
        if "month" not in parts:
            month = None
            if sentences:
                log.warning("%s: left out, as it names no day", place)
            continue
        month = MONTHS[parts["month"].lower().rstrip(".")] if parts["month"] else month
        if month is None:
            raise RedletterError(f"{place}: day {parts['day']} stands under no month")
        headings.append(_Heading(place, year, month, int(parts["day"]) if "day" in parts else None, sentences))
        year = None
    return headings


def _years(headings: list[_Heading], published: date) -> list[int]:
    """The year turns where the months wrap round. It is counted from a stated year, or else from the article's own."""
    if not headings:
        return []
    way = _direction(headings)
    turns = list(accumulate((way * (way * (b.month - a.month) < 0) for a, b in pairwise(headings)), initial=0))
    stated = [heading.year - turn for heading, turn in zip(headings, turns, strict=True) if heading.year]
    newest = -1 if way > 0 else 1 if len(headings) > 1 and headings[0].day is None else 0
    base = stated[0] if stated else _latest_year(headings[newest], published) - turns[newest]
    years = []
    for heading, turn in zip(headings, turns, strict=True):
        base = heading.year - turn if heading.year else base
        years.append(base + turn)
    return years


def _direction(headings: list[_Heading]) -> int:
    """1 if the oldest entry comes first, -1 if the newest does."""
    stated = [heading.year for heading in headings if heading.year]
    if stated and stated[0] != stated[-1]:
        return 1 if stated[0] < stated[-1] else -1
    votes = 0
    for a, b in pairwise(headings):
        if a.month != b.month:
            votes += {1: 1, 11: -1}.get((b.month - a.month) % 12, 0)
        elif a.day and b.day:
            votes += (a.day < b.day) - (a.day > b.day)
    return -1 if votes < 0 else 1


def _latest_year(heading: _Heading, published: date) -> int:
    horizon = date.fromordinal(published.toordinal() + PLANNED_DAYS)
    return horizon.year - ((heading.month, heading.day or 1) > (horizon.month, horizon.day))
