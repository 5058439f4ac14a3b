"""Which way a phrase leans in time: from -2, past, to 2, to come. -3 is past beyond doubt.

The words that lead to the phrase say most, then the noun that it dates, then the tense of its verb.
"""

import re
from collections.abc import Sequence

from temporal import nouns, verbs
from temporal.governors import LAST_VERB, Window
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
_TAKES_EFFECT = re.compile(
    r"takes? (?:effect|office|over)|(?:come|goe?)s? into|(?:step|stand)s? down|runs? out|turns \d"
)
_NOUN_PHRASE = re.compile(r"[dj9NnvzxeE]*")
_PHRASES_BEFORE = re.compile(r"[dj9Nnvzxit]*")
"""Nouns and prepositions, with no verb or comma among them."""

_DROPPED = frozenset(("originally", "initially", "previously"))
_SUPPOSING = frozenset(("if", "unless", "once", "when", "before", "until"))
_LOOKING_BACK = frozenset(("after", "following", "from", "of"))
_SET = frozenset(("set", "slated", "scheduled", "due", "plans"))
_LOOKING_AHEAD = _SET | {"ahead", "pending", "run-up", "upcoming", "forthcoming", "await", "awaits", "awaiting"}
_ONGOING = (Tense.PRESENT, Tense.PROGRESSIVE)
_PREPARING = verbs.AWAIT | verbs.CONVENE | verbs.CALL_FOR
_TOWARDS = frozenset((("looked", "to"), ("looking", "to"), ("forward", "to"), ("turned", "to"), ("shifted", "to")))
_AFTERWARDS = frozenset(("after", "following", "since", "during", "last", ","))
_NOT_YET = frozenset(("before", "until", "due", "next", "planned", "scheduled", "expected"))
_FIGURES = frozenset(("results", "figures", "data", "turnout", "ratings", "sales", "count", "attendance"))
_COMPARING = frozenset(("up", "down", "higher", "lower", "unchanged"))
_PRICED = frozenset(("premium", "discount"))
_DEFINITE = frozenset(("the", "its", "their", "his", "her", "'s", "’s"))

_FURTHEST = 14
"""How many words before the phrase can say which way it leans."""


def lean_of(window: Window, verb: int | None, tense: Tense, *, of_noun: bool, said: bool) -> int:
    by_tense = _OF_TENSE[tense]
    if by_tense == -2 and verb == window.at - 2 and window.words[verb + 1] == "on" and said and not of_noun:
        return by_tense  # "said on Monday", by far the commonest case
    lean = _of_words(window, verb, by_tense)
    if lean is None and verb is not None:
        between = window.words[max(verb if verb < window.at else 0, window.at - _FURTHEST) : window.at]
        if _looks_ahead(between) or (by_tense <= 0 and _is_prepared(window, verb, between)):
            lean = max(by_tense, 1)
        elif tense in _ONGOING and _is_done(window, verb):
            lean = -2
        else:
            lean = _of_noun(window, verb, by_tense)
        if lean is None:
            lean = _of_verb(window, verb, tense, loose=of_noun, said=said)
    if lean == 1 and _is_dropped(window):
        return 0  # a plan that was dropped can lie on either side
    return lean or 0


def _is_dropped(window: Window) -> bool:
    """As in "originally set for Friday" and "was due to land on Friday but"."""
    words, at = window.words, window.at
    before = words[max(0, at - 8) : at]
    if "but" in words[at + 1 : at + 3] and ("was" in before or "were" in before):
        return not verbs.PLANNED.isdisjoint(before)
    return not _DROPPED.isdisjoint(before)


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


def _before_on(window: Window) -> str:
    """The word before "on Friday" or "Friday"."""
    return window.words[window.at - 1 - (window.words[window.at - 1] == "on")]


