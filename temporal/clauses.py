"""What the clause round a phrase says of time and speech."""

from collections.abc import Sequence
from typing import NamedTuple

from temporal.governors import Window, find_governors
from temporal.leans import is_awaited, lean_of
from temporal.mentions import Span
from temporal.speech import is_attributed, names_source, speaks
from temporal.tenses import Tense, tense_and_modality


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
    """See `temporal.leans`."""
    awaited: bool = False
    """The noun that is dated need not be over on the day of writing: "today's vote", but not "today's fall"."""


def read_clauses(windows: Sequence[Window]) -> list[Clause]:
    return [_clause(window, verb) for window, verb in zip(windows, find_governors(windows), strict=True)]


def _clause(window: Window, verb: int | None) -> Clause:
    words, at, modifies = window.words, window.at, window.modifies
    before = [word.lower() for word in reversed(words[max(0, at - 3) : at])] + [""] * (3 - at)
    if verb is None:
        lean = lean_of(window, None, Tense.NONE, of_noun=modifies, said=False)
        return Clause(before=before, modifies=modifies, lean=lean)
    word, said = words[verb].lower(), speaks(window, verb)
    if names_source(window):
        return Clause(window.place(verb), word, Tense.PAST, speaks=said, before=before, modifies=modifies, lean=-2)
    tense, modal = tense_and_modality(window, verb)
    after_noun = window.letters.endswith(("ni", "zi", "vi"), 0, at)
    of_noun = modifies or (modal and (before[0] == "since" or (after_noun and not 0 < at - verb <= 8)))
    lean = lean_of(window, verb, tense, of_noun=of_noun, said=said)
    awaited = of_noun and lean >= 0 and ((verb < at and not modifies) or is_awaited(window))
    attributed = is_attributed(window, verb)
    return Clause(window.place(verb), word, tense, modal, said, attributed, before, modifies, of_noun, lean, awaited)
