"""Which way a phrase leans in time: from -2, past, to 2, to come. -3 is past beyond doubt.

The words that lead to the phrase say most, then the noun that it dates, then the tense of its verb.
"""

import re
from collections.abc import Sequence

from temporal import nouns, verbs
from temporal.governors import Window
from temporal.tenses import Tense

_OF_TENSE = {
    Tense.PAST: -2,
    Tense.PERFECT: -1,
    Tense.NONE: 0,
    Tense.PRESENT: 1,
    Tense.PROGRESSIVE: 1,
    Tense.INTENDED: 1,
    Tense.FUTURE: 2,
}
_DETERMINERS = ("the", "a", "an", "its", "their", "his", "her")
_TIME_OF_DAY = re.compile(r"midnight|noon|midday|late|early|[ap]\.?m\.?|\d\d?:\d\d|\d\d?[ap]m|[ECP][SD]?T|GMT|BST")
_NOUN_PHRASE = re.compile(r"[dj9NnvzxeE]*")
_PHRASES_BEFORE = re.compile(r"[dj9Nnvzxit]*")
"""Nouns and prepositions, with no verb or comma among them."""

_DROPPED = frozenset(("originally", "initially", "previously"))
_SUPPOSING = frozenset(("if", "unless", "once", "when", "before", "until"))
_LOOKING_BACK = frozenset(("after", "following", "from", "of"))
_LOOKING_AHEAD = frozenset(("ahead", "pending", "run-up", "upcoming", "forthcoming", "await", "awaits", "awaiting"))


def lean_of(window: Window, verb: int | None, tense: Tense, *, of_noun: bool, said: bool) -> int:
    by_tense = _OF_TENSE[tense]
    if by_tense == -2 and verb == window.at - 2 and window.words[verb + 1] == "on" and said and not of_noun:
        return by_tense  # "said on Monday", by far the commonest case
    lean = _of_words(window, verb, by_tense)
    if lean is None and verb is not None:
        between = window.words[max(verb if verb < window.at else 0, window.at - 14) : window.at]
        lean = max(by_tense, 1) if _looks_ahead(between) else _of_noun(window, verb, by_tense)
        if lean is None:
            lean = _of_verb(window, verb, tense, loose=of_noun, said=said)
    if lean == 1 and not _DROPPED.isdisjoint(window.words[max(0, window.at - 8) : window.at]):
        return 0  # a plan that was dropped can lie on either side
    return lean or 0


def _leading(window: Window) -> Sequence[str]:
    """The two words before the phrase, nearest first, leaving out a determiner or a time of day: "by 5 p.m. Friday"."""
    words, end = window.words, window.at
    if end and words[end - 1] in _DETERMINERS:
        end -= 1
    start = end - (end > 0 and words[end - 1] == "on")
    if start and _TIME_OF_DAY.fullmatch(words[start - 1]):
        while start and (window.letters[start - 1] == "9" or _TIME_OF_DAY.fullmatch(words[start - 1])):
            start -= 1
        end = start
    return words[end - 1].lower() if end else "", words[end - 2].lower() if end > 1 else ""


def _of_words(window: Window, verb: int | None, by_tense: int) -> int | None:
    """The words just before the phrase can outweigh the verb."""
    (first, second), word = _leading(window), "" if verb is None else window.words[verb].lower()
    if first == "since":
        return -3
    if first in ("ended", "dated") or second == "ended":
        return -2
    if first in ("due", "payable", "effective") or second in ("due", "payable", "effective"):
        return 1 if by_tense < 0 else 2
    if first == "set" or (
        first in ("for", "to", "until", "till") and (second in verbs.PUT_OFF or word in verbs.PUT_OFF)
    ):
        return max(by_tense, 1)
    if first in ("until", "till") and (word in verbs.ALLOW_TIME or window.letters.startswith("tB", window.at + 1)):
        return max(by_tense, 1)  # "gave them until Friday to reply"
    if first == "for" and second in nouns.ARRANGED and not window.modifies:
        return max(by_tense, 1)  # "sought a hearing for Friday"
    if first in ("until", "till", "by", "through") and not window.modifies:
        return by_tense if by_tense > 0 else -1 if by_tense < 0 else None
    if first in ("ending", "starting", "beginning", "record"):
        return max(by_tense, 1) if by_tense >= 0 else 0
    if (first == "at" and not window.modifies) or (second, first) == ("as", "of"):
        return -1 if word in verbs.HAVE or word in verbs.STANDING else None  # "has 40 shops as of June 30"
    return None


