"""Finds the verb that governs a phrase: the main verb of the phrase's own clause, which need not be the nearest.

The patterns here read strings of word classes (see `temporal.words`), in which @ is the phrase.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from temporal import verbs
from temporal.mentions import Span
from temporal.words import DOUBTFUL, WORD, classes, spacy_classes

REACH = 240
"""How many characters on each side of a phrase are read."""

_MARGIN = 3
"""The words on each side of a doubtful one that spaCy needs: the depth of its network."""

LAST_VERB = re.compile(r".*[DZBEGme]")
NEXT_FINITE = re.compile(r"(?:w[^DZBme]*+[DZBmeEr]+|tr?[BZe]+|[^DZBme])*+[DZBme]")
"""Up to the next verb with a tense, past relative clauses and infinitives."""

_ASIDE = re.compile(r"\([^()@]*\)|,i?w[^,@]*,|-[^-@]*-|,r?[EGe][it][^,@]*,(?=r?[DZBmezv])")
_OPENS_CLAUSE = re.compile(r"[sw;]|,q|[,q]c|c[rij]*$|c[dN]")
_ONE_OPENER = re.compile(r"[^sw;,c]*+(s)[dnNjir]*")
_CLAUSE_ENDS = re.compile(r"[,;swc]")
_VERB_FOLLOWS = re.compile(r"_*r?[DZme]")
_VERB_FOLLOWS_NOUN = re.compile(r"d?[jn9Nvz]+r?[DZme]")
_GROUP_GOES_ON = re.compile(r"[r_,]*[BEGeDZvz]")
_MAY_BE_VERB = re.compile(r"[vz]")
_SUBJECT_AND_VERB = re.compile(r"d?j?[nN]+[vz](?=[dnNjvz])")
_MODIFIES = re.compile(r"[j9]*[nvz]")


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
        return cls(text, (start, end), words, len(left), classes(words, len(left)))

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

    @property
    def modifies(self) -> bool:
        """Whether the phrase describes a noun that follows: "the March 3 vote", "Friday's vote"."""
        at = self.at
        if at + 1 < len(self.words) and self.words[at + 1] in ("'s", "’s"):
            return True
        return at > 0 and self.letters[at - 1] == "d" and _MODIFIES.match(self.letters, at + 1) is not None


def find_governors(windows: Sequence[Window]) -> list[int | None]:
    """The index of each phrase's verb. spaCy reads only the doubtful words that could change the answer."""
    governors = [_governor(window) for window in windows]
    doubts = [(row, doubt) for row, window in enumerate(windows) if (doubt := _doubt(window, governors[row]))]
    pieces = [windows[row].words[max(0, first - _MARGIN) : last + _MARGIN + 1] for row, (first, last) in doubts]
    for (row, (first, last)), tagged in zip(doubts, spacy_classes(pieces), strict=True):
        window = windows[row]
        letters = list(window.letters)
        for index in range(first, last + 1):
            if letters[index] in DOUBTFUL:
                letters[index] = tagged[index - max(0, first - _MARGIN)]
        doubtful, window.letters = window.letters, "".join(letters)
        governors[row] = _governor(window)
        if governors[row] is None:
            governors[row] = _only_verb(window, doubtful)
    return governors


def _only_verb(window: Window, doubtful: str) -> int | None:
    """A sentence needs a verb, though spaCy took it for a noun: "United host Chelsea on Saturday."."""
    found = _SUBJECT_AND_VERB.match(doubtful, 0, window.at)
    if not found or not window.words[-1].endswith(".") or window.words[verb := found.end() - 1] not in verbs.TIMETABLED:
        return None
    window.letters = f"{window.letters[:verb]}Z{window.letters[verb + 1 :]}"
    return verb


def _doubt(window: Window, governor: int | None) -> Span | None:
    """The first and last word, from the phrase to its verb, whose class matters and is not known."""
    letters, at = window.letters, window.at
    start, end = (0, len(letters)) if governor is None else (governor, at) if governor < at else (at, governor)
    places = [doubt.start() for doubt in _MAY_BE_VERB.finditer(letters, start, end)]
    if governor is not None and governor > at and letters.startswith("ei", governor):
        places.append(governor)  # "on Friday the man accused of"
    return (min(places), max(places)) if places else None


def _governor(window: Window) -> int | None:
    at, words = window.at, window.words
    if window.letters.endswith(",@q", 0, at + 2) or window.letters.endswith(",@)", 0, at + 2):
        return None  # a source's date: 'ANN LEE, May 3 "We will wait"', "(Letters, May 3)"
    letters = _ASIDE.sub(lambda aside: "_" * len(aside[0]), window.letters)
    before = LAST_VERB.match(letters, 0, at)
    if not before:
        return _verb_after(window, letters, whole_sentence=True)
    left = before.end() - 1
    between = letters[left + 1 : at]
    bare = not between.strip("ri,_")
    helps = letters[left] == "m" or words[left] in verbs.AUXILIARIES
    if bare and helps and (rest := _GROUP_GOES_ON.match(letters, at + 1)):
        return _main_verb(window, letters, rest.end() - 1)  # "will on Friday announce"
    if _OPENS_CLAUSE.search(between):
        fronted = not between.rstrip("rij,").endswith(("n", "N", "v", "z", "9")) and letters[at - 1] != "s"
        fronted = fronted and not _ends_in_preposition(window, left)
        return _verb_after(window, letters, whole_sentence=fronted or ";" in between) or left
    if words[left] in verbs.SPEECH or words[left] in verbs.THOUGHT or "," in between:
        # "said the vote on Friday will" and "said Friday's vote will", but not "said on Friday sales will"
        own = _VERB_FOLLOWS_NOUN if window.modifies else None if bare else _VERB_FOLLOWS
        if own and (follows := own.match(letters, at + 1)):
            return _main_verb(window, letters, follows.end() - 1)
    if "," in between and letters[0] in "sGEei":  # "Although talks failed, the union on Friday agreed"
        return _verb_after(window, letters, whole_sentence=False) or left
    return left


def _ends_in_preposition(window: Window, verb: int) -> bool:
    """As in "could fall before the May 3 vote, he said", where "before" opens no clause."""
    found = _ONE_OPENER.fullmatch(window.letters, verb + 1, window.at)
    return found is not None and window.words[found.start(1)] in ("before", "after", "since", "until")


def _verb_after(window: Window, letters: str, *, whole_sentence: bool) -> int | None:
    start = window.at + 1
    found = NEXT_FINITE.match(letters, start)
    if not found or (not whole_sentence and _CLAUSE_ENDS.search(letters, start, found.end())):
        return None
    if not whole_sentence and _has_own_subject(window, start, found.end()):
        return None
    if ",q" in letters[start : found.end()] and window.words[found.end() - 1] in verbs.SPEECH:
        return None  # the quotation ended first
    return _main_verb(window, letters, found.end() - 1)


def _has_own_subject(window: Window, start: int, end: int) -> bool:
    """As in "on Friday amid talk it could": a pronoun after a noun opens another clause."""
    return any(window.words[index] in verbs.SUBJECTS for index in range(start + 2, end))


def _main_verb(window: Window, letters: str, index: int) -> int:
    """From an auxiliary, the verb that it helps."""
    while letters[index] == "m" or window.words[index] in verbs.AUXILIARIES:
        rest = _GROUP_GOES_ON.match(letters, index + 1)
        if not rest:
            break
        index = rest.end() - 1
    return index
