"""When a URL identifies a story. Many tables give a home page, a section or "N/A" for every article."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from indexer.records import Article, Record

WINDOW_RECORDS = 1000
WINDOW_CHARACTERS = 4_000_000
HEADLINES = 3
"""A URL under this many different headlines within a window is a page that lists articles."""

_URL = re.compile(r"https?://(?:www\.)?([^/?#\s]+)([^?#]*)(?:\?([^#]*))?(#.*)?", re.IGNORECASE)
_TRACKING = re.compile(r"utm_\w+=|fbclid=|gclid=|$")
_LISTING = re.compile(
    r"(?:/(?:[a-z]{2}(?:-[a-z]{2})?|index|default|home|news|world|business|politics|sports?|latest|articles?|archives?"
    r"|blog|feed|rss|search|login|subscribe|404)(?:\.\w+)?)*",
    re.IGNORECASE,
)


def story_at(url: str) -> str | None:
    """The URL without what differs between links to one page; None if it is no article's own address."""
    parts = _URL.fullmatch(url)
    if not parts:
        return None
    host, path, query, fragment = parts.groups("")
    path = path.rstrip("/")
    query = query and "&".join(pair for pair in query.split("&") if not _TRACKING.match(pair))
    if not query and not fragment and _LISTING.fullmatch(path):
        return None
    return f"https://{host.lower()}{path}{'?' * bool(query)}{query}{fragment}"


def without_shared_urls(records: Iterable[Record]) -> Iterator[Record]:
    """Takes the story from articles that only share a URL, so that they don't replace each other."""
    shared: set[str] = set()
    for window in _windows(records):
        headlines = defaultdict(set)
        for record in window:
            if isinstance(record, Article) and record.url and record.story and record.story.startswith("https://"):
                headlines[record.story].add(record.title or record.text[:80])
        shared.update(story for story, seen in headlines.items() if len(seen) >= HEADLINES)
        for record in window:
            yield replace(record, story=None) if isinstance(record, Article) and record.story in shared else record


def _windows(records: Iterable[Record]) -> Iterator[list[Record]]:
    window: list[Record] = []
    characters = 0
    for record in records:
        window.append(record)
        characters += len(record.text) if isinstance(record, Article) else 0
        if len(window) == WINDOW_RECORDS or characters > WINDOW_CHARACTERS:
            yield window
            window, characters = [], 0
    yield window
