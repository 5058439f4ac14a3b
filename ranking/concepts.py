"""What a query is about: its names, and the words that say what of them."""

from dataclasses import dataclass
from functools import reduce
from itertools import groupby, product

import numpy as np

from indexer.index import Index
from indexer.lucene import stems
from ranking import places, rowsets, spellings
from ranking.query import Query, Term

FEW_USES = 10


@dataclass(frozen=True)
class Concept:
    text: str
    sure: np.ndarray
    """The sentences that name it beyond doubt: "Steve Jobs"."""
    loose: np.ndarray
    """Those that name it in an article that has a sure one: "Jobs"."""
    name: bool
    quoted: bool = False
    link: str = ""
    """The stop words before it, which hold a name together: "Bank *of* America"."""
    aliases: tuple[np.ndarray, ...] = ()
    """Short forms that may stand for it alone: "Lehman", "Mr Jobs"."""


def articles_of(index: Index, rowset: np.ndarray) -> np.ndarray:
    articles = index.article_of[rowsets.rows(rowset)]
    return np.asarray(articles[np.diff(articles, prepend=-1) != 0])


def spans(index: Index, articles: np.ndarray) -> rowsets.Spans:
    return rowsets.Spans(index.articles.first_row[articles], index.articles.first_row[articles + 1])


def concepts(index: Index, query: Query) -> tuple[list[Concept], tuple[str, ...]]:
    """The query's concepts or, if some of its words match nothing, those words."""
    links: dict[Term, str] = {}
    link = ""
    for term in _with_first_names(query.terms):
        if stems(term.text):
            links.setdefault(term, link)
            link = ""
        else:
            link += f"{term.text} "
    terms = list(links)
    found = [spellings.sentences(index, term) for term in terms]
    unmatched = tuple(term.text for term, rowset in zip(terms, found, strict=True) if not rowset.any())
    if unmatched or not terms:
        return [], unmatched
    if len(terms) == 1:
        return [Concept(terms[0].text, found[0], found[0], name=True)], ()
    together = reduce(np.bitwise_and, found)
    shared = spellings.sample(index, together) if together.any() else []
    words = [
        Concept(term.text, rowset, rowset, _is_name(index, term, rowset, shared), term.quoted, links[term])
        for term, rowset in zip(terms, found, strict=True)
    ]
    runs = groupby(words, lambda word: word.name and not word.quoted)
    return [concept for names, run in runs for concept in (_joined(index, list(run)) if names else run)], ()


def _with_first_names(terms: tuple[Term, ...]) -> tuple[Term, ...]:
    """ "Will" is a stop word, so "Will Smith" is searched as a phrase. With more words, it may open a question."""
    if len(terms) == 2 and terms[0] == Term("Will") and terms[1].text.istitle():
        return (Term(f"Will {terms[1].text}", quoted=True),)
    return terms


def _is_name(index: Index, term: Term, rowset: np.ndarray, shared: list[str]) -> bool:
    return len(places.forms(term.text)) > 1 or spellings.capitalised(term, shared or spellings.sample(index, rowset))


def _joined(index: Index, words: list[Concept]) -> list[Concept]:
    """Names side by side are one name if the archive writes them so: "Steve Jobs", but not "Obama Putin"."""
    for length in range(min(len(words), 4), 1, -1):
        parts = words[:length]
        text = " ".join(part.text for part in parts)
        wordings = product(*([part.link + form for form in places.forms(part.text)] for part in parts))
        phrase = index.lucene.matching(*map(" ".join, wordings))
        together = reduce(np.bitwise_and, (part.sure for part in parts))
        if phrase.any() and rowsets.size(phrase) >= 0.3 * rowsets.size(together):
            return [_full_name(index, text, phrase, parts), *_joined(index, words[length:])]
    return [words[0], *_joined(index, words[1:])] if words else []


def _full_name(index: Index, text: str, phrase: np.ndarray, parts: list[Concept]) -> Concept:
    rows = rowsets.rows(phrase)
    articles, first = np.unique(index.article_of[rows], return_index=True)
    starts = index.articles.first_row[articles]
    named, before = spans(index, articles), rowsets.Spans(starts + 1, np.maximum(rows[first], starts + 1))
    loose, aliases = phrase, []
    for part in parts:
        if named.count(part.sure).sum() >= 0.5 * rowsets.size(part.sure):
            loose = loose | part.sure
            aliases.append(part.sure)
        else:  # where "Obama" comes before "Michelle Obama", it is someone else
            others = articles[before.count(part.sure) > 0]
            theirs = rowsets.ranges(index.articles.first_row[others], index.articles.sentences[others])
            loose = loose | rowsets.without(part.sure, theirs)
    if aliases and aliases[-1] is parts[-1].sure:  # the surname alone will do
        return Concept(text, phrase, loose, name=True, aliases=tuple(aliases))
    titled = index.lucene.matching(*(f"{title} {parts[-1].text}" for title in ("Mr", "Ms")))
    if rowsets.size(titled) <= FEW_USES and len(articles) <= FEW_USES:  # too few to learn from: take them on trust
        return Concept(text, phrase | titled, loose, name=True, aliases=tuple(aliases))
    return Concept(text, phrase, loose, name=True, aliases=(*aliases, titled))
