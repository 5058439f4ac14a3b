"""The four contexts of a mention, and which way in time its clause leans."""

import re
from datetime import date

from temporal import verbs
from temporal.clauses import Clause, Tense
from temporal.mentions import Context, Span

_LONGEST_QUOTATION = 600

_LAST_QUOTE = re.compile(r'.*(?:(?P<opens>“|``|(?<!\S)"(?=\S))|”|\'\'|(?P<spaced>(?<!\S)")|"|\n\n)', re.DOTALL)
_CONTEXTS = [Context(flags) for flags in range(16)]
_LEAN = {
    Tense.PAST: -2,
    Tense.PERFECT: -1,
    Tense.NONE: 0,
    Tense.PRESENT: 1,
    Tense.PROGRESSIVE: 1,
    Tense.INTENDED: 1,
    Tense.FUTURE: 2,
}


def contexts(clause: Clause, day: date, today: date, *, quoted: bool) -> Context:
    future = day > today or (day == today and clause.tense is Tense.FUTURE)
    return _CONTEXTS[future | clause.modal << 1 | (quoted or clause.attributed) << 2 | clause.speaks << 3]


def is_quoted(text: str, sentence: Span, at: int) -> bool:
    """Whether a quotation is open at this place. It may have opened in an earlier sentence."""
    mark = _LAST_QUOTE.match(text, max(0, at - _LONGEST_QUOTATION), at)
    if mark and mark["spaced"]:
        return text.count('"', sentence[0], at) % 2 == 1
    return bool(mark and mark["opens"])


def lean(clause: Clause, *, headline: bool) -> int:
    """From -2, surely past, to 2, surely to come. The words before the phrase can outweigh the verb."""
    first, second, third = clause.before
    if first in ("the", "a", "its", "their", "his", "her"):
        first, second = second, third
    by_tense = _LEAN[clause.tense]
    if first == "since":
        return -2
    if first in ("ended", "dated"):
        return -2
    if first in ("due", "payable", "effective") or second == "due":
        return 1 if by_tense < 0 else 2
    if first in ("for", "to", "until", "till") and (second in verbs.PUT_OFF or clause.word in verbs.PUT_OFF):
        return 1
    if second == "ahead" or first in ("ending", "starting", "beginning", "record"):
        return max(by_tense, 1) if second == "ahead" or by_tense >= 0 else 0
    if clause.modifies:
        # The verb dates itself, not the noun: "will study Monday's vote", "prepared for Friday's vote".
        if first in ("after", "following", "from", "with"):
            return -1
        if first in ("before", "for"):
            return 0 if by_tense < 0 else 1
        return {-2: -1, 2: 1}.get(by_tense, 0)
    if headline and clause.tense is Tense.PRESENT:
        return -1
    return by_tense
