"""Finds the phrases that may name a day: one cheap pass for cue words, then each cue's own rules."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

import regex

from temporal import anaphora, calendar_dates, named_days, relative_days, weekdays
from temporal.mentions import Span
from temporal.rules import Phrase, Rule
from temporal.vocabulary import number

RULES = [*named_days.RULES, *relative_days.RULES, *calendar_dates.RULES, *weekdays.RULES, *anaphora.RULES]

_RULES_BY_CUE = {cue.encode(): [rule for rule in RULES if cue in rule.cues] for rule in RULES for cue in rule.cues}
_IN_SERIES = re.compile(r"\s*(?:[-–—&,]|,?\s*(?:and|or|to|through|until|till)(?:\s+on)?)\s*", re.IGNORECASE)

_FOLD = bytes(
    ord("0" if char.isdigit() else char.lower() if char.isalpha() and char.isascii() else " ")
    for char in map(chr, [*range(128), *[32] * 128])
)
"""Leaves lower-case letters, 0 for each digit, and spaces."""


def _trie(words: Iterable[bytes]) -> bytes:
    """One alternation that tests each letter once."""
    branches = []
    for first, group in groupby(sorted(words, reverse=True), key=lambda word: word[:1]):
        branches.append(first + _trie(word[1:] for word in group) if first else b"")
    return branches[0] if len(branches) == 1 else b"(?:%b)" % b"|".join(branches)


# Plain numbers are too common to be cues, unless two more follow.
_CUE = re.compile(rb" (%b)(?= )(?:(?<!0)|(?= 00?  ?00?))" % _trie(_RULES_BY_CUE))


def find_phrases(text: str, sentences: list[Span]) -> list[Phrase]:
    """In order, none overlapping: a phrase that reaches back over others replaces them."""
    folded = f" {text} ".encode("ascii", "replace").translate(_FOLD)
    starts = [start for start, _ in sentences]
    phrases: list[Phrase] = []
    done = 0
    for cue in _CUE.finditer(folded):
        at = cue.start()
        if at < done:
            continue
        index = bisect_right(starts, at) - 1
        offset, end = sentences[index]
        sentence = text[offset:end]
        for rule in _RULES_BY_CUE[cue[1]]:
            if match := rule.compiled.match(sentence, at - offset):
                if rule.read:
                    start = offset + match.start("lead")
                    while phrases and _gives_way(phrases[-1], start, rule):
                        phrases.pop()
                    taken = phrases[-1].end if phrases else 0
                    phrases += [p for p in _phrases(rule, match, offset, index) if p.start >= taken]
                    done = offset + match.end()
                break
    _link_series(text, phrases)
    return phrases


def _gives_way(earlier: Phrase, start: int, rule: Rule) -> bool:
    """In "last Sunday, March 6" the date says more than the words that share its weekday."""
    if earlier.start >= start:
        return True
    return earlier.end > start and "month" in rule.compiled.groupindex and "month" not in earlier.parts


def _phrases(rule: Rule, match: regex.Match[str], offset: int, sentence: int) -> Iterator[Phrase]:
    """One phrase for each day of "5, 6 and 9 May"."""
    parts = match.groupdict()
    start, end = match.start("lead"), match.end()
    days = sorted(match.spans("day")) if "day" in parts else []
    if len(days) < 2:
        yield Phrase(rule, offset + start, offset + end, sentence, parts)
        return
    written = [match.string[first:last] for first, last in days]
    spans = [(start, days[0][1]), *days[1:-1], (days[-1][0], end)]
    rising = all(number(one) < number(other) for one, other in pairwise(written))
    beside_month = 0 if days[0][0] > match.start() else len(days) - 1
    for place, (day, (first, last)) in enumerate(zip(written, spans, strict=True)):
        if rising or place == beside_month:
            own = {"day": day} if place == 0 else {"day": day, "weekday": None, "side": None}
            yield Phrase(rule, offset + first, offset + last, sentence, parts | own)


def _link_series(text: str, phrases: list[Phrase]) -> None:
    for one, other in pairwise(phrases):
        alike = ("month" in one.parts) == ("month" in other.parts)
        if alike and one.sentence == other.sentence and _IN_SERIES.fullmatch(text, one.end, other.start):
            other.series = one.series = one.series or [one]
            other.series.append(other)
