"""What Lucene's terms cannot tell apart and the text can: "AIDS" from "aid", and "no vote" from "yes vote"."""

import re

import numpy as np

from indexer.index import Index
from indexer.lucene import stems
from ranking import places, rowsets
from ranking.query import Term

SAMPLE = 12
"""Sentences read to see how the archive writes a word."""
FEW = 2000
"""Sentences that are quick to read whole."""
_GAP = r"(?:['’]s)?[^\pL\pN]+(?:s\s+)?"


def sentences(index: Index, term: Term) -> np.ndarray:
    """The sentences that have a word, in any of its forms, or a phrase."""
    forms = (term.text,) if term.quoted else places.forms(term.text)
    found = index.lucene.matching(*forms)
    words = re.findall(r"\w+(?:[.'&]\w+)*", term.text)
    if term.quoted and not all(map(stems, words)):
        return _where(index, found, "(?i)" + _GAP.join(map(_pattern, words)))
    capitals = re.fullmatch("([A-Z]{2,})(?:'s)?", term.text)
    return _as_acronym(index, found, capitals[1]) if capitals and len(forms) == 1 and found.any() else found


def _as_acronym(index: Index, found: np.ndarray, word: str) -> np.ndarray:
    probe = found if rowsets.size(found) < FEW else found & index.sample
    lower_case = _where(index, probe, rf"\b{stems(word)[0]}[a-z]{{0,3}}\b")
    if rowsets.size(lower_case) <= rowsets.size(probe) / 10:  # "Nato" is no other word than "NATO"
        return found
    capitals = _where(index, found, rf"\b{word}\b")
    # "OIL" is only shouted, or a heading. An acronym stands in capitals among ordinary words.
    in_prose = _where(index, capitals, rf"[a-z],? \(?{word}\b\W*(?:[a-z]|$)")
    if rowsets.size(in_prose) <= rowsets.size(capitals) / 5:
        return found
    return _where(index, found, rf"\b{word}\b|\b[a-z]+ {word.title()}\b\W*(?:[a-z]|$)")


def _pattern(word: str) -> str:
    """A stop word as it is. Of another, what all its forms start with, or any word whose letters Lucene folded."""
    if not (terms := stems(word)):
        return r"\b" + re.escape(word).replace("'", "['’]") + r"\b"
    head = re.split(r"[\W_]", terms[0])[0]
    return rf"(?:{head[:-1] or head}|\S*[^\PL\x00-\x7f])\S*"


def _where(index: Index, rowset: np.ndarray, pattern: str) -> np.ndarray:
    rows = rowsets.rows(rowset)
    return index.lucene.rowset(rows[index.written(rows, pattern)])


def sample(index: Index, rowset: np.ndarray) -> list[str]:
    """A few of the sentences, the same ones in every build."""
    few = rowset & index.sample
    rows = rowsets.rows(few if rowsets.size(few) > 4 * SAMPLE else rowset)
    articles = index.article_of[rows]
    keys = index.articles.key[articles]
    if len(rows) > SAMPLE:
        least = keys <= np.partition(keys, SAMPLE)[SAMPLE]
        rows, articles, keys = rows[least], articles[least], keys[least]
    titles = rows == index.articles.first_row[articles]  # they may capitalise every word
    order = np.lexsort((rows, keys))[:SAMPLE]
    return index.texts(rows[order[~titles[order]]])


def spelling(words: list[str]) -> re.Pattern[str]:
    """Finds where any of the words begins, whatever its case and ending."""
    heads = (re.split(r"\W", word)[0] for word in words)
    starts = "|".join(re.escape(head[: max(len(head) - 2, 4)]) for head in heads)
    return re.compile(rf"\b(?:{starts})", re.IGNORECASE)


def capitalised(term: Term, sentences: list[str]) -> bool:
    start = spelling([term.text])
    seen = [match[0] for sentence in sentences for match in start.finditer(sentence.lstrip(), 1)]
    return sum(not use.islower() for use in seen) > 0.6 * len(seen) if seen else not term.text.islower()