def _of_words(window: Window, verb: int | None, by_tense: int) -> int | None:
    """The words just before the phrase can outweigh the verb."""
    (first, second), word = _leading(window), "" if verb is None else window.words[verb].lower()
    if first == "since":
        return -3
    if first in ("ended", "dated") or second == "ended":
        return -2
    if first in ("due", "payable", "effective") or second in ("due", "payable", "effective"):
        return 1 if by_tense < 0 else 2
    if first in ("to", "ending") and second in nouns.PERIODS and (lean := _of_period(window, word, by_tense)):
        return lean
    if first == "set" or (
        first in ("for", "to", "until", "till") and (second in verbs.PUT_OFF or word in verbs.PUT_OFF)
    ):
        return max(by_tense, 1)
    if first in ("until", "till") and (word in verbs.ALLOW_TIME or window.letters.startswith("tB", window.at + 1)):
        return max(by_tense, 1)  # "gave them until Friday to reply"
    if first == "for" and not window.modifies:
        fixed = verb is not None and verb < window.at and word in verbs.FIX and second not in _FIGURES
        if fixed or second in nouns.ARRANGED or second in nouns.PROTESTS:
            return max(by_tense, 1)  # "sought a hearing for Friday", "issued a warning for Friday"
    if (first in ("until", "till", "through") and word in verbs.GRANTED) or (first == "by" and word in verbs.DEMANDED):
        return max(by_tense, 1)  # "were cancelled through Friday", "demanded a reply by Friday"
    if first in ("until", "till") and word in ("runs", "lasts", "continues"):
        return 2
    if first == "from" and by_tense == 1 and word in verbs.STANDING and _is_compared(window):
        return -2
    if first in ("until", "till", "by", "through") and not window.modifies:
        return by_tense if by_tense > 0 else -1 if by_tense < 0 else None
    if first in ("ending", "starting", "beginning", "record"):
        return max(by_tense, 1) if by_tense >= 0 else 0
    if (first == "at" and not window.modifies) or (second, first) == ("as", "of"):
        return -1 if word in verbs.HAVE or word in verbs.STANDING else None  # "has 40 shops as of June 30"
    return None


def _of_period(window: Window, verb: str, by_tense: int) -> int | None:
    """The end of "the year to March 31" is past in a result, and to come in a forecast."""
    before = window.words[max(0, window.at - 10) : window.at]
    if verb in verbs.PUT_OFF or "by" in before[-5:]:
        return None  # "extended by a month to May 3"
    foreseen = not (verbs.FORESEE.isdisjoint(before) and nouns.OUTLOOKS.isdisjoint(before))
    if verb in verbs.FORESEE or (foreseen and verb in verbs.REVISE):
        return 2
    return -2 if by_tense < 0 and window.words[window.at - 1] == "to" else None


def _is_compared(window: Window) -> bool:
    """As in "is up 4 percent from Friday"."""
    return not _COMPARING.isdisjoint(window.words[max(0, window.at - 6) : window.at])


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
    if by_tense == 1 and _is_result(window, named):
        return -1
    if nouns.TELLING.isdisjoint(named):
        return None
    if not _PRICED.isdisjoint(words[max(0, at - 12) : at]) and ("closing" in named or "close" in named):
        return -2  # "will pay a premium to the closing price on Monday"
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
    if window.letters[verb] == "B":
        return None  # "may rise to a high on Monday"
    unforeseen = _before_on(window) in nouns.UNFORESEEN and words[verb] not in verbs.TIMETABLED
    if unforeseen and verbs.FEAR.isdisjoint(words[min(verb, at - len(named)) : max(verb + 1, at)]):
        return -1  # "are seeking witnesses to a crash on Monday"
    return -1 if "the" in named or words[verb] in verbs.OF_STATE else None


def _is_result(window: Window, named: Sequence[str]) -> bool:
    """As in "Sunday's win" and "its win on Sunday"."""
    if nouns.RESULTS.isdisjoint(named):
        return False
    last = max(index for index, word in enumerate(named) if word in nouns.RESULTS)
    definite = not _DEFINITE.isdisjoint(word.lower() for word in named[max(0, last - 2) : last])
    return (window.modifies or definite) and "tB" not in window.letters and "m" not in window.letters


def _is_done(window: Window, verb: int) -> bool:
    """Whether a present tense leads to a deed or a cause, which is past: "is accused of killing a man on"."""
    words, letters, at = window.words, window.letters, window.at
    if verb > at or at - verb > _FURTHEST:
        return False
    if words[verb] in verbs.LOOK_INTO or (words[verb] in verbs.OWN_UP and words[verb + 1].endswith("ing")):
        return "," not in letters[verb:at] and not is_awaited(window)
    gerund = verb - (words[verb - 1] in ("being", "having"))
    if gerund > 0 and letters[gerund] == "G":
        if words[gerund - 1] in verbs.OWN_UP or words[gerund - 1] == "after":
            return "," not in letters[verb:at]
        verb = max(0, gerund - 3)
    for index in range(at - 1, verb - 1, -1):
        word = words[index]
        if letters[index] in ",;c" or word in _NOT_YET:
            break
        if word in ("of", "with", "for", "over") and 0 < index < at - 2 and _is_blamed(words, index):
            return True
        if word in ("after", "following", "follows"):
            return _is_aftermath(window, index)
    return False


def _is_blamed(words: Sequence[str], preposition: int) -> bool:
    """In "faces trial for murder on Monday" the day is the trial's, in "is on trial for killing" the deed's."""
    if words[preposition - 1] == "trial":
        return words[preposition + 1].endswith("ing") and not verbs.BE.isdisjoint(words[:preposition][-3:])
    return words[preposition - 1] in verbs.BLAME


