"""Whole articles, read back from an index."""

import datetime

import numpy as np
import pyarrow.compute as pc
from pydantic import BaseModel, Field

from indexer.errors import RedletterError
from indexer.index import Index
from ranking.results import Sentence


class UnknownArticleError(RedletterError):
    pass


class Article(BaseModel):
    article_id: str
    title: str
    published: datetime.date
    source: str
    url: str | None
    text: str = Field(description="Exactly as it was indexed.")
    sentences: list[tuple[int, int]] = Field(description="The characters of `text` in each sentence, from position 1.")


def find(index: Index, article_id: str) -> Article | None:
    number = _number(index, article_id)
    return None if number is None else _article(index, number)


def sentence(index: Index, article_id: str, position: int, day: datetime.date) -> Sentence | None:
    """One sentence of an article, as evidence for a day."""
    number = _number(index, article_id)
    if number is None or position >= index.articles.sentences[number]:
        return None
    article = _article(index, number)
    row = index.articles.first_row[number] + position
    text = index.texts(np.array([row]))[0] if position else article.title
    indent = len(text) - len(text.lstrip())
    mentions = index.mentions
    spans = (
        (int(mentions.start[each]) - indent, int(mentions.end[each]) - indent)
        for each in range(*index.articles.first_mention[number : number + 2])
        if mentions.row[each] == row and mentions.day[each] == np.datetime64(day).astype(int)
    )
    credit = article.model_dump(exclude={"text", "sentences"})
    return Sentence(text=text.strip(), position=position, date_span=next(spans, None), **credit)


def _number(index: Index, article_id: str) -> int | None:
    number: int = pc.index(index.tables.articles["article_id"], article_id).as_py()
    return None if number < 0 else number


def _article(index: Index, number: int) -> Article:
    title_row, end = index.articles.first_row[number : number + 2]
    rows = index.texts(np.arange(title_row + 1, end))
    spans, offset = [], 0
    for row in rows:
        start = offset + len(row) - len(row.lstrip())
        spans.append((start, start + len(row.strip())))
        offset += len(row)
    names = "article_id", "title", "published", "source", "url"
    fields = {name: index.field(name, np.array([number]))[0] for name in names}
    return Article(text="".join(rows), sentences=spans, **fields)
