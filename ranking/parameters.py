"""What an archive's methods take beyond a plain search. It imports nothing heavy, since `--help` reads it."""

import datetime
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, Field, StringConstraints, ValidationError

from indexer.errors import RedletterError
from ranking.request import Request, Selection

type Format = Literal["csv", "json", "markdown", "timelinejs", "html"]
type Order = Literal["date", "score"]
type Interval = Literal["day", "week", "month"]

MAX_EDITS = 200


def _in_the_calendar(choice: str) -> str:
    datetime.date.fromisoformat(choice[:10])
    return choice


Choice = Annotated[str, StringConstraints(pattern=r"^\d{4}-\d\d-\d\d:[0-9]{1,9}:."), AfterValidator(_in_the_calendar)]
Highlight = Annotated[bool, Field(description="List the words of the sentences that match the query.")]


class TimelineRequest(Request):
    pin: list[datetime.date] = Field([], max_length=MAX_EDITS, description="Keep this date, however low it ranks.")
    drop: list[datetime.date] = Field(
        [], max_length=MAX_EDITS, description="Leave out this date; the next best takes its place."
    )
    choose: list[Choice] = Field(
        [], max_length=MAX_EDITS, description="Put a sentence first for its date: DATE:POSITION:ARTICLE_ID."
    )
    highlight: Highlight = False


class ExportRequest(TimelineRequest):
    format: Format = Field(description="The kind of file.", examples=["csv"])
    order: Order = Field("date", description="The order of the dates, except in `json` and `timelinejs`.")
    bom: bool = Field(False, description="Start `csv` with a byte-order mark, which Excel needs to read UTF-8.")


class EvidenceRequest(Selection):
    date: datetime.date = Field(description="The date to support.", examples=["2011-01-14"])
    offset: int = Field(0, ge=0, le=1_000_000, description="How many sentences to skip.")
    limit: int = Field(10, ge=1, le=100, description="How many sentences.")
    highlight: Highlight = False


class CoverageRequest(Selection):
    by: Interval = Field("day", description="The length of a period. Weeks start on Monday.")


def validated[R: BaseModel](kind: type[R], q: str | R, **parameters: Any) -> R:
    """A request, or a one-line error that names each bad parameter."""
    if isinstance(q, kind) and not any(parameters.values()):
        return q
    try:
        return kind.model_validate({"q": q, **parameters})
    except ValidationError as error:
        faults = [[*map(str, fault["loc"][:1]), fault["msg"].removeprefix("Value error, ")] for fault in error.errors()]
        raise RedletterError("; ".join(map(": ".join, faults))) from None
