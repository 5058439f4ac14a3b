"""The `full` run: every date in the articles about the story, each weighted by how far it is about the story."""

import numpy as np

from indexer.flaws import Flaw
from indexer.index import Index
from ranking import features, rowsets, story
from ranking.candidates import Candidates, Support, distinct, mentioning, publishing, word_usage
from ranking.concepts import concepts
from ranking.runs import RUNS, idf
from ranking.scope import Scope
from ranking.story import Story


def candidates(index: Index, scope: Scope) -> Candidates:
    found, unmatched = concepts(index, scope.query)
    told = story.best(index, scope, story.find(index, scope, found)) if found else story.NOTHING
    weight = told.weight / _copies(index.articles.sketch[told.articles])
    usage = word_usage(index, told.articles, weight)
    mentioned, owner = _mentions(index, scope, told)
    # A sentence that several articles repeat is one piece of evidence.
    repeats = _copies(index.mentions.wording[mentioned.mention].astype(np.int64) << 32 | mentioned.day.view(np.uint32))
    support = mentioned + _leads(index, scope, told)

    days, slots = distinct(support.day)
    if not len(days):
        return Candidates(days, np.zeros(0), slots, np.zeros(0, bool), {}, support, 0, usage, unmatched)
    evidence = features.Evidence(told, weight, mentioned, owner, 1 / repeats, slots[: len(owner)], days)
    table, frequency = features.table(index, evidence)
    tfidf = np.log1p(frequency) * idf(index, RUNS["full"], days)
    mentions = np.bincount(evidence.slots, minlength=len(days))
    planned = np.bincount(slots, ~support.planned) == 0
    return Candidates(days, tfidf, mentions, planned, table, support, len(told.articles), usage, unmatched)


def _copies(hashes: np.ndarray) -> np.ndarray:
    _, inverse, counts = np.unique(hashes, return_inverse=True, return_counts=True)
    copies: np.ndarray = counts[inverse]
    return copies


def _weights(told: Story, owner: np.ndarray, rows: np.ndarray) -> np.ndarray:
    about = told.weight[owner]
    named = rowsets.holds(told.named, rows)
    return np.asarray(
        np.where(named, np.where(rowsets.holds(told.worded, rows), np.sqrt(about), about), 0.5 * about**2)
    )


def _mentions(index: Index, scope: Scope, told: Story) -> tuple[Support, np.ndarray]:
    """The story's mentions, and the place in the story of the article of each."""
    counts = index.articles.mentions[told.articles]
    mentions = rowsets.ranges(index.articles.first_mention[told.articles], counts)
    owner = np.repeat(np.arange(len(counts)), counts)
    rows = index.mentions.row[mentions]
    kept = scope.covers(index.mentions.day[mentions]) & (index.mentions.contexts[mentions] & scope.contexts == 0)
    kept &= rowsets.holds(told.named, rows) | (told.weight[owner] >= told.aside)
    kept &= index.sentences.flaws[rows] & int(Flaw.DEBRIS) == 0
    mentions, owner, rows = mentions[kept], owner[kept], rows[kept]
    return mentioning(index, mentions, told.articles[owner], _weights(told, owner, rows)), owner


def _leads(index: Index, scope: Scope, told: Story) -> Support:
    """The opening sentences that name no day: they tell of the day of publication."""
    owner = np.flatnonzero(scope.covers(index.articles.published[told.articles]) & (told.weight >= told.aside / 4))
    articles = told.articles[owner]
    counts = np.minimum(index.articles.sentences[articles] - 1, story.LEAD)
    rows, owner = rowsets.ranges(index.articles.first_row[articles] + 1, counts), np.repeat(owner, counts)
    kept = ~index.dated[rows] & (rowsets.holds(told.named, rows) | (told.weight[owner] >= told.aside))
    rows, owner = rows[kept], owner[kept]
    return publishing(index, rows, told.articles[owner], _weights(told, owner, rows))
