"""What keeps a sentence from standing alone in a timeline."""

import re
from enum import IntFlag

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc


class Flaw(IntFlag):
    DANGLING = 1
    """It leans on the sentence before: "He said...", "But...", "That was..."."""
    QUOTATION = 2
    """It opens or closes inside a quotation, or speaks in the first person."""
    FRAGMENT = 4
    """It does not begin and end as a statement does: a headline, a question, a caption run into the lead."""
    DEBRIS = 8
    """It belongs to the page, not to the story: a caption, a credit, a link, a stamp."""


_LEANING = (
    "He|She|It|They|His|Her|Its|Their|This|That|These|Those|Such|Both|Others?|But|And|Or|So|Yet|Then|Also|Still"
    "|However|Instead|Nor|Neither|Asked|Here|Another|Among other|Meanwhile|Separately|In addition"
)
_OPENERS = "The|A|An|There|It|In|On|As|With|At|By|This|We|When|After|More|Two|Three|Thousands|Hundreds|Police"
_MONTHS = "January|February|March|April|May|June|July|August|September|October|November|December"
_PLACE_THEN_DATE = rf"\b(?:in|near|off|at|of) (?:[A-Z][\w.'-]* ?,? )+(?:{_MONTHS}) \d\d? ?,? \d{{4}} ?\.\s*$"
_PATTERNS = {
    Flaw.DANGLING: [
        rf"^\s*(?:[^.]{{0,40}}\) ?-+ )?(?:{_LEANING})\b",
        r"(?:, |'' |[\"”] )(?:he|she|they) (?:said|added|told|says|wrote)\b",
        rf"^\s*(?:{_OPENERS})(?: (?:[^A-Z ]\S*|{_MONTHS}|[A-Z][a-z]+day,?))* him\b",  # with no name before
    ],
    Flaw.QUOTATION: [r"""^\s*["“‘'`]""", r"\b(?:I|We|we|You|you|my|our|your) "],
    Flaw.FRAGMENT: [r"^\s*[a-z,;:)•*|\\-]", r"""(?:[^.!"”’'\s)]|\.\.\.)\s*$""", rf" [a-z]+ (?:{_OPENERS}) "],
    Flaw.DEBRIS: [
        r"Reporting by|[Ee]diting by|Photograph ?:|Getty Images|https? ?:|www\.|©|All rights reserved|[Ll]ast updated",
        r"[Cc]lick here|Please turn on|contributed to this|This article was|Sign up| \| |, \w+ wrote ?:|courtesy [A-Z]",
        rf"file photo|{_PLACE_THEN_DATE}",  # a caption: "Cranes stand idle in Hull, England, March 3, 2011."
    ],
}
_LIMIT = re.compile(
    r"\b(?:(?:until|till|by|before|through|ended|ending|of|from)(?: the)? "
    r"|(?:since|after|who|which|according to) [^,;]*)$",
    re.I,
)


def flaws(sentences: pa.Array) -> np.ndarray:
    found = np.zeros(len(sentences), np.uint8)
    for flaw, patterns in _PATTERNS.items():
        matched = pc.match_substring_regex(sentences, "|".join(patterns))
        found[matched.to_numpy(zero_copy_only=False)] |= np.uint8(flaw)
    return found


def is_limit(sentence: str, start: int) -> bool:
    """Whether the date at `start` bounds a period or lies in a side clause: the sentence tells of another day."""
    return _LIMIT.search(sentence, max(start - 60, 0), start) is not None
