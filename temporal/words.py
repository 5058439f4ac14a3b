"""Words and their classes. A class is one character, so that a sentence's grammar is a string that a pattern can read.

    D past verb      Z present verb   B bare verb     E past participle   G -ing verb    m modal     t "to"
    n noun           N name, pronoun  d determiner    j adjective         9 number       r adverb    i preposition
    s subordinator   w "who", "which" c conjunction   q quotation mark    , ( ) ; and - (a dash)     x anything else

The lexicon gives the classes that a word can have. Where it and the word before leave doubt, spaCy decides.
"""

import json
import re
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import batched
from pathlib import Path
from typing import TYPE_CHECKING, cast

from temporal.verbs import ASPECTUAL, AUXILIARIES, BE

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

_ADVERB_AFTER_MODAL = re.compile(r"(?<=m)(?:[rj]{1,3}|,r,|ij)(?=[BvZ])")
"""As in "would most likely meet", "could, however, meet" and "may at least meet"."""

_AFTER_MODAL = re.compile(r"[vznjZ](?:(?<=m.)|(?<=mr.))")
_AFTER_TO_OR_ADVERBS = re.compile(r"v(?:(?<=t.)|(?<=tr.)|(?<=mrr.)|(?<=mrrr.))")
_PRONOUN_AND_ONE_MORE = re.compile(r"d(?<=[Ndswr]d)")
_PRONOUNS = frozenset(["it", "he", "she", "that", "there", "here", "what", "who"])
_PAST_OR_NOUN = dict.fromkeys(["forecast", "cut", "hit", "split", "spread", "cost"], "f")
"""Until `classes` settles them: "a grim forecast" and "a rate cut of", but "analysts forecast"."""

_MISLEARNT = {"Should": "m", "Would": "m", "Could": "m", "march": "v", "matures": "Z"}

_PAST_AS_NOUN = re.compile(r"(?<=[dj])f|(?<=[nv])f(?=i[^@]|[mD])|(?<=d[nv])f(?=i@[mD])")
_GERUND = re.compile("g")
_PARTICIPLE = re.compile(r"[Ee](?=[njvz])(?:(?<=[BDZ].)|(?<=dr.)|(?<=[dj]E)|(?<=[nj]x.))")
_BEFORE_AMOUNT = re.compile(r"s(?<=[jr]s)(?=x?9)")
"""The "than" of "more than 5 percent" opens no clause."""

_IN_NOUN_PHRASE = re.compile(
    r"e(?:(?<=[dji9]e)(?:[vz]|(?=[njN]))|(?<=de)(?=[Dme]))|v(?:(?<=[dji9Dt]v)|(?=D))|z(?:(?<=[dji9Dt]z)|(?=D))"
)


def classes(words: Sequence[str], phrase: int) -> str:
    """Each word's class, as far as the lexicon and its neighbours tell; else one of `DOUBTFUL`. The phrase is @."""
    known = _lexicon().get
    letters = "".join([known(word) or _guess(word) for word in words])
    letters = f"{letters[:phrase]}@{letters[phrase + 1 :]}"
    if phrase in (1, 2) and words[0].endswith("ing") and letters.startswith(("N@", "Ni@")):
        letters = ("G" if known(words[0].lower()) == "G" else "N") + letters[1:]  # "Announcing on Friday that"
    if "'s" in words or "’s" in words:
        letters = _PRONOUN_AND_ONE_MORE.sub(lambda found: _is_or_possessive(words, found), letters)
    if "f" in letters:
        letters = _PAST_AS_NOUN.sub("n", letters).replace("f", "e")
    if "g" in letters:
        letters = _GERUND.sub(lambda found: _gerund_or_noun(words, found), letters)
    if "m" in letters:
        letters = _AFTER_MODAL.sub("B", _ADVERB_AFTER_MODAL.sub(lambda adverb: "r" * len(adverb[0]), letters))
    if "s9" in letters or "sx9" in letters:
        letters = _BEFORE_AMOUNT.sub("i", letters)
    letters = _AFTER_TO_OR_ADVERBS.sub("B", letters).replace(",wv", ",wZ").replace(",wz", ",wZ")
    letters = _PARTICIPLE.sub(lambda found: _participle_or_adjective(words, found), letters)
    return _IN_NOUN_PHRASE.sub(lambda noun: "n" * len(noun[0]), letters)


def _is_or_possessive(words: Sequence[str], found: re.Match[str]) -> str:
    at = found.start()
    return "Z" if words[at] in ("'s", "’s") and words[at - 1].lower() in _PRONOUNS else "d"


def _gerund_or_noun(words: Sequence[str], found: re.Match[str]) -> str:
    at, letters = found.start(), found.string
    helped = not BE.isdisjoint(words[max(0, at - 1 - letters.endswith("r", 0, at)) : at])
    helped = (helped and letters[at - 1] != "d") or (at > 0 and words[at - 1] in ASPECTUAL)
    return "G" if helped or (letters[at - 1 : at] in ("", ",", "i", "s") and letters[at + 1 : at + 2] in "dN") else "n"


def _participle_or_adjective(words: Sequence[str], found: re.Match[str]) -> str:
    """As in "has written letters", and not "gave written promises", "a closely watched report"."""
    before = words[found.start() - 1]
    helped = before in AUXILIARIES and found.string[found.start() - 1] != "d"
    return found[0] if helped or before in ("%", "'", "’") else "j"


def spacy_classes(windows: Sequence[list[str]]) -> list[str]:
    """The class of each word of each window, by the distilled tagger."""
    if not windows:
        return []
    from spacy.tokens import Doc

    tagger = _tagger()
    labels = tagger.labels
    tagged = []
    for batch in batched(windows, 256):
        # spaCy hashes a word's UTF-8, which a lone surrogate has none of.
        docs = [Doc(tagger.vocab, words=[word if word.isprintable() else "?" for word in words]) for words in batch]
        tagged += ["".join([labels[label] for label in guesses.tolist()]) for guesses in tagger.predict(docs)]
    return tagged


@lru_cache(maxsize=20_000)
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
    learnt = {word: _one_class(options, word) for options, words in groups.items() for word in words.split()}
    return learnt | _PAST_OR_NOUN | _MISLEARNT | FIXED


def _one_class(options: str, word: str) -> str:
    can_be = set(options)
    if "s" in can_be and not can_be & set("DZB"):
        return "s"  # whether "after" or "that" opens a clause shows in whether a verb follows
    if not word.replace("’", "").isascii():
        return "n"
    if word[0].isupper():
        return options[0]
    if "D" in can_be and can_be & set("Ejn"):
        return "e"
    if can_be & set("ZB") and can_be & set("njNi"):
        return "z" if word.endswith("s") and not word.endswith("ss") else "v"
    return "g" if "G" in can_be and can_be & set("nj") else options[0]


@cache
def _tagger() -> "Tagger":
    import spacy

    tagger = cast("Tagger", spacy.blank("en").add_pipe("tagger", config={"model": ARCHITECTURE}))
    tagger.from_disk(MODEL / "tagger", exclude=["vocab"])
    return tagger
