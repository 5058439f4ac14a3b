"""What an index holds, and searches that it can answer well."""

import datetime
import math
import re
from collections import defaultdict
from itertools import islice

import numpy as np
from pydantic import BaseModel, Field

from indexer.index import Index
from indexer.inventory import inventory

MAX_SOURCES = 200
SUGGESTIONS = 6
SAMPLE = 6_000
"""Suggestions come from the openings of this many articles, so that their cost does not grow with the archive."""
OPENING = 3
"""Sentences."""

_CAPITALISED = r"[A-ZÀ-Þ][a-zß-ÿ]+"
_NAME = re.compile(rf"(?<=[a-z,] ){_CAPITALISED}(?: {_CAPITALISED})+(?![\w-])")
_STORY = re.compile(
    r"(?<![\w'’-])[^\W\d]{3,} (?:attacks|bailout|bankruptcy|bombings?|coup|crash|crisis|disaster|earthquake|election"
    r"|epidemic|floods|flu|inquiry|invasion|merger|outbreak|pandemic|referendum|rescue|revolution|riots|scandal|spill"
    r"|strike|summit|takeover|trial|tsunami|uprising|war)\b"
)
_TITLES = re.compile(r".*\b(?:Chairman|Chancellor|Dr|Executive|Judge|Minister|Mrs?|Ms|President|Secretary|Senator)\b ?")
_VAGUE = re.compile(
    r"(?:a|an|and|any|for|from|her|his|its|last|latest|next|that|the|their|this|with|\w+(?:ed|ing|est)) [a-z]"
    r"|The |.*\b(?:Corp|Inc|Ltd|Plc|\w+day)\b"
)


class Statistics(BaseModel):
    articles: int
    sentences: int
    mentions: int = Field(description="Phrases that name a day.")
    first_published: datetime.date | None
    last_published: datetime.date | None
    sources: dict[str, int] = Field(description=f"Articles by source, largest first; the first {MAX_SOURCES} sources.")
    suggestions: list[str] = Field(description="Searches drawn from the archive.")


def statistics(index: Index) -> Statistics:
    held = inventory(index)
    largest = dict(islice(held.sources.items(), MAX_SOURCES))
    return Statistics.model_validate(vars(held) | {"sources": largest, "suggestions": suggestions(index)})


def suggestions(index: Index) -> list[str]:
    """Names and phrases like "debt crisis" that open many articles within a short time, each from another story."""
    sample = np.argsort(index.articles.key)[:SAMPLE]  # keys are hashes
    sample = sample[np.argsort(index.articles.published[sample], kind="stable")]
    rows = index.articles.first_row[sample, None] + np.arange(1, OPENING + 1)
    inside = rows < index.articles.first_row[sample + 1, None]
    places: defaultdict[str, set[int]] = defaultdict(set)
    for place, sentence in zip(np.nonzero(inside)[0].tolist(), index.texts(rows[inside]), strict=True):
        for phrase in _phrases(sentence):
            places[phrase].add(place)
    common = [phrase for phrase, found in places.items() if len(found) > 1]
    chosen: list[str] = []
    told: set[int] = set()
    for phrase in sorted(common, key=lambda phrase: -_promise(phrase, sorted(places[phrase]), len(sample))):
        if len(places[phrase] & told) <= len(places[phrase]) / 2:
            chosen.append(phrase)
            if len(chosen) == SUGGESTIONS:
                break
            told.update(*(places[other] for other in common if set(other.split()) & set(phrase.split())))
    return chosen


def _phrases(sentence: str) -> list[str]:
    found = [_TITLES.sub("", name) for name in _NAME.findall(sentence)] + _STORY.findall(sentence)
    return [phrase for phrase in found if " " in phrase and not _VAGUE.match(phrase)]


def _promise(phrase: str, places: list[int], total: int) -> float:
    """High when a phrase is common, and the middle half of its articles lie closer together than chance puts them."""
    spread = places[len(places) * 3 // 4] - places[len(places) // 4]
    burst = math.log(total / (2 * spread + total / 10))
    if phrase[0].isupper() and phrase.split()[-1].islower():  # "Orange revolution" is a story, however long it runs
        burst = 4 * max(burst, 0.25)
    return len(places) * burst