def _dated_nouns(window: Window) -> Sequence[str]:
    """The noun phrase that a phrase may date: "Friday's closing price", "a vote of the board on Friday"."""
    at, letters = window.at, window.letters
    if window.modifies:
        start = at + 1 + letters.startswith("d", at + 1)
        found = _NOUN_PHRASE.match(letters, start, start + 4)
        return window.words[start : found.end()] if found else []
    found = _PHRASES_BEFORE.match(letters[max(0, at - 10) : at][::-1])
    return window.words[at - found.end() : at] if found and found.end() > 1 else []


def is_awaited(window: Window) -> bool:
    """Whether the phrase dates an event that is fixed in advance."""
    return not nouns.AWAITED.isdisjoint(_dated_nouns(window))


def _of_noun(window: Window, verb: int, by_tense: int) -> int | None:
    """A deadline is still to come and a closing price is past, whatever the verb."""
    named = _dated_nouns(window)
    if not named:
        return None
    words, at, modifies = window.words, window.at, window.modifies
    lead = words[max(0, at - 3) : at] if modifies else words[max(0, at - len(named) - 1) : at][:2]
    if "since" in lead and (modifies or by_tense > -2):
        return -3  # "since its spin-off on August 1"
    if nouns.TELLING.isdisjoint(named):
        return None
    if "deadline" in named:
        over = "by" in lead or "after" in lead or not verbs.OVERRUN.isdisjoint(words[max(0, verb - 2) : verb + 1])
        return 0 if over and by_tense < 0 else max(by_tense, 1)
    if by_tense == 2 or (by_tense == 1 and "will" in words):
        return None
    if modifies and not nouns.UNFORESEEN.isdisjoint(named):
        return -3
    if not nouns.ARRANGED.isdisjoint(named):
        if "next" in named or "planned" in named or "scheduled" in named:
            return 1
        if "before" in lead:
            return int(by_tense >= 0)
        to_do = verb < at and window.letters.endswith(("tB", "mB", "rB"), 0, verb + 1)
        return 1 if by_tense == 1 and _LOOKING_BACK.isdisjoint(lead) and (to_do or not modifies) else None
    if modifies or "closing" in named:
        return -2
    if by_tense < 0:
        return None
    # "are looking into the crash on Monday", but "may rise to a high on Monday"
    return -1 if window.letters[verb] != "B" and ("the" in named or words[verb] in verbs.OF_STATE) else None


def _looks_ahead(words: Sequence[str]) -> bool:
    """As in "ahead of the vote on" and "pending a hearing"."""
    if _LOOKING_AHEAD.isdisjoint(words):
        return False
    last = max(index for index, word in enumerate(words) if word in _LOOKING_AHEAD)
    rest = words[last + 1 :]
    return "," not in rest and (words[last] != "ahead" or "of" in rest[:1] or "to" in rest[:1])


def _is_supposed(window: Window, verb: int, tense: Tense) -> bool:
    """As in "would fall if the bill failed" and "may grow once it reaches the sea", which are still to come."""
    words, before = window.words, window.words[max(0, verb - 7) : verb]
    if tense is Tense.PRESENT:
        return not _SUPPOSING.isdisjoint(before) and "m" in window.letters and words[verb] not in verbs.TIMETABLED
    if tense is Tense.PAST and ("if" in before or "unless" in before) and "," not in before:
        return ("would" in words or "could" in words) and {"have", "had", "not"}.isdisjoint(words[: verb - len(before)])
    return False


def _of_verb(window: Window, verb: int, tense: Tense, *, loose: bool, said: bool) -> int:
    """A verb says less about a phrase that may belong to a noun: "will study Monday's vote"."""
    words, at, lean = window.words, window.at, _OF_TENSE[tense]
    if not loose and _is_supposed(window, verb, tense):
        return 1
    if loose:
        if not nouns.UNFORESEEN.isdisjoint(words[at + 1 : at + 5]):
            return -3
        leading = _leading(window)[0]
        if leading in ("after", "following", "from", "with", "than"):
            return -1 if lean <= 0 or leading in ("from", "than") else 0
        if leading in ("before", "for"):
            return 0 if lean < 0 else 1
        return {-2: -1, 2: 1}.get(lean, 0)
    far = abs(at - verb) > 4
    if far and not said and window.letters.endswith(("ni", "zi", "vi", "9i"), 0, at):
        lean = max(lean, -1)
    if tense is not Tense.PRESENT:
        return lean
    if far and words[verb] not in verbs.TIMETABLED:
        listed = window.letters[verb] in "Zz" and words[verb] not in verbs.OF_STATE and words[at - 1] == "on"
        return int(listed)  # "the week's data include sales of new homes on Friday"
    return 2 if words[verb] in verbs.BEGINS_OR_ENDS and not words[verb].endswith("ed") else lean
