"""What is known of an article while its phrases are read in order."""

import re
from bisect import bisect_right
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

from temporal.mentions import Mention, Span
from temporal.rules import Phrase
from temporal.tenses import Tense
from temporal.vocabulary import PREPOSITIONS, WEEKDAYS

_LONGEST_HEADLINE = 160
_LOOKS_AHEAD = ("until", "for", "of", "before", "by")
_ENTRY_FOLLOWS = re.compile(r" ?(?:[-–—]+|:) +[A-Z\"“]")
_YEAR = re.compile(r"(?<=[a-z] )(?:1[5-9]|20)[0-9][0-9]\b")
_OF_TODAY = ("Friday", "last Friday", "yesterday")
"""The rules whose phrases only make sense near the day of writing."""


@dataclass
class Story:
    text: str
    sentences: list[Span]
    phrases: list[Phrase]
    today: date
    """The publication day, unless a dateline gives another."""
    told: list[tuple[Phrase, Mention]] = field(default_factory=list)
    """The mentions so far."""

    def lean(self, phrase: Phrase) -> int:
        """Which way the phrase leans in time. In a headline or a chronology, the present tense tells of the past."""
        clause = phrase.clause
        if clause.tense is Tense.PRESENT and self.in_headline(phrase) and clause.before[0] not in _LOOKS_AHEAD:
            return -1
        return -1 if self.heads_entry(phrase) and clause.tense is not Tense.FUTURE else clause.lean

    def heads_entry(self, phrase: Phrase) -> bool:
        """Whether the phrase is the date of an entry in a chronology: "March 3 - Talks fail"."""
        entry, previous = _ENTRY_FOLLOWS.match(self.text, phrase.end), phrase.clause.before[0]
        if not entry or previous in PREPOSITIONS:
            return False
        return not previous.isalpha() or (entry[0].strip()[0] == ":" and entry[0][-1].isalpha())

    def in_headline(self, phrase: Phrase) -> bool:
        start, end = self.sentences[0]
        return phrase.sentence == 0 and end - start < _LONGEST_HEADLINE and self.text[end - 1].isalnum()

    def anchor(self, phrase: Phrase) -> date | None:
        """The day that the passage was last speaking of, if it is near enough to be plain."""
        reach = 5 if self.is_history else 2
        for earlier, mention in reversed(self.told[-3:]):
            if phrase.sentence - earlier.sentence > reach:
                break
            if earlier.is_aside and not self.is_history:
                continue
            # "he said on Monday" dates the telling, not what is told.
            if self.is_history or not (earlier.clause.speaks and mention.day == self.today):
                return mention.day
        return None

    def following(self, phrase: Phrase) -> list[Phrase]:
        """The next phrase, if there is one."""
        index = bisect_right(self.phrases, phrase.start, key=lambda other: other.start)
        return self.phrases[index : index + 1]

    @property
    def main_day(self) -> date:
        """The day that the story reports: the first that it names, if that is only just past."""
        if not self.told or any(mention.day == self.today for _, mention in self.told[:5]):
            return self.today
        first = self.told[0][1].day
        return first if 0 <= (self.today - first).days <= 3 else self.today

    @cached_property
    def is_history(self) -> bool:
        """Whether the text narrates the past throughout, rather than reporting the news of its day."""
        of_today = sum(phrase.rule.name in _OF_TODAY for phrase in self.phrases)
        if 5 * of_today >= len(self.phrases):
            return False
        years = [phrase.part("year") for phrase in self.phrases]
        long_ago = sum(len(year) == 4 and int(year) < self.today.year - 1 for year in years)
        if len(self.phrases) >= 10:  # a long account may give few of its dates a year
            long_ago += sum(int(year) < self.today.year - 20 for year in _YEAR.findall(self.text)) // 2
        return long_ago >= 3 and long_ago > 3 * of_today

    @cached_property
    def is_timeless(self) -> bool:
        """Whether "Friday" and "today" say nothing of the day of writing: in a history that opens with no news."""
        opening = self.phrases[0]
        return self.is_history and not (opening.sentence <= 1 and opening.rule.name in _OF_TODAY)

    @cached_property
    def plain_leans(self) -> dict[int, int]:
        """The lean of each weekday that the article puts plainly on one side only. Its doubtful mentions follow."""
        leans = {
            (WEEKDAYS[phrase.part("weekday")], 2 if phrase.clause.lean > 0 else -2)
            for phrase in self.phrases
            if phrase.rule.name == "Friday" and abs(phrase.clause.lean) >= 2
        }
        return {weekday: lean for weekday, lean in leans if (weekday, -lean) not in leans}

    @cached_property
    def names_the_club(self) -> bool:
        return self.text.count("Sheffield Wednesday") > self.text.count("in Sheffield Wednesday")

    @cached_property
    def day_first(self) -> bool | None:
        """The order of the article's all-numeric dates, if those that can be read only one way agree."""
        pairs = [(int(p.part("first")), int(p.part("second"))) for p in self.phrases if "first" in p.parts]
        orders = {first > 12 for first, second in pairs if min(first, second) <= 12 < max(first, second) <= 31}
        return orders.pop() if len(orders) == 1 else None

    @cached_property
    def stated_years(self) -> dict[tuple[str, str], str]:
        """The year of each month and day that the article somewhere gives in full."""
        return {(p.part("month")[:3], p.part("day")): p.part("year") for p in self.phrases if p.parts.get("year")}
