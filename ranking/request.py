"""What a search asks for: one table of parameters for the command line, HTTP and the Python API."""

import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from ranking.periods import first_day, last_day

type Model = Literal["full", "ml", "sd", "mix", "abs", "dct"]
type ContextName = Literal["future", "modal", "reported", "declaration"]

FirstDay = Annotated[datetime.date | None, BeforeValidator(first_day, json_schema_input_type=str | None)]
LastDay = Annotated[datetime.date | None, BeforeValidator(last_day, json_schema_input_type=str | None)]

MAX_QUERY_LENGTH = 500
PERIOD = "a year, month or day (2010, 2011-03, 14 Jan 2011) or `now`"


class Selection(BaseModel):
    """Which evidence a search reads."""

    model_config = ConfigDict(frozen=True, extra="forbid", validate_by_name=True)

    q: str = Field(
        min_length=1,
        max_length=MAX_QUERY_LENGTH,
        description='Words and "quoted phrases"; -word excludes.',
        examples=["Tunisian revolution"],
    )
    from_: FirstDay = Field(None, alias="from", description=f"Rank no date before this: {PERIOD}.")
    to: LastDay = Field(None, description=f"Rank no date after this: {PERIOD}.")
    published_from: FirstDay = Field(None, description="Read no article published before this.")
    published_to: LastDay = Field(None, description="Read no article published after this.")
    source: str | None = Field(None, max_length=MAX_QUERY_LENGTH, description="Read only this source, in any case.")
    model: Model = Field("full", description="`full`, or one of the runs of Kessler et al. 2012.")
    exclude: list[ContextName] = Field([], description="Drop the mentions in these contexts.")

    @model_validator(mode="after")
    def ranges_run_forwards(self) -> "Selection":
        for prefix, first, last in ("", self.from_, self.to), ("published_", self.published_from, self.published_to):
            if first and last and first > last:
                raise ValueError(f"`{prefix}from` ({first}) is after `{prefix}to` ({last})")
        return self


class Request(Selection):
    limit: int = Field(20, ge=1, le=5000, description="How many dates.")
    sentences: int = Field(3, ge=0, le=20, description="How many sentences for each date, at most.")
    explain: bool = Field(False, description="Give each date's main reasons.")
