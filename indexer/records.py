"""What readers yield: an article, a withdrawal of one, or the reason why a record was left out."""

from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True, slots=True)
class Article:
    id: str
    """The record's own id, or its file name and row. Not unique: the index gives each article an `article_id`."""
    published: date
    text: str
    title: str = ""
    source: str = ""
    url: str | None = None
    keywords: tuple[str, ...] = ()
    story: str | None = None
    """What all revisions of the article share: a wire identifier without its revision, else the URL."""
    revision: float = 0.0
    """Orders the revisions of one story: when this one was issued, in seconds since 1970; 0 if unknown."""


@dataclass(frozen=True, slots=True)
class Withdrawal:
    """A cancellation: no revision of the story up to `revision` may stay in the index."""

    story: str
    revision: float
    place: str


@dataclass(frozen=True, slots=True)
class Skipped:
    place: str
    """The file, with the archive member and the line or record number where there is one."""
    cause: str
    """A few fixed words that the summary counts by, such as "no date"."""
    detail: str = ""
    article: Article | None = None
    """The record itself if its status keeps it out, so that an index can drop what it was before."""


type Record = Article | Withdrawal | Skipped

UNDATED = date.min
"""The `published` of an article without a date. Readers yield one only when told that no date is needed."""
