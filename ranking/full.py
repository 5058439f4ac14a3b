"""The `full` run: every date in the articles about the story, each weighted by how far it is about the story."""

from dataclasses import replace

import numpy as np

from indexer.flaws import Flaw
from indexer.index import Index
from ranking import anniversaries, features, rowsets, story
from ranking.candidates import Candidates, Support, distinct, mentioning, publishing, word_usage
from ranking.concepts import Concept, concepts
from ranking.runs import RUNS, idf
from ranking.scope import Scope
from ranking.spellings import spelling
from ranking.story import Story

BESIDE = 35
"""Characters."""


def candidates(index: Index, scope: Scope) -> Candidates:
    found, unmatched = concepts(index, scope.query)
    told = story.find(index, scope, found) if found else story.NOTHING
    absent = len(found) > 1 and not told.covered and scope.readable is None
    told = story.best(index, scope, told)
    weight = told.weight / _copies(index.articles.sketch[told.articles])
    usage = word_usage(index, told.articles, weight)
    mentioned, owner = _mentions(index, scope, told)
    mentioned = anniversaries.redated(index, mentioned)
    if not told.covered and len(found) > 1:
        beside = _beside(index, found, mentioned)
        mentioned, owner = mentioned.where(beside), owner[beside]
    # A sentence that several articles repeat is one piece of evidence.
    repeats = _copies(index.mentions.wording[mentioned.mention].astype(np.int64) << 32 | mentioned.day.view(np.uint32))
    support = mentioned + _leads(index, scope, told, mentioned)
    if not len(support.day) and len(found) == 1:
        support = _undated(index, scope, told)

    days, slots = distinct(support.day)
    if not len(days):
        if absent:  # each word is there, but no article is about them together
            unmatched = (" ".join(concept.text for concept in found),)
        return Candidates(days, np.zeros(0), slots, np.zeros(0, bool), {}, support, 0, usage, unmatched)
    evidence = features.Evidence(told, weight, mentioned, owner, 1 / repeats, slots[: len(owner)], days)
    table, frequency = features.table(index, evidence)
    tfidf = np.log1p(frequency) * idf(index, RUNS["full"], days)
    mentions = np.bincount(evidence.slots, minlength=len(days))
    planned = np.bincount(slots, ~support.planned) == 0
    return Candidates(
        days, tfidf, mentions, planned, table, support, len(distinct(support.article)[0]), usage, unmatched
    )


def _copies(hashes: np.ndarray) -> np.ndarray:
    _, inverse, counts = np.unique(hashes, return_inverse=True, return_counts=True)
    copies: np.ndarray = counts[inverse]
    return copies


def _mentions(index: Index, scope: Scope, told: Story) -> tuple[Support, np.ndarray]:
    """The story's mentions, and the place in the story of the article of each."""
    counts = index.articles.mentions[told.articles]
    mentions = rowsets.ranges(index.articles.first_mention[told.articles], counts)
    owner = np.repeat(np.arange(len(counts)), counts)
    rows = index.mentions.row[mentions]
    kept = scope.covers(index.mentions.day[mentions]) & (index.mentions.contexts[mentions] & scope.contexts == 0)
    relevance = told.relevance(owner, rows) * np.where(index.sentences.flaws[rows] & int(Flaw.DEBRIS), 0.1, 1)
    kept &= relevance > 0
    return mentioning(index, mentions[kept], told.articles[owner[kept]], relevance[kept]), owner[kept]


def _beside(index: Index, found: list[Concept], mentioned: Support) -> np.ndarray:
    """Whether each date stands near the query's words. "Egyptians marched on Tuesday, inspired by the Tunisian
    revolution" mentions that revolution, but dates another."""
    words = spelling([word for concept in found for word in concept.text.split()])
    spans = index.mentions.start[mentioned.mention].tolist(), index.mentions.end[mentioned.mention].tolist()
    texts = zip(index.texts(mentioned.row), *spans, strict=True)
    return np.array([bool(words.search(text, start - BESIDE, end + BESIDE)) for text, start, end in texts], bool)


def _leads(index: Index, scope: Scope, told: Story, mentioned: Support) -> Support:
    """The opening sentences that name no day: they tell of the day that the first does, or else of publication."""
    reports = scope.covers(index.articles.published[told.articles]) & (told.weight >= story.PASSING / 4) & told.covered
    leads = _published(index, told, np.flatnonzero(reports), story.LEAD)
    opening = mentioned.where(np.flatnonzero(mentioned.row - index.articles.first_row[mentioned.article] == 1))
    lag = index.articles.published[opening.article] - opening.day
    # "It will open today. It is to employ 300": the second sentence is no more a report than the first.
    planned = np.isin(leads.article, opening.article[opening.planned & (lag == 0)])
    # "It shut yesterday. Residents protested outside": both tell of yesterday.
    late = opening.where(~opening.planned & (lag > 0) & (lag <= story.REPORTING_DAYS))
    articles, first = np.unique(late.article, return_index=True)
    following, day = np.isin(leads.article, articles), leads.day.copy()
    day[following] = late.day[first][np.searchsorted(articles, leads.article[following])]
    return replace(leads, day=day, planned=planned)


def _undated(index: Index, scope: Scope, told: Story) -> Support:
    """For a name that no dated sentence or lead has: the days on which it was written of."""
    return _published(index, told, np.flatnonzero(scope.covers(index.articles.published[told.articles])), 2**30)


def _published(index: Index, told: Story, owner: np.ndarray, most: int) -> Support:
    """The undated sentences among the first `most` of some of the story's articles."""
    articles: np.ndarray = told.articles[owner]
    lengths: np.ndarray = index.articles.sentences[articles] - 1
    counts = np.minimum(lengths, most)
    rows, owner = rowsets.ranges(index.articles.first_row[articles] + 1, counts), np.repeat(owner, counts)
    relevance = told.relevance(owner, rows)
    kept = ~index.dated[rows] & (relevance > 0)
    return publishing(index, rows[kept], told.articles[owner[kept]], relevance[kept])
