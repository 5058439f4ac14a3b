"""Finds the verb that governs a phrase, and what its clause says of time and speech.

The patterns here read strings of word classes (see `temporal.words`), in which @ is the phrase.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from temporal import verbs
from temporal.mentions import Span
from temporal.words import WORD, classes, spacy_classes

REACH = 240
"""How many characters on each side of a phrase are read."""

_MARGIN = 3
"""The words on each side of a doubtful one that spaCy needs: the depth of its network."""


class Tense(Enum):
    PAST = auto()
    PERFECT = auto()
    PRESENT = auto()
    PROGRESSIVE = auto()
    INTENDED = auto()
    FUTURE = auto()
    NONE = auto()


class Clause(NamedTuple):
    verb: Span | None
    word: str
    """The governing verb, in lower case."""
    tense: Tense
    modal: bool
    speaks: bool
    """The verb is one of declaration."""
    attributed: bool
    """The sentence gives the clause as what someone said."""
    before: Sequence[str]
    """The three words before the phrase, in lower case, nearest first."""
    modifies: bool
    """A noun follows: "the March 3 vote", "Friday's vote"."""


NO_CLAUSE = Clause(None, "", Tense.NONE, False, False, False, ("", "", ""), False)

_ASIDE = re.compile(r"\([^()@]*\)|,i?w[^,@]*,|-[^-@]*-|,r?[EGe][it][^,@]*,(?=r?[DZBmezv])")
_LAST_VERB = re.compile(r".*[DZBEGme]")
_OPENS_CLAUSE = re.compile(r"[sw;]|,q|[,q]c|c[rij]*$|c[dN]")
_OWN_VERB_NEXT = re.compile(r"[,_]?r?[DZme]|d?[jn9Nvz]+r?[DZm]")
_NEXT_FINITE = re.compile(r"(?:w[^DZBme]*+[DZBmeEr]+|tr?[BZe]+|[^DZBme])*+[DZBme]")
_CLAUSE_ENDS = re.compile(r"(?<!@)(?<!@_),|[;sw]|c")
_GROUP_GOES_ON = re.compile(r"[r_,]*[BEGeDZvz]")
_DOUBT = re.compile(r"[vz]")
_MODIFIES = re.compile(r"j*[nvz]")
_SAID_AFTER = re.compile(r"[,-]q?[^,;cw]*(?:,[^,]*,)?$|q[^,;cw]*$")


@dataclass(slots=True)
class Window:
    """The words round a phrase, which is the single word at `at`."""

    text: str
    span: Span
    words: list[str]
    at: int
    letters: str

    @classmethod
    def around(cls, text: str, sentence: Span, start: int, end: int) -> "Window":
        left = WORD.findall(text, max(sentence[0], start - REACH), start)
        words = [*left, "Friday", *WORD.findall(text, end, min(sentence[1], end + REACH))]
        letters = classes(words)
        at = len(left)
        return cls(text, (start, end), words, at, f"{letters[:at]}@{letters[at + 1 :]}")

    def place(self, index: int) -> Span:
        """Where in the text a word is."""
        start, end = self.span
        if index < self.at:
            for word in reversed(self.words[index : self.at]):
                start = self.text.rfind(word, 0, start)
            return start, start + len(self.words[index])
        for word in self.words[self.at + 1 : index + 1]:
            end = self.text.find(word, end) + len(word)
        return end - len(self.words[index]), end


def read_clauses(windows: Sequence[Window]) -> list[Clause]:
    """The clause of each phrase. Only words that are in doubt, and would change the verb, go through spaCy."""
    governors = [_governor(window) for window in windows]
    doubts = [(row, doubt) for row, window in enumerate(windows) if (doubt := _doubt(window, governors[row]))]
    if doubts:
        pieces = [windows[row].words[max(0, first - _MARGIN) : last + _MARGIN + 1] for row, (first, last) in doubts]
        for (row, (first, last)), tagged in zip(doubts, spacy_classes(pieces), strict=True):
            window = windows[row]
            letters = list(window.letters)
            for index in range(first, last + 1):
                if letters[index] in "vze":
                    letters[index] = tagged[index - max(0, first - _MARGIN)]
            window.letters = "".join(letters)
            governors[row] = _governor(window)
    return [_clause(window, governor) for window, governor in zip(windows, governors, strict=True)]


def _doubt(window: Window, governor: int | None) -> Span | None:
    """The first and last word between the phrase and its verb that may be a nearer verb."""
    letters, at = window.letters, window.at
    start, end = (0, len(letters)) if governor is None else (governor, at) if governor < at else (at, governor)
    places = [doubt.start() for doubt in _DOUBT.finditer(letters, start, end)]
    if governor is not None and governor > at and letters.startswith("ei", governor):
        places.append(governor)  # "On Friday the man accused of...": is that the main verb?
    return (places[0], places[-1]) if places else None


def _governor(window: Window) -> int | None:
    """The index of the main verb of the phrase's own clause."""
    at, words = window.at, window.words
    letters = window.letters
    if at and letters[at - 1] == "D" and words[at - 1] not in verbs.AUXILIARIES and words[at - 1] not in verbs.SPEECH:
        return at - 1
    letters = _ASIDE.sub(lambda aside: "_" * len(aside[0]), letters)
    before = _LAST_VERB.match(letters, 0, at)
    if not before:
        return _verb_after(window, letters, whole_sentence=True)
    left = before.end() - 1
    between = letters[left + 1 : at]
    if (letters[left] == "m" or words[left] in verbs.AUXILIARIES) and not between.strip("ri,_"):
        if rest := _GROUP_GOES_ON.match(letters, at + 1):  # "will on Friday announce"
            return _main_verb(window, letters, rest.end() - 1)
    if _OPENS_CLAUSE.search(between):
        fronted = not between.rstrip("rij,").endswith(("n", "N", "v", "z", "9")) and letters[at - 1] != "s"
        return _verb_after(window, letters, whole_sentence=fronted or ";" in between) or left
    takes_clause = words[left] in verbs.SPEECH or words[left] in verbs.THOUGHT
    in_subject = between.strip("ri") or words[at + 1 : at + 2] in (["'s"], ["’s"])
    if (takes_clause or "," in between) and in_subject and (own := _OWN_VERB_NEXT.match(letters, at + 1)):
        # "said the vote on Friday will", but not "said in a note on Friday sales will"
        if (
            own.end() <= at + 3
            and letters[at + 1] not in "djn9Nvz"
            or letters[at - 1] == "d"
            or not between.strip("ri")
        ):
            return _main_verb(window, letters, own.end() - 1)
    if "," in between and letters[0] in "sGEei" and (main := _verb_after(window, letters, whole_sentence=False)):
        return main  # "Although talks failed, the union on Friday agreed"
    return left


