"""What is known of each word form: its readings as a verb and as anything else, and the cues that choose one."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from salience import arrays
from salience.tokens import Flags, Floats, Ints

# A token's role. Roles from MODIFIER up are content words, and from NOUN up they are events.
FUNCTION, MODIFIER, ENTITY, NAME, NOUN, VERB = range(6)

RESERVED_FORMS = ("<edge>", "<unknown>", "<number>", "<name>")
EDGE, UNKNOWN, NUMBER, ANY_NAME = range(len(RESERVED_FORMS))


@dataclass(frozen=True)
class Lexicon:
    """Forms and lemmas are numbered, the most frequent first. Unless stated, an array has a row for each form."""

    form_text: NDArray[np.uint8]
    lemma_text: NDArray[np.uint8]
    lemma: Ints
    """Two columns: the lemma when the form is not a verb, and when it is."""
    role: Ints
    """Two columns, like `lemma`."""
    verb_odds: Floats
    """Log odds that the form is a verb, before its neighbours are seen."""
    usually_name: Flags
    inflection: Ints
    """0 for a bare form, 1 for -s, 2 for -ing, 3 for the past."""
    cue: Ints
    """What the form counts as when it is a neighbour: itself if it is common, else its word class."""
    cue_odds: Floats
    """By side (before, after), inflection and cue: what the neighbour adds to `verb_odds`."""

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(**arrays.load(folder / "lexicon.npz"))

    @cached_property
    def forms(self) -> dict[str, int]:
        return {form: number for number, form in enumerate(self.form_text.tobytes().decode().split("\n"))}

    @cached_property
    def is_content(self) -> Flags:
        """In either reading."""
        return np.asarray(np.maximum(*self.role.T) > FUNCTION)

    @cached_property
    def lemmas(self) -> list[str]:
        return self.lemma_text.tobytes().decode().split("\n")
