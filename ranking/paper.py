"""The runs of Kessler et al. 2012: the dates of the top 10,000 sentences, by f(d) · log(N / df(d))."""

import numpy as np

from indexer.index import Index
from indexer.tables import KINDS
from ranking import rowsets
from ranking.candidates import Candidates, Support, distinct, mentioning, publishing, word_usage
from ranking.features import Days, scaled
from ranking.query import Query
from ranking.runs import Run, idf
from ranking.scope import Scope
from temporal.mentions import Context

HITS = 10_000


def candidates(index: Index, scope: Scope, run: Run) -> Candidates:
    wanted = phrases(scope.query)
    rows, scores = top_sentences(index, wanted, scope.readable)
    weights = scores / scores.max(initial=1e-9)
    articles = index.article_of[rows]

    first = np.searchsorted(index.mentions.row, rows)
    counts = np.searchsorted(index.mentions.row, rows, "right") - first
    mentions, hit = rowsets.ranges(first, counts), np.repeat(np.arange(len(rows)), counts)
    counted = run.counts(index.mentions.kind[mentions])
    kept = counted & (index.mentions.contexts[mentions] & scope.contexts == 0)
    kept &= scope.covers(index.mentions.day[mentions])
    support = mentioning(index, mentions[kept], articles[hit[kept]], weights[hit[kept]])
    if run.publication == "otherwise":
        undated = scope.covers(index.articles.published[articles])
        undated[hit[counted]] = False
        support += publishing(index, rows[undated], articles[undated], weights[undated])

    days, slots = distinct(support.day)
    frequency = np.bincount(slots)
    tfidf = frequency * idf(index, run, days)
    table = {}
    if run.learned and len(days):
        table = features(index, support, slots, hit[kept], tfidf)
        table |= surroundings(
            Days(days), index.articles.published[articles], weights, np.bincount(slots, support.weight)
        )
    unmatched = () if len(rows) else tuple(p for p in wanted if not index.lucene.matching(p).any())
    planned = np.bincount(slots, ~support.planned) == 0
    read, best = np.unique(articles, return_index=True)
    usage = word_usage(index, read[np.argsort(best)], weights[np.sort(best)])
    return Candidates(days, tfidf, frequency, planned, table, support, len(read), usage, unmatched)


def phrases(query: Query) -> list[str]:
    return [part for term in query.terms for part in ([term.text] if term.quoted else term.text.split("-"))]


def top_sentences(index: Index, phrases: list[str], readable: np.ndarray | None) -> tuple[np.ndarray, np.ndarray]:
    """Rows and BM25 scores, best first. Ties go by content, not by row, so every build gives the same hits."""
    allowed = None if readable is None else np.repeat(readable, index.articles.sentences)
    wanted = HITS + HITS // 4
    rows, scores = index.lucene.top(phrases, wanted, allowed)
    while len(rows) == wanted and scores[-1] == scores[HITS - 1]:
        wanted *= 4
        rows, scores = index.lucene.top(phrases, wanted, allowed)
    order = np.lexsort((rows, index.articles.key[index.article_of[rows]], -scores))[:HITS]
    return rows[order].astype(np.int64), scores[order]


def features(
    index: Index, support: Support, slots: np.ndarray, rank: np.ndarray, tfidf: np.ndarray
) -> dict[str, np.ndarray]:
    """The paper's three groups. Counts are relative within the query, so that they carry over between topics."""
    frequency = np.bincount(slots)
    lag = index.articles.published[support.article] - support.day
    absolute = index.mentions.kind[support.mention] == KINDS.index("absolute")
    contexts = index.mentions.contexts[support.mention]
    latest, best = np.full(len(tfidf), lag.min()), np.full(len(tfidf), HITS)
    np.maximum.at(latest, slots, lag)
    np.minimum.at(best, slots, rank)

    def relative(weights: np.ndarray) -> np.ndarray:
        sums = np.bincount(slots, weights)
        relative: np.ndarray = sums / max(sums.max(), 1e-9)
        return relative

    def share(marked: np.ndarray) -> np.ndarray:
        return np.bincount(slots, marked) / frequency

    return {
        "mentions.scores": relative(support.weight),
        "mentions.score_share": np.bincount(slots, support.weight) / support.weight.sum(),
        "mentions.sentences": frequency,
        "mentions.share": frequency / frequency.sum(),
        "mentions.tfidf": tfidf / max(tfidf.max(), 1e-9),
        "recalled.latest": latest,
        "recalled.mean": share(lag),
        "mentions.same_day": relative(lag == 0),
        "mentions.next_day": relative(lag == 1),
        "recalled.week": relative((lag > 1) & (lag <= 7)),
        "recalled.later": relative(lag > 7),
        "match.best_rank": -best,
        "match.mean_score": share(support.weight),
        "match.close": relative(support.weight**4),
        "recalled.close": relative(support.weight**2 * (lag > 1)),
        "mentions.absolute": relative(absolute),
        "mentions.relative": relative(~absolute),
        "contexts.future": share(contexts & int(Context.FUTURE) > 0),
        "contexts.reported": share(contexts & int(Context.REPORTED) > 0),
        "contexts.declaration": share(contexts & int(Context.DECLARATION) > 0),
    }


def surroundings(days: Days, published: np.ndarray, weights: np.ndarray, mentions: np.ndarray) -> dict[str, np.ndarray]:
    """Among the paper's "other features": when the same hits were published, and how the neighbouring days fare."""
    same, after = days.on(published, weights**2), days.on(published - 1, weights**2)
    return {
        "articles.same_day": scaled(same),
        "articles.next_day": scaled(after),
        "burst.week": (mentions + 0.1) / (days.sum(mentions, -3, 3) / 7 + 0.3),
        "burst.season": (mentions + 0.1) / (days.sum(mentions, -45, 45) / 91 + 0.3),
        "burst.onset": (days.sum(same, 0, 6) + 0.5) / (days.sum(same, -7, -1) + 0.5),
        "story.told": same.cumsum() / max(same.sum(), 1e-9),
    }
