"""What an index holds, and searches that it can answer well."""

import datetime
import math
import re
from collections import Counter, defaultdict
from itertools import pairwise

import numpy as np
from pydantic import BaseModel, Field

from indexer.index import Index

MAX_SOURCES = 200
SUGGESTIONS = 6
SAMPLE = 6_000
"""Suggestions come from the openings of this many articles, so that their cost does not grow with the archive."""

_WORD_OR_BREAK = re.compile(r"[^\W\d_]{2,}(?![\w-])|[\w-]+|\S")
_PLAIN = re.compile(
    """about|after|against|ago|all|also|an|and|any|are|as|at|be|been|before|between|but|by|can|could|did|do|for|from
    |had|has|have|he|her|his|how|if|in|into|is|it|its|last|may|more|most|mr|ms|next|no|not|of|off|on|one|or|our|out|over
    |per|percent|said|says?|she|since|so|some|than|that|the|their|there|they|this|three|to|told|two|under|up|was|we|were
    |what|when|which|while|who|why|will|with|would|you|(?:mon|tues|wednes|thurs|fri|satur|sun|to|yester)?days?|weeks?
    |months?|years?|quarter|january|february|march|april|june|july|august|september|october|november|december
    |jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec|[mb]illion|president|minister|secretary|chief|.|.*[\\W\\d].*""",
    re.VERBOSE,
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
    days = index.articles.published.astype("datetime64[D]")
    return Statistics(
        articles=len(index),
        sentences=len(index.tables.sentences) - len(index),
        mentions=len(index.tables.mentions),
        first_published=days.min().item() if len(days) else None,
        last_published=days.max().item() if len(days) else None,
        sources=dict(Counter(index.sources()).most_common(MAX_SOURCES)),
        suggestions=suggestions(index),
    )


def suggestions(index: Index) -> list[str]:
    """Word pairs that open many articles within a short time, each from a different story."""
    sample = np.argsort(index.articles.key)[:SAMPLE]  # keys are hashes
    sample = sample[np.argsort(index.articles.published[sample], kind="stable")]
    titles, leads = index.field("title", sample), index.texts(index.articles.first_row[sample] + 1)
    places: defaultdict[str, set[int]] = defaultdict(set)
    spellings: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for place, (title, lead) in enumerate(zip(titles, leads, strict=True)):
        for pair in _pairs(f"{title} | {lead}"):
            places[pair.lower()].add(place)
            spellings[pair.lower()][pair] += 1
    common = [pair for pair, found in places.items() if len(found) > 1]
    chosen: list[str] = []
    told: set[int] = set()
    for pair in sorted(common, key=lambda pair: -_burst(sorted(places[pair]), len(sample))):
        if len(places[pair] & told) < len(places[pair]) / 3:
            chosen.append(spellings[pair].most_common(1)[0][0])
            if len(chosen) == SUGGESTIONS:
                break
            told.update(*(places[other] for other in common if set(other.split()) & set(pair.split())))
    return chosen


def _pairs(text: str) -> list[str]:
    words = ["" if word.isupper() or _PLAIN.fullmatch(word.lower()) else word for word in _WORD_OR_BREAK.findall(text)]
    return [f"{first} {second}" for first, second in pairwise(words) if first and second]


def _burst(places: list[int], total: int) -> float:
    """High when a pair is common, and the middle half of its articles lie closer together than chance puts them."""
    spread = places[len(places) * 3 // 4] - places[len(places) // 4]
    return len(places) * math.log(total / (2 * spread + total / 10))
