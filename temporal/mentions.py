"""The records that the analysis takes and gives."""

from dataclasses import dataclass
from datetime import date
from enum import IntFlag
from typing import Literal

type Span = tuple[int, int]
type Kind = Literal["absolute", "relative", "anaphoric"]


class Context(IntFlag):
    FUTURE = 1
    MODAL = 2
    REPORTED = 4
    DECLARATION = 8


@dataclass(frozen=True, slots=True)
class Mention:
    """A phrase that names one day. Offsets count characters of the article's text."""

    start: int
    end: int
    day: date
    kind: Kind
    """`absolute` gives its own year, `relative` needs the publication day, `anaphoric` needs the passage."""
    contexts: Context
    rule: str
    verb: Span | None
    """The verb that governs the phrase."""


@dataclass(frozen=True, slots=True)
class Analysis:
    sentences: list[Span]
    """In order, none blank, none overlapping."""
    mentions: list[Mention]
    """In order; each starts inside a sentence."""
