"""What keeps a sentence from standing alone in a timeline."""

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
    """It does not begin and end as a statement does: a headline, a menu, a question."""
    DEBRIS = 8
    """It belongs to the page, not to the story: a credit, a link, a stamp."""


_LEANING = (
    "He|She|It|They|His|Her|Its|Their|This|That|These|Those|Such|Both|Others?|But|And|Or|So|Yet|Then|Also|Still"
    "|However|Instead|Nor|Neither|Asked|There|Here"
)
_PATTERNS = {
    Flaw.DANGLING: rf"^\s*(?:{_LEANING})\b",
    Flaw.QUOTATION: r"""^\s*(?:["“‘'`]|(?:I|We|You|My|Our)\b)""",
    Flaw.FRAGMENT: r"""^\s*[a-z,;:)•*|-]""",
}
_UNFINISHED = r"""(?:[^.!"”’'\s)]|\.\.\.)\s*$"""
_DEBRIS = (
    r"Reporting by|[Ee]diting by|Photograph ?:|Getty Images|https? ?:|www\.|©|All rights reserved|Last updated"
    r"|[Cc]lick here|Please turn on|contributed to this|This article was|Sign up| \| "
)


def flaws(sentences: pa.Array) -> np.ndarray:
    found = np.zeros(len(sentences), np.uint8)
    for flaw, pattern in (*_PATTERNS.items(), (Flaw.FRAGMENT, _UNFINISHED), (Flaw.DEBRIS, _DEBRIS)):
        found[pc.match_substring_regex(sentences, pattern).to_numpy(zero_copy_only=False)] |= np.uint8(flaw)
    return found