def _verb_after(window: Window, letters: str, *, whole_sentence: bool) -> int | None:
    found = _NEXT_FINITE.match(letters, window.at + 1)
    if not found or not whole_sentence and _CLAUSE_ENDS.search(letters, window.at + 1, found.end()):
        return None
    return _main_verb(window, letters, found.end() - 1)


def _main_verb(window: Window, letters: str, index: int) -> int:
    """From an auxiliary, the verb that it helps."""
    while letters[index] == "m" or window.words[index] in verbs.AUXILIARIES:
        rest = _GROUP_GOES_ON.match(letters, index + 1)
        if not rest:
            break
        index = rest.end() - 1
    return index


def _clause(window: Window, governor: int | None) -> Clause:
    words, letters, at = window.words, window.letters, window.at
    before = [word.lower() for word in reversed(words[max(0, at - 3) : at])] + [""] * (3 - at)
    modifies = words[at + 1 : at + 2] in (["'s"], ["’s"]) or (
        at > 0 and letters[at - 1] == "d" and _MODIFIES.match(letters, at + 1) is not None
    )
    if governor is None:
        return Clause(None, "", Tense.NONE, False, False, False, before, modifies)
    governor, tense, modal = _tense(window, governor)
    word = words[governor].lower()
    speaks = _speaks(window, governor)
    return Clause(window.place(governor), word, tense, modal, speaks, _attributed(window, governor), before, modifies)


