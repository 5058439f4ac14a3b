"""A search string, repaired rather than rejected."""

import re
import unicodedata
from dataclasses import dataclass

_QUOTES = str.maketrans(dict.fromkeys("“”„«»", '"') | {"’": "'"})
_PART = re.compile(r'(?P<minus>(?<!\S)-)?(?:"(?P<phrase>[^"]*)"|(?P<word>\w+(?:[-.\'&]\w+|(?<=\d),\d{3}\b)*))')


@dataclass(frozen=True)
class Term:
    text: str
    quoted: bool = False


@dataclass(frozen=True)
class Query:
    terms: tuple[Term, ...]
    excluded: tuple[Term, ...]


def parse(text: str) -> Query:
    terms: list[Term] = []
    excluded: list[Term] = []
    for part in _PART.finditer(unicodedata.normalize("NFC", _printable(text)).translate(_QUOTES)):
        words = " ".join((part["word"] or part["phrase"]).split())
        if words:
            (excluded if part["minus"] else terms).append(Term(words, quoted=part["word"] is None))
    return Query(tuple(terms), tuple(excluded))


def _printable(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)
