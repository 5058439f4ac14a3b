"""The year that a passage has moved to, as in a background paragraph about 1998."""

import re
from typing import NamedTuple

from temporal.rules import Phrase
from temporal.story import Story
from temporal.tenses import Tense
from temporal.vocabulary import MONTHS

_REACH = 3_000
"""Characters that are searched for a year."""

_DIGRESSION = 10
"""Years. In a history, a year further than this from the last date is an aside, unless it opens a sentence."""

_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\.?"
_YEAR = r"(?P<year>1[5-9][0-9][0-9]|20[0-9][0-9])\b(?![-/,.]?[0-9])"
_EARLY_YEAR = r"(?=1[0-4][0-9][0-9](?: ?[,.](?![0-9])| (?:the|he|she|it|they|[A-Z][a-z]+)\b))"
"""These are as often counts or times of day: "in 1200 cases", "by 1400 GMT"."""

_IN_YEAR = re.compile(
    rf"\b(?:(?P<fronted>In|Back in|During|By|Early in|Late in)|in|during|by|(?<!since )(?={_MONTH})) ?"
    r"(?:(?:early|late|mid)[ -])?"
    rf"(?:(?:(?P<month>{_MONTH})|the (?:spring|summer|autumn|fall|winter))(?: of|,)? )?"
    rf"(?P<year>1[5-9][0-9][0-9]|20[0-9][0-9]|(?<![Bb]y ){_EARLY_YEAR}[0-9]{{4}})\b(?![-/,.]?[0-9])"
)
_HEADING = re.compile(rf"(?<![a-z,] )\b{_YEAR}(?= ?[:\n]|,? (?:- )?(?:[0-9]+ )?{_MONTH}|,? $)")
_BACK_TO_NOW = re.compile(r"\b(?:[Tt]his|[Ll]ast|[Nn]ext) (?:year|month|week)\b|\b[Nn]ow\b")


class Focus(NamedTuple):
    year: int
    month: int
    """0 if unknown."""
    plain: bool
    """The passage moved there in so many words: the year opens its sentence or heads its list."""


def focus(phrase: Phrase, story: Story) -> Focus | None:
    if story.heads_entry(phrase):
        return _of_chronology(phrase, story)
    return _of_history(phrase, story) if story.is_history else _of_background(phrase, story)


def last_year_named(phrase: Phrase, story: Story) -> Focus | None:
    """What "that year" refers to."""
    start = max(0, phrase.start - _REACH)
    last = story.told[-1][1] if story.told and story.told[-1][1].end >= start else None
    named = _years_named(story.text, last.end if last else start, phrase.start)
    return named[-1] if named else Focus(last.day.year, last.day.month, False) if last else None


def _years_named(text: str, start: int, end: int) -> list[Focus]:
    return [
        Focus(int(found["year"]), MONTHS.get((found["month"] or "")[:3].lower(), 0), bool(found["fronted"]))
        for found in _IN_YEAR.finditer(text, start, end)
    ]


def _of_chronology(phrase: Phrase, story: Story) -> Focus | None:
    """An entry follows the last heading or the last entry. Years inside an entry change nothing."""
    entry = next((mention for other, mention in reversed(story.told[-12:]) if story.heads_entry(other)), None)
    start = max(phrase.start - _REACH, entry.end if entry else 0)
    if headings := _HEADING.findall(story.text, start, phrase.start):
        return Focus(int(headings[-1]), 0, True)
    if entry and (entry.kind != "relative" or story.is_history):
        return Focus(entry.day.year, entry.day.month, True)
    return _of_history(phrase, story) if story.is_history else None


def _of_history(phrase: Phrase, story: Story) -> Focus | None:
    last = story.told[-1][1] if story.told else None
    named = _years_named(story.text, max(phrase.start - _REACH, last.end if last else 0), phrase.start)
    if not last:
        return named[-1] if named else None
    near = [year for year in named if year.plain or abs(year.year - last.day.year) <= _DIGRESSION]
    return near[-1] if near else Focus(last.day.year, last.day.month, True)


def _of_background(phrase: Phrase, story: Story) -> Focus | None:
    """News names past years in passing all the time, so here both the year and the date must be plainly narrated."""
    clause, text = phrase.clause, story.text
    if clause.tense is not Tense.PAST or clause.modifies or clause.before[0] in ("ended", "since", "of"):
        return None
    sentence_start, sentence_end = story.sentences[phrase.sentence]
    opens = phrase.start - sentence_start <= len("But on the night of ")
    start, found = story.sentences[max(0, phrase.sentence - 2)][0], None
    if story.told and story.told[-1][1].end >= start:
        earlier, mention = story.told[-1]
        start = mention.end
        fronted = mention.start - story.sentences[earlier.sentence][0] <= len("But on ")
        continues = mention.kind == "anaphoric" or earlier.sentence == phrase.sentence
        narrated = earlier.clause.tense is Tense.PAST and earlier.clause.before[0] == "on"
        if mention.kind != "relative" and narrated and (fronted or opens or continues):
            found = Focus(mention.day.year, mention.day.month, fronted and opens)
    just_before = max(start, story.sentences[max(0, phrase.sentence - 1)][0])
    named = [year for year in _years_named(text, start, phrase.start) if year.plain]
    named = named or (_years_named(text, just_before, sentence_start) if opens else [])
    if named:
        found = named[-1]._replace(plain=named[-1].plain and opens)
    return None if not found or _BACK_TO_NOW.search(text, start, sentence_end) else found
