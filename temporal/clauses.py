"""What the clause round a phrase says of time and speech."""

from collections.abc import Sequence
from typing import NamedTuple

from temporal import verbs
from temporal.governors import Window, find_governors
from temporal.mentions import Span
from temporal.speech import is_attributed, names_source, speaks
from temporal.tenses import Tense, tense_and_modality

_DETERMINERS = ("the", "a", "its", "their", "his", "her")
_LEAN = {
    Tense.PAST: -2,
    Tense.PERFECT: -1,
    Tense.NONE: 0,
    Tense.PRESENT: 1,
    Tense.PROGRESSIVE: 1,
    Tense.INTENDED: 1,
    Tense.FUTURE: 2,
}


class Clause(NamedTuple):
    verb: Span | None = None
    word: str = ""
    """The governing verb, in lower case."""
    tense: Tense = Tense.NONE
    modal: bool = False
    speaks: bool = False
    """The verb is one of declaration."""
    attributed: bool = False
    """The sentence gives the clause as what someone said."""
    before: Sequence[str] = ("", "", "")
    """The three words before the phrase, in lower case, nearest first."""
    modifies: bool = False
    """A noun follows: "the March 3 vote", "Friday's vote"."""
    of_noun: bool = False
    """The phrase dates a noun, not the verb: those, and "the vote on Friday could"."""
    lean: int = 0
    """From -2, past, to 2, to come. -3 is past beyond doubt."""


def read_clauses(windows: Sequence[Window]) -> list[Clause]:
    return [_clause(window, verb) for window, verb in zip(windows, find_governors(windows), strict=True)]


def _clause(window: Window, verb: int | None) -> Clause:
    words, at, modifies = window.words, window.at, window.modifies
    before = [word.lower() for word in reversed(words[max(0, at - 3) : at])] + [""] * (3 - at)
    if verb is None:
        return Clause(before=before, modifies=modifies, lean=_lean_of_words(before, "", 0) or 0)
    word, said = words[verb].lower(), speaks(window, verb)
    if names_source(window):
        return Clause(window.place(verb), word, Tense.PAST, speaks=said, before=before, modifies=modifies, lean=-2)
    tense, modal = tense_and_modality(window, verb)
    after_noun = window.letters.endswith(("ni", "zi", "vi"), 0, at)
    of_noun = modifies or (modal and (before[0] == "since" or (after_noun and not 0 < at - verb <= 8)))
    lean = _lean_of_words(before, word, _LEAN[tense])
    if lean is None:
        lean = _lean_of_verb(window, verb, tense, before, loose=of_noun, said=said)
    attributed = is_attributed(window, verb)
    return Clause(window.place(verb), word, tense, modal, said, attributed, before, modifies, of_noun, lean)


def _lean_of_words(before: Sequence[str], verb: str, by_tense: int) -> int | None:
    """The words just before the phrase can outweigh the verb."""
    first, second = before[1:] if before[0] in _DETERMINERS else before[:2]
    if first == "since":
        return -3
    if first in ("ended", "dated") or second == "ended":
        return -2
    if first in ("due", "payable", "effective") or second == "due":
        return 1 if by_tense < 0 else 2
    if first == "set" or (
        first in ("for", "to", "until", "till") and (second in verbs.PUT_OFF or verb in verbs.PUT_OFF)
    ):
        return max(by_tense, 1)
    if first in ("until", "till", "by", "through") and by_tense < 0:
        return -1
    if first in ("ending", "starting", "beginning", "record"):
        return max(by_tense, 1) if by_tense >= 0 else 0
    return None


def _lean_of_verb(window: Window, verb: int, tense: Tense, before: Sequence[str], *, loose: bool, said: bool) -> int:
    """A verb says less about a phrase that may belong to a noun: "will study Monday's vote"."""
    at, lean = window.at, _LEAN[tense]
    since_verb = window.words[verb + 1 if verb < at else 0 : at][-9:]
    if "ahead" in since_verb and "," not in since_verb[since_verb.index("ahead") :]:
        return max(lean, 1)
    if loose:
        if not verbs.UNFORESEEN.isdisjoint(window.words[at + 1 : at + 5]):
            return -3
        leading = before[1] if before[0] in _DETERMINERS else before[0]
        if leading in ("after", "following", "from", "with", "than"):
            return -1 if lean <= 0 or leading in ("from", "than") else 0
        if leading in ("before", "for"):
            return 0 if lean < 0 else 1
        return {-2: -1, 2: 1}.get(lean, 0)
    if abs(at - verb) > 4 and not said and window.letters.endswith(("ni", "zi", "vi", "9i"), 0, at):
        lean = max(lean, -1)
    if abs(at - verb) > 4 and tense is Tense.PRESENT and window.words[verb] not in verbs.TIMETABLED:
        return 0
    return 2 if tense is Tense.PRESENT and window.words[verb] in verbs.BEGINS_OR_ENDS else lean
