"""A rule is a name, a pattern, what it produces, and its examples."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING

import regex

from temporal.clauses import Clause
from temporal.mentions import Kind

if TYPE_CHECKING:
    from temporal.story import Story

EXAMPLES_PUBLISHED = date(2011, 3, 16)
"""The Wednesday on which every rule's examples were published."""

_SPACE = r"[\s\u00a0\u2009\u202f]"

_UNREAD = Clause()

type Reading = tuple[date, Kind] | None


@dataclass(frozen=True)
class Rule:
    name: str
    cues: Iterable[str]
    """The lower-case words at which the rule is tried, with 0 for each digit."""
    pattern: str
    """Matches from the cue on, whatever the case. A space stands for any white space, " ?" for any or none."""
    read: Callable[["Phrase", "Story"], Reading] | None
    """None for a rule that says what is not a day. The first rule that matches at a cue is the only one."""
    examples: Mapping[str, str]
    """A text, and the days that the whole tagger finds in it."""
    lead: str = ""
    """Matches up to the cue, and is part of the mention."""
    after: str = ""
    """Matches up to the lead, and is not part of the mention."""

    @cached_property
    def compiled(self) -> regex.Pattern[str]:
        source = f"(?<=(?:{self.after})(?P<lead>{self.lead}))(?:{self.pattern})"
        source = regex.sub(r" \??", lambda space: _SPACE + ("*" if space[0] == " ?" else "+"), source)
        return regex.compile(source, regex.IGNORECASE | regex.ASCII)


@dataclass(slots=True)
class Phrase:
    """Words that a rule matched, before they are given a day."""

    rule: Rule
    start: int
    end: int
    sentence: int
    parts: dict[str, str | None]
    """The pattern's named groups."""
    clause: Clause = _UNREAD
    series: list["Phrase"] = field(default_factory=list)
    """The list or range of dates that this one is in, if any."""

    @property
    def is_aside(self) -> bool:
        """Whether the phrase only bounds a period, and the story stays where it was: "the lowest since May 3"."""
        return self.clause.before[0] in ("since", "ended", "ending") or self.clause.before[1] == "since"

    def part(self, name: str) -> str:
        return (self.parts.get(name) or "").lower()
