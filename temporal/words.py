"""Words and their classes. A class is one character, so that a sentence's grammar is a string that a pattern can read.

    D past verb      Z present verb   B bare verb     E past participle   G -ing verb    m modal     t "to"
    n noun           N name, pronoun  d determiner    j adjective         9 number       r adverb    i preposition
    s subordinator   w "who", "which" c conjunction   q quotation mark    , ( ) ; and - (a dash)     x anything else

The lexicon gives the classes that a word can have. Where it and the word before leave doubt, spaCy decides.
"""

import json
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, cast

if TYPE_CHECKING:
    from spacy.pipeline import Tagger

MODEL = Path(__file__).with_name("model")

ARCHITECTURE = {
    "@architectures": "spacy.Tagger.v2",
    "tok2vec": {
        "@architectures": "spacy.HashEmbedCNN.v2",
        "width": 32,
        "depth": 3,
        "embed_size": 6000,
        "window_size": 1,
        "maxout_pieces": 2,
        "subword_features": True,
        "pretrained_vectors": None,
    },
}

WORD = re.compile(
    r"[A-Za-z]++(?=[ ,])|\w+(?=n['’]t\b)|n['’]t\b|\w+(?:[-.&/:]\w+|,\d\d\d)*(?:\.(?= \S))?"
    r"|['’](?:s|re|ve|ll|d|m)\b|-[LR][RS]B-|``|''|--|\S"
)

FIXED = {
    "to": "t",
    ",": ",",
    **dict.fromkeys(['"', "``", "''", "“", "”"], "q"),
    **dict.fromkeys(["(", "[", "-LRB-", "-LSB-"], "("),
    **dict.fromkeys([")", "]", "-RRB-", "-RSB-"], ")"),
    **dict.fromkeys([";", ":", "|", "*", "•"], ";"),
    **dict.fromkeys(["--", "—", "–"], "-"),
    **dict.fromkeys([".", "-", "'", "’", "‘", "`", "$", "%", "/"], "x"),
}
"""Words whose class needs no model."""

DOUBTFUL = "vze"
"""Stand-ins for a word that may be a verb: `v` like "plan", `z` like "plans", `e` like "planned"."""

_SETTLED_AS_VERB = re.compile(r"(?<=[tm])v|(?<=[tm]r)v")
_SETTLED_AS_NOUN = re.compile(r"(?<=[dji9])(?:e[vz]?|[vz])|(?<=[Dt])[vz]|[vz](?=D)")


def classes(words: Sequence[str]) -> str:
    """The class of each word, as far as the lexicon and its neighbours tell; else one of `DOUBTFUL`."""
    known = _lexicon().get
    letters = "".join([known(word) or _guess(word) for word in words])
    return _SETTLED_AS_NOUN.sub(lambda noun: "n" * len(noun[0]), _SETTLED_AS_VERB.sub("B", letters))


def spacy_classes(windows: Sequence[list[str]]) -> list[str]:
    """The class of each word of each window, by the distilled tagger."""
    from spacy.tokens import Doc

    tagger = _tagger()
    labels = tagger.labels
    guesses = tagger.predict([Doc(tagger.vocab, words=words) for words in windows])
    return ["".join([labels[label] for label in window.tolist()]) for window in guesses]


def _guess(word: str) -> str:
    if not word[0].islower():
        if word.isupper() and len(word) > 3:
            return _lexicon().get(word.lower(), "N")
        return "9" if word[0].isdigit() else "N"
    if "-" in word:
        return "j"
    return "e" if word.endswith("ed") else "r" if word.endswith("ly") else "z" if word.endswith("s") else "n"


@cache
def _lexicon() -> dict[str, str]:
    groups: dict[str, str] = json.loads((MODEL / "lexicon.json").read_text(encoding="utf-8"))
    return {word: _one_class(options, word) for options, words in groups.items() for word in words.split()} | FIXED


def _one_class(options: str, word: str) -> str:
    can_be = set(options)
    if "s" in can_be and not can_be & set("DZB"):
        return "s"  # whether "after" or "that" opens a clause shows in whether a verb follows
    if word[0].isupper():
        return options[0]
    if "D" in can_be and can_be & set("Ejn"):
        return "e"
    if can_be & set("ZB") and can_be & set("njNi"):
        return "z" if word.endswith("s") and not word.endswith("ss") else "v"
    return "n" if options[0] == "G" and can_be & set("nj") else options[0]


@cache
def _tagger() -> "Tagger":
    import spacy

    tagger = cast("Tagger", spacy.blank("en").add_pipe("tagger", config={"model": ARCHITECTURE}))
    tagger.from_disk(MODEL / "tagger", exclude=["vocab"])
    return tagger
