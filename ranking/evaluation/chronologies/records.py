"""A reference chronology, and how one is put together from the entries of a file."""

import io
import logging
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from indexer.errors import RedletterError
from indexer.readers import days, limits
from temporal.sentences import split

log = logging.getLogger("redletter.chronologies")


@dataclass(frozen=True, slots=True)
class Chronology:
    name: str
    events: dict[date, list[str]]
    """Each day's sentences, in order of time. A day may have none."""
    article_id: str | None = None
    """Its wire story, or else its record's id, when the chronology is itself a news article."""
    text: str = ""
    """That article's full text."""
    query: str = ""
    """What it is about, if it says so itself."""
    query_origin: str = ""


@dataclass(frozen=True, slots=True)
class Entry:
    place: str
    day: str
    """As the file spells it."""
    sentences: list[str]


def read_lines(file: Path) -> list[str]:
    """With their ends. A byte that isn't UTF-8 is replaced: it changes no date, and ROUGE counts only ASCII."""
    try:
        with file.open("rb") as stream:
            content = stream.read(limits.RECORD_BYTES + 1)
    except OSError as error:
        raise RedletterError(f"{file}: {error.strerror}") from error
    if len(content) > limits.RECORD_BYTES:
        raise limits.too_large(str(file), limits.RECORD_BYTES)
    if b"\0" in content:
        raise RedletterError(f"{file}: this is not UTF-8 text; save it as that")
    return list(io.StringIO(content.decode("utf-8-sig", "replace"), newline=None))


def is_day(text: str) -> bool:
    """Whether the text is a date and nothing else, in any order of day and month."""
    if len(text) > 40 or not any(map(str.isdigit, text)):
        return False
    try:
        return days.is_ambiguous(text) or bool(days.read_day(text))
    except limits.Refused:
        return False


def read_days(entries: Sequence[Entry]) -> list[tuple[date, list[str]]]:
    """The order of day and month is settled by all of a file's entries together."""
    order = days.settle_order(entry.day for entry in entries)
    dated = []
    for entry in entries:
        if order is None and days.is_ambiguous(entry.day):
            raise RedletterError(f"{entry.place}: {entry.day!r} is ambiguous; write the dates as YYYY-MM-DD")
        try:
            dated.append((days.read_day(entry.day, order), entry.sentences))
        except limits.Refused as refusal:
            raise RedletterError(f"{entry.place}: {refusal}") from None
    return dated


def gather(dated: Iterable[tuple[date, Iterable[str]]], place: object) -> dict[date, list[str]]:
    """A day that is listed twice keeps the sentences of both entries."""
    events: dict[date, list[str]] = {}
    for day, sentences in dated:
        events.setdefault(day, []).extend(" ".join(words) for words in map(str.split, sentences) if words)
    if not events:
        raise RedletterError(f"{place}: the chronology has no dates")
    return dict(sorted(events.items()))


def sentences_of(text: str) -> list[str]:
    return [text[start:end] for start, end in split(text)]
