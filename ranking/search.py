"""The one search function behind the command line, HTTP, the Python API, training and evaluation."""

from dataclasses import dataclass
from datetime import date

import numpy as np

from indexer.index import Index
from ranking import full, paper, sentences, story
from ranking.candidates import BY_PUBLICATION, Candidates, Support
from ranking.concepts import articles_of, concepts
from ranking.ranker import Classifier, Ranker, shipped
from ranking.reasons import reasons
from ranking.request import Request, Selection
from ranking.results import Evidence, RankedDate, Sentence, Timeline
from ranking.runs import RUNS
from ranking.scope import day_number, day_of, scope_of


def candidates(index: Index, selection: Selection, hidden: np.ndarray | None = None) -> Candidates:
    scope = scope_of(index, selection, hidden)
    if selection.model == "full":
        return full.candidates(index, scope)
    return paper.candidates(index, scope, RUNS[selection.model])


def search(index: Index, request: Request, ranker: Ranker | None = None) -> Timeline:
    found = candidates(index, request)
    return timeline(index, request, found, ranked(found, request.model, ranker))


@dataclass(frozen=True)
class Ranking:
    best: np.ndarray
    """The candidates' places, best first."""
    score: np.ndarray
    probability: np.ndarray | None = None
    classifier: Classifier | None = None


def ranked(found: Candidates, model: str, ranker: Ranker | None) -> Ranking:
    probability, classifier, score = None, None, found.tfidf
    if RUNS[model].learned and len(found.days):
        classifier = (ranker or shipped()).runs[model]
        probability = classifier.probability(found.features)
        score = probability * found.tfidf
    return Ranking(np.lexsort((-found.mentions, -score)), score, probability, classifier)


def timeline(index: Index, request: Request, found: Candidates, ranking: Ranking) -> Timeline:
    best, score, probability = ranking.best[: request.limit], ranking.score, ranking.probability
    shown: list[list[Sentence]] = [[] for _ in best]
    if request.sentences and len(best):
        support, chosen = sentences.choose(index, found, found.days[best], request.sentences)
        flat = iter(_sentences(index, support.where(np.concatenate(chosen))))
        shown = [[next(flat) for _ in places] for places in chosen]
    why = reasons(index, found, best, ranking.classifier) if request.explain and len(best) else None
    dates = [
        RankedDate(
            date=day_of(int(found.days[day])),
            score=score[day],
            probability=None if probability is None else probability[day],
            tfidf=found.tfidf[day],
            mentions=int(found.mentions[day]),
            planned=bool(found.planned[day]),
            sentences=shown[rank],
            reasons=why[rank] if why else None,
        )
        for rank, day in enumerate(best.tolist())
    ]
    return Timeline(
        query=request.q, model=request.model, articles=found.articles, unmatched=list(found.unmatched), dates=dates
    )


def evidence(index: Index, selection: Selection, day: date, offset: int, limit: int) -> Evidence:
    """The sentences that a timeline would choose come first."""
    found, number = candidates(index, selection), day_number(day)
    if number not in found.days:
        return Evidence(date=day, total=0, offset=offset, sentences=[])
    support, (chosen,) = sentences.choose(index, found, np.array([number]), sentences.SHORTLIST)
    page = support.where(np.append(chosen, np.delete(np.arange(len(support.day)), chosen))[offset : offset + limit])
    return Evidence(date=day, total=len(support.day), offset=offset, sentences=_sentences(index, page))


def matching_articles(index: Index, selection: Selection) -> np.ndarray:
    """Every article that matches and may be read, whatever days it names."""
    scope = scope_of(index, selection)
    if selection.model == "full":
        found, _ = concepts(index, scope.query)
        return (story.find(index, scope, found, every=True) if found else story.NOTHING).articles
    articles = articles_of(index, index.lucene.matching(*paper.phrases(scope.query)))
    return articles if scope.readable is None else articles[scope.readable[articles]]


def _sentences(index: Index, support: Support) -> list[Sentence]:
    fields = {name: index.field(name, support.article) for name in ("article_id", "title", "source", "url")}
    published = index.articles.published[support.article].tolist()
    positions = (support.row - index.articles.first_row[support.article]).tolist()
    shown = []
    for place, (row, mention) in enumerate(zip(index.texts(support.row), support.mention.tolist(), strict=True)):
        indent = len(row) - len(row.lstrip())
        span = None
        if mention != BY_PUBLICATION:
            span = int(index.mentions.start[mention]) - indent, int(index.mentions.end[mention]) - indent
        shown.append(
            Sentence(
                text=row.strip() if positions[place] else fields["title"][place] or row.strip(),
                published=day_of(published[place]),
                position=positions[place],
                date_span=span,
                **{name: values[place] for name, values in fields.items()},
            )
        )
    return shown
