"""What Lucene's terms cannot tell apart and the text can: "AIDS" from "aid", and "no vote" from "yes vote"."""

import re

import numpy as np

from indexer.index import Index
from indexer.lucene import stems
from ranking import places, rowsets
from ranking.query import Term

SAMPLE = 12
"""Sentences read to see how the archive writes a word."""
MOSTLY = 0.6
_GAP = r"(?:['’]s)?[^\pL\pN]+(?:s\s+)?"


def sentences(index: Index, term: Term) -> np.ndarray:
    """The sentences that have a word, in any of its forms, or a phrase."""
    forms = (term.text,) if term.quoted else places.forms(term.text)
    found = index.lucene.matching(*forms)
    words = re.findall(r"\w+(?:[.'&]\w+)*", term.text)
    if term.quoted and not all(map(stems, words)):
        return _where(index, found, "(?i)" + _GAP.join(map(_pattern, words)))
    if len(forms) == 1 and re.fullmatch("[A-Z]{2,}", term.text) and _outnumbered(index, found, term.text):
        capitals = _where(index, found, rf"\b{term.text}\b")
        # "OIL" is only shouted, or a heading. An acronym stands in capitals among ordinary words.
        in_prose = _where(index, capitals, rf"[a-z],? \(?{term.text}\b\W*(?:[a-z]|$)")
        if rowsets.size(in_prose) > rowsets.size(capitals) / 5:
            return capitals
    return found


def _outnumbered(index: Index, found: np.ndarray, acronym: str) -> bool:
    """Whether other words share its stem. "Nato" is no other word than "NATO"."""
    seen = sample(index, found)
    return sum(acronym in text or acronym.title() in text[1:] for text in seen) < MOSTLY * len(seen)


def _pattern(word: str) -> str:
    """A stop word as it is. Of another, what all its forms start with, where any letter may have an accent."""
    exact = re.escape(word).replace("'", "['’]")
    if not (terms := stems(word)):
        return rf"\b{exact}\b"
    head = re.split(r"[\W_]", terms[0])[0]
    start = "".join(rf"(?:{letter}|[^\x00-\x7f])" for letter in head[: max(len(head) - 1, 1)])
    return rf"(?:{exact}|{start})\S*"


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
    return sum(not use.islower() for use in seen) > MOSTLY * len(seen) if seen else not term.text.islower()
