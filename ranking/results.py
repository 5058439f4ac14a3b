"""What a search returns. The command line, HTTP and the Python API all give these."""

import datetime

from pydantic import BaseModel, Field


class Sentence(BaseModel):
    text: str = Field(description="Verbatim from the article.")
    article_id: str
    title: str
    published: datetime.date
    source: str
    url: str | None
    position: int = Field(description="Its number within the article; 0 is the title.")
    date_span: tuple[int, int] | None = Field(description="The characters of `text` that name the date, if any do.")


class RankedDate(BaseModel):
    date: datetime.date
    score: float = Field(description="`probability` × `tfidf`; `tfidf` alone in the runs without a classifier.")
    probability: float | None = Field(description="That a journalist's chronology would list the date.")
    tfidf: float
    mentions: int = Field(description="How often the evidence names the date.")
    planned: bool = Field(description="Only plans and forecasts support it: nothing says that it happened.")
    sentences: list[Sentence]
    reasons: list[str] | None = Field(None, description="With `explain`: why it ranks, in plain words.")


class Timeline(BaseModel):
    query: str
    model: str
    articles: int = Field(description="How many articles the answer rests on.")
    unmatched: list[str] = Field(
        description="Why it is empty: words that nothing has, or a query that nothing is about."
    )
    dates: list[RankedDate] = Field(description="Best first.")


class Evidence(BaseModel):
    date: datetime.date
    total: int = Field(description="How many sentences support the date.")
    offset: int
    sentences: list[Sentence] = Field(description="Best first.")
