"""Chronologies that are news articles, as in Kessler et al. 2012: "DECEMBER", "- 17 -", then what happened."""

import re
from datetime import date
from pathlib import Path

from indexer import readers
from indexer.errors import RedletterError
from indexer.records import Article, Skipped
from ranking.evaluation.chronologies.headings import looks_dated, read_heading
from ranking.evaluation.chronologies.records import Chronology, gather, log, sentences_of
from ranking.evaluation.chronologies.years import Item, years_of
from ranking.request import MAX_QUERY_LENGTH

_GENRE = r"(?:time-? ?lines?|chronology|chrono|(?:key|main|major) (?:dates|events|developments|moments))"
_LABEL = re.compile(
    r"^(?:(?:update \d+|corrected|refile)\s*[-–—:]\s*)*"
    rf"(?:(?:an? )?{_GENRE}\b(?:\s*[-–—:]+\s*| (?:of|on|in|for|since)\b)?\s*(?:the )?)*"
    rf"|\s*[-–—:,]*\s(?:an? )?{_GENRE}$",
    re.IGNORECASE,
)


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
    return " ".join(re.sub(r'(?<!\w)[-–—]+|["“”]', " ", subject).split())


def read_events(text: str, published: date, place: str) -> dict[date, list[str]]:
    items = _items(text, place)
    dated = []
    for item, year in zip(items, years_of(items, published), strict=True):
        if item.day is None:
            if item.sentences:
                log.warning("%s: left out, as it names no day", item.place)
            continue
        try:
            dated.append((date(year, item.month, item.day), item.sentences))
        except ValueError:
            raise RedletterError(f"{item.place}: {year}-{item.month:02} has no day {item.day}") from None
    return gather(dated, place)


def _items(text: str, file: str) -> list[Item]:
    """Every month or day that opens a paragraph, with the text up to the next. What comes first is an introduction."""
    items: list[Item] = []
    sentences: list[str] = []
    year = month = section = None
    paragraphs = [" ".join(line.split()) for line in text.split("\n") if line.strip()]
    for number, paragraph in enumerate(paragraphs, 1):
        place = f"{file}, paragraph {number}"
        heading = read_heading(paragraph)
        if heading is None:
            if looks_dated(paragraph):
                log.warning("%s: %r is not read as a date", place, paragraph[:40])
            elif month is None and year:
                log.warning("%s: left out, as it names no day", place)
            sentences += sentences_of(paragraph)
            continue
        sentences = sentences_of(heading.text)
        if heading.month is None and heading.day is None:
            year = section = heading.year
            month = None
            if sentences:
                log.warning("%s: left out, as it names no day", place)
            continue
        month = heading.month or month
        if month is None:
            raise RedletterError(f"{place}: day {heading.day} stands under no month")
        items.append(Item(place, heading.year or year, month, heading.day, section, sentences))
        year = None
    return items
