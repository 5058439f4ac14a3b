"""What a user may tell the readers."""

from dataclasses import dataclass
from typing import Literal

type Order = Literal["dmy", "mdy", "ymd"]


@dataclass(frozen=True, slots=True)
class Options:
    text_column: str | None = None
    date_column: str | None = None
    title_column: str | None = None
    id_column: str | None = None
    source_column: str | None = None
    url_column: str | None = None
    date_order: Order | None = None
    """How to read 01/02/2024. By default the column's other values settle it."""
    encoding: str = "utf-8"
    """Of tables and plain text. XML and HTML declare their own."""
    source: str = ""
    """The source of articles that name none."""
    need_date: bool = True
    """If false, an article without a usable date is read too, with `published` set to `records.UNDATED`."""
    id_root: str | None = None
    """How the places in one input start. If given, an id made from a file's name is the rest of its place."""

    @property
    def names_nested_key(self) -> bool:
        """Whether a column is named like `fields.body`."""
        names = (self.text_column, self.date_column, self.title_column, self.id_column, self.source_column)
        return "." in "".join(filter(None, (*names, self.url_column)))
