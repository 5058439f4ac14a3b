"""How much was published on a story, over time."""

import datetime

import numpy as np
from pydantic import BaseModel, Field

from indexer.index import Index
from ranking.parameters import CoverageRequest, Interval
from ranking.search import matching_articles


class Period(BaseModel):
    start: datetime.date
    articles: int


class Coverage(BaseModel):
    query: str
    by: Interval
    first: datetime.date | None = Field(description="The day that `from` was read as.")
    last: datetime.date | None = Field(description="The day that `to` was read as.")
    articles: int = Field(description="How many matching articles were published between `from` and `to`.")
    periods: list[Period] = Field(description="In order. A period with no article is left out.")


def coverage(index: Index, request: CoverageRequest) -> Coverage:
    days = index.articles.published[matching_articles(index, request)].astype("datetime64[D]")
    first, last = np.datetime64(request.from_ or datetime.date.min), np.datetime64(request.to or datetime.date.max)
    days = days[(first <= days) & (days <= last)]
    if request.by == "week":
        days = np.busday_offset(days, 0, roll="backward", weekmask="Mon")
    elif request.by == "month":
        days = days.astype("datetime64[M]").astype("datetime64[D]")
    starts, counts = np.unique(days, return_counts=True)
    periods = [Period(start=start, articles=n) for start, n in zip(starts.tolist(), counts.tolist(), strict=True)]
    return Coverage(
        query=request.q, by=request.by, first=request.from_, last=request.to, articles=len(days), periods=periods
    )
