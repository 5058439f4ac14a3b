"""A timeline as an editor wants it: dates pinned or dropped, sentences chosen, the query's words marked."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain
from typing import Annotated, Any

from pydantic import Field

from indexer import lucene
from indexer.index import Index
from ranking import articles, exports, places
from ranking.parameters import EvidenceRequest, Format, Order, TimelineRequest
from ranking.query import parse
from ranking.ranker import Ranker
from ranking.results import Evidence, RankedDate, Sentence, Timeline
from ranking.search import search

MAX_DATES = 5000

_WORD = re.compile(r"\w+(?:['’.]\w+)*")
_stems = lru_cache(maxsize=50_000)(lucene.stems)


Highlights = Annotated[
    list[str] | None, Field(description="With `highlight`: the words of these sentences that match the query.")
]


class EditedTimeline(Timeline):
    highlights: Highlights = None

    def rows(self) -> list[dict[str, Any]]:
        """A flat record for each date, with its first sentence: ready for `pandas.DataFrame`."""
        return [
            exports.row(rank, entry, entry.sentences[0] if entry.sentences else None)
            for rank, entry in enumerate(self.dates, 1)
        ]

    def export(self, format: Format, order: Order = "date", bom: bool = False) -> str:
        """The text of a file: `csv`, `json`, `markdown`, `timelinejs` or `html`."""
        return exports.export(self, format, order, bom)


class EvidencePage(Evidence):
    highlights: Highlights = None


def timeline(index: Index, request: TimelineRequest, ranker: Ranker | None) -> EditedTimeline:
    found = _pin_and_drop(index, request, ranker) if request.pin or request.drop else search(index, request, ranker)
    if request.choose and request.sentences:
        choices = {choice[:10]: choice[11:] for choice in request.choose}
        found.dates = [_choose(index, entry, choices, request.sentences) for entry in found.dates]
    sentences = (sentence for entry in found.dates for sentence in entry.sentences)
    return EditedTimeline(**vars(found), highlights=_highlights(request.q, sentences) if request.highlight else None)


def evidence_page(found: Evidence, request: EvidenceRequest) -> EvidencePage:
    return EvidencePage(
        **vars(found), highlights=_highlights(request.q, found.sentences) if request.highlight else None
    )


def _pin_and_drop(index: Index, request: TimelineRequest, ranker: Ranker | None) -> Timeline:
    """The pinned dates count towards the limit. Edits change which dates are shown, never a score."""
    bare = request.model_copy(update={"limit": MAX_DATES, "sentences": 0, "explain": False})
    ranked = [entry.date for entry in search(index, bare, ranker).dates]
    dropped = set(request.drop)
    pinned = set(request.pin).intersection(ranked) - dropped
    others = [day for day in ranked if day not in pinned and day not in dropped]
    kept = pinned.union(others[: max(request.limit - len(pinned), 0)])
    depth = max((rank for rank, day in enumerate(ranked, 1) if day in kept), default=1)
    found = search(index, request.model_copy(update={"limit": depth}), ranker)
    found.dates = [entry for entry in found.dates if entry.date in kept]
    return found


def _choose(index: Index, entry: RankedDate, choices: dict[str, str], count: int) -> RankedDate:
    """A choice whose article has since been removed is void, so that a shared link still opens."""
    position, _, article_id = choices.get(entry.date.isoformat(), "").partition(":")
    chosen = articles.sentence(index, article_id, int(position), entry.date) if position else None
    if chosen is None:
        return entry
    rest = [each for each in entry.sentences if (each.article_id, each.position) != (article_id, chosen.position)]
    return entry.model_copy(update={"sentences": [chosen, *rest][:count]})


def _highlights(query: str, sentences: Iterable[Sentence]) -> list[str]:
    forms = (places.forms(term.text) if not term.quoted else [term.text] for term in parse(query).terms)
    sought = {stem for form in chain.from_iterable(forms) for stem in _stems(form)}
    initials = {stem[0] for stem in sought}  # stemming keeps the first letter, and each call to Lucene takes time
    words = {word for sentence in sentences for word in _WORD.findall(sentence.text) if word.lower()[0] in initials}
    return sorted(word for word in words if sought.intersection(_stems(word)))