def _tense(window: Window, verb: int) -> tuple[int, Tense, bool]:
    """The governing verb, its tense, and whether it has a modal. A verb with no tense takes that of its head."""
    words, letters = window.words, window.letters
    first = index = verb
    while index:
        index -= 1
        if letters[index] in "mt" or (words[index] in verbs.AUXILIARIES and letters[index] != "d"):
            first = index
            if letters[index] in "mt":
                break
        elif letters[index] not in "r@" and not letters.startswith("i@", index):
            break
    opener, letter = words[first].lower(), letters[first]
    if letter == "m":
        if opener in verbs.WILL:
            return verb, Tense.FUTURE, False
        return verb, Tense.PAST if "have" in words[first:verb] else Tense.INTENDED, opener in verbs.MODALS
    if letter == "t":
        head = words[first - 1].lower() if first else ""
        if head in verbs.PLANNED or head in verbs.BE:
            unmet = not {"was", "were", "had"}.isdisjoint(words[max(0, first - 3) : first])
            return verb, Tense.INTENDED if unmet else Tense.FUTURE, False
        return _inherited(window, verb, first, intended=head in verbs.INTENDED or words[first + 1] == "be")
    if letter == "G" or (letter in "BZ" and letters[first - 1 : first] == "c" and not opener.endswith("s")):
        return _inherited(window, verb, first, intended=False)
    if words[verb] in ("expected", "scheduled", "slated", "planned") and letter != "D":
        return verb, Tense.FUTURE if first < verb else Tense.INTENDED, False
    if letter in "DEe":
        return verb, Tense.PAST, False
    if first < verb and opener in verbs.HAVE:
        return verb, Tense.PERFECT, False
    if opener in verbs.BE and "due" in words[verb : verb + 3]:
        return verb, Tense.FUTURE, False
    return verb, Tense.PROGRESSIVE if letters[verb] == "G" else Tense.PRESENT, False


def _inherited(window: Window, verb: int, first: int, *, intended: bool) -> tuple[int, Tense, bool]:
    letters = window.letters
    if before := _LAST_VERB.match(letters, 0, first):
        _, tense, modal = _tense(window, before.end() - 1)
    elif letters[first] == "G" and (main := _NEXT_FINITE.match(letters, max(verb, window.at) + 1)):
        # "Speaking on Friday, he said"
        return verb, Tense.PAST if letters[main.end() - 1] in "De" else Tense.NONE, False
    else:
        return verb, Tense.INTENDED if letters[first] == "t" else Tense.NONE, False
    return verb, Tense.INTENDED if intended and tense is not Tense.FUTURE else tense, modal


def _speaks(window: Window, index: int) -> bool:
    word = window.words[index].lower()
    if word not in verbs.SPEECH or window.letters[index] not in "DZBEGe":
        return False
    if word in verbs.SPEECH_ONLY_BEFORE_A_CLAUSE:
        following = window.letters[index + 1 :].lstrip("i@")
        return following[:1] in ("", "x", "s", "q", ",", ";") or window.words[index + 1] in ("he", "she", "it", "they")
    return True


def _attributed(window: Window, governor: int) -> bool:
    """Whether another verb of speech, before or after, or "according to", gives the clause as someone's words."""
    words, letters = window.words, window.letters
    if "according" in words or "According" in words:
        return words[governor] not in verbs.SPEECH
    for index in [index for index, word in enumerate(words) if word in verbs.SPEECH and index != governor]:
        if not _speaks(window, index):
            continue
        if index < governor:
            if _NEXT_FINITE.match(letters, index + 1, governor + 1):
                return True
        elif _SAID_AFTER.search(letters, max(governor, window.at), index) and _ends_attribution(letters, index):
            return True
    return False


def _ends_attribution(letters: str, speech: int) -> bool:
    """A verb of speech that reports what came before it has no clause of its own after it."""
    stop = letters.find(",", speech)
    return not _NEXT_FINITE.match(letters, speech + 1, stop if stop >= 0 else len(letters))
