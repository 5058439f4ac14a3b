"""A reference chronology, and how one is put together from the entries of a file."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from indexer.errors import RedletterError


@dataclass(frozen=True, slots=True)
class Chronology:
    name: str
    events: dict[date, list[str]]
    """Each day's sentences, in order of time. A day may have none."""
    article_id: str | None = None
    """The record's own id, when the chronology is itself a news article."""
    text: str = ""
    """That article's full text."""
    headline: str = ""


def gather(entries: Iterable[tuple[date, Iterable[str]]], place: str) -> dict[date, list[str]]:
    """A day that is listed twice keeps the sentences of both entries."""
    events: dict[date, list[str]] = {}
    for day, sentences in entries:
        events.setdefault(day, []).extend(filter(None, map(str.strip, sentences)))
    if not events:
        raise RedletterError(f"{place}: the chronology has no dates")
    return dict(sorted(events.items()))
