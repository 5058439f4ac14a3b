"""The requests and answers that only HTTP has, and an example of each answer for OpenAPI."""

from typing import Any, Literal

from pydantic import BaseModel, Field

from app.server.settings import MAX_TEXT_LENGTH


class Text(BaseModel):
    text: str = Field(max_length=MAX_TEXT_LENGTH, examples=["Police fired on protesters, and the president fled."])


class Event(BaseModel):
    start: int = Field(description="Offsets count the characters (code points) of the text.")
    end: int
    lemma: str
    score: float


class Events(BaseModel):
    events: list[Event] = Field(description="Most salient first.")


class Health(BaseModel):
    status: Literal["ok"] = "ok"


class Refusal(BaseModel):
    detail: str


_ARTICLE = {
    "article_id": "tunis-0114",
    "title": "Ben Ali flees",
    "published": "2011-01-15",
    "source": "Example Wire",
    "url": "https://example.org/tunis-0114",
}
_TEXT = "The Tunisian president fled on Friday."
_SENTENCE = {"text": _TEXT, **_ARTICLE, "position": 1, "date_span": [31, 37]}
_DATE = {"date": "2011-01-14", "score": 41.2, "probability": 0.93, "tfidf": 44.3, "mentions": 212, "planned": False}
_QUERY = "Tunisian revolution"

EXAMPLES: dict[str, dict[str, Any]] = {
    "EditedTimeline": {
        "query": _QUERY,
        "model": "full",
        "articles": 640,
        "unmatched": [],
        "dates": [_DATE | {"sentences": [_SENTENCE]}],
    },
    "EvidencePage": {"date": "2011-01-14", "total": 212, "offset": 0, "sentences": [_SENTENCE]},
    "Article": {**_ARTICLE, "text": _TEXT, "sentences": [[0, 38]]},
    "Coverage": {
        "query": _QUERY,
        "by": "week",
        "first": "2011-01-01",
        "last": "2011-01-31",
        "articles": 95,
        "periods": [{"start": "2011-01-10", "articles": 95}],
    },
    "Statistics": {
        "articles": 1200,
        "sentences": 26400,
        "mentions": 3300,
        "first_published": "2010-12-17",
        "last_published": "2011-10-28",
        "sources": {"Example Wire": 1200},
        "suggestions": ["Ben Ali"],
    },
    "Events": {"events": [{"start": 46, "end": 50, "lemma": "flee", "score": 0.61}]},
    "Health": {"status": "ok"},
}