def _is_aftermath(window: Window, after: int) -> bool:
    """As in "is in hospital after a fall on Monday". What "resumes after a break on Monday" is still to come."""
    words, at = window.words, window.at
    before = words[max(0, after - 6) : after]
    if "until" in before or not verbs.PLANNED.isdisjoint(before) or _TIME_OF_DAY.fullmatch(_before_on(window)):
        return False
    head = LAST_VERB.match(window.letters, 0, after + 1)
    verb = words[head.end() - 1] if head else ""
    if verb in ("comes", "follows"):
        return words[after + 1] != "on"
    if verb in verbs.TIMETABLED or "for" in words[after:at]:
        return False
    return (window.modifies or after < at - 1) and not is_awaited(window)


def _is_prepared(window: Window, verb: int, between: Sequence[str]) -> bool:
    """Whether a verb in the past leads to an event to come: "was picked for Saturday's match"."""
    word, modifies = window.words[verb], window.modifies
    if not (modifies or word in _PREPARING) or verb > window.at or not _AFTERWARDS.isdisjoint(between):
        return False
    return _leads_to_event(window, verb, between) if modifies else _calls_event(word, between, _before_on(window))


def _calls_event(verb: str, between: Sequence[str], event: str) -> bool:
    """As in "called for a march on Sunday". In "called for talks on Sunday" the day is as often the call's."""
    if len(between) > 8:
        return False
    if verb in verbs.AWAIT:
        return event in nouns.PLANNED or event in nouns.RELEASES
    if verb in verbs.CALL_FOR:
        return event in nouns.PROTESTS and "the" not in between and "off" not in between
    return event in nouns.PLANNED and ("to" in between or "for" in between)


def _leads_to_event(window: Window, verb: int, between: Sequence[str]) -> bool:
    """As in "awaited Friday's report", "was ruled out of Friday's game" and "reached Friday's final"."""
    word, named, (first, second) = window.words[verb], _dated_nouns(window), _leading(window)
    if not (nouns.UNFORESEEN.isdisjoint(named) and nouns.RECORDED.isdisjoint(named)):
        return False
    if word in verbs.AWAIT or (word in verbs.GET_READY and first == "for") or (second, first) in _TOWARDS:
        return True
    if first == "for" or (word, second, first) == ("ruled", "out", "of"):
        over = word in verbs.ATTEND or second in _FIGURES or not verbs.BLAME.isdisjoint(between)
        return not over and not nouns.PLANNED.isdisjoint(named)
    return word in verbs.GO_THROUGH and window.at - verb <= 2 and not nouns.ROUNDS.isdisjoint(named)


def _looks_ahead(words: Sequence[str]) -> bool:
    """As in "ahead of the vote on", "pending a hearing" and "set for release on"."""
    if _LOOKING_AHEAD.isdisjoint(words):
        return False
    for index in range(len(words) - 1, -1, -1):
        word, rest = words[index], words[index + 1 :]
        if word == ",":
            break
        if word in _SET:
            if "for" in rest[:1] and len(rest) <= 4 and (word == "plans") == ("a" in rest[1:2]):
                return True  # "plans for a strike on", but not "was set for a fall on"
        elif word in _LOOKING_AHEAD:
            return word != "ahead" or "of" in rest[:1] or "to" in rest[:1]
    return False


def _is_supposed(window: Window, verb: int, tense: Tense) -> bool:
    """As in "would fall if the bill failed" and "may grow once it reaches the sea", which are still to come."""
    words, before = window.words, window.words[max(0, verb - 7) : verb]
    if tense is Tense.PRESENT:
        return not _SUPPOSING.isdisjoint(before) and "m" in window.letters and words[verb] not in verbs.TIMETABLED
    if tense is Tense.PAST and ("if" in before or "unless" in before) and "," not in before:
        return ("would" in words or "could" in words) and {"have", "had", "not"}.isdisjoint(words[: verb - len(before)])
    return False


def _is_foretold(window: Window, verb: int) -> bool:
    """As in "warned of rain on" and "decided to close schools on": tomorrow is likelier than six days ago."""
    words = window.words
    if verb > 1 and words[verb - 1] == "to":
        return words[verb - 2] in verbs.RESOLVED
    return words[verb] in verbs.FORESEE or words[verb : verb + 2] == ["warned", "of"]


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
    if lean == -2 and verb < at - 2 and _is_foretold(window, verb):
        return -1
    if tense is not Tense.PRESENT:
        return lean
    if not far and _TAKES_EFFECT.match(" ".join(words[verb:at])):
        return 2
    if far and words[verb] not in verbs.TIMETABLED:
        listed = window.letters[verb] in "Zz" and words[verb] not in verbs.OF_STATE and words[at - 1] == "on"
        return int(listed)  # "the week's data include sales of new homes on Friday"
    return 2 if words[verb] in verbs.BEGINS_OR_ENDS and not words[verb].endswith("ed") else lean
