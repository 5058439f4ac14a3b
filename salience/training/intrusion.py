"""The event intrusion test (section 6.2 of the paper): can KCE tell an article's events from another article's?"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from salience import networks
from salience.graphs import FEATURES, Graph, is_entity, units
from salience.lexicon import NOUN
from salience.terms import group
from salience.tokens import Flags, Floats, Ints
from salience.training.corpus import Labelled
from salience.training.measures import auc

SHARES = tuple(step / 10 for step in range(1, 11))
"""Of the intruders that are added."""
KINDS = ("salient", "non-salient")
MEASURES = ("AUC", "SA-AUC", "Frequency SA-AUC")
_LEAST_SALIENT = 5


@dataclass(frozen=True, slots=True)
class _Article:
    """Mentions, not distinct lemmas: an intruder may share its lemma with one of the article's own events."""

    events: Ints
    event_sentences: Ints
    salient: Flags
    entities: Ints
    entity_sentences: Ints


def run(corpus: Iterable[Labelled], kce: networks.Weights, pairs: int) -> Floats:
    """Means over random pairs of articles, by `KINDS`, `SHARES` and `MEASURES`."""
    articles = [it for it in _articles(corpus) if _LEAST_SALIENT <= it.salient.sum() < len(it.salient)]
    random = np.random.default_rng(0)
    results = np.zeros((len(KINDS), len(SHARES), len(MEASURES)))
    for _ in range(pairs):
        origin, other = (articles[number] for number in random.choice(len(articles), 2, replace=False))
        for kind, chosen in enumerate((other.salient, ~other.salient)):
            intruders = random.permutation(np.flatnonzero(chosen))
            results[kind] += [
                _mix(origin, other, intruders[: max(1, round(share * len(intruders)))], kce) for share in SHARES
            ]
    return results / pairs


def _mix(origin: _Article, other: _Article, intruders: Ints, kce: networks.Weights) -> list[float]:
    """The intruders bring the entities of their sentences. Frequency is recounted, and other features are 0."""
    brought = other.entities[np.isin(other.entity_sentences, other.event_sentences[intruders])]
    lemmas, rows = np.concatenate([origin.events, other.events[intruders]]), len(kce["embeddings"])
    events = units(lemmas, rows)
    features = np.zeros((len(events.row), len(FEATURES)), np.float32)
    features[:, FEATURES.index("Frequency")] = np.log(events.mentions)
    graph = Graph(events, units(np.concatenate([origin.entities, brought]), rows), features)

    event = group(lemmas).of
    scores, frequency = networks.predict(kce, graph)[event], events.mentions[event]
    own = np.arange(len(lemmas)) < len(origin.events)
    kept = np.concatenate([origin.salient, np.ones(len(intruders), bool)])
    return [auc(scores, own), auc(scores[kept], own[kept]), auc(frequency[kept], own[kept])]


def _articles(corpus: Iterable[Labelled]) -> Iterator[_Article]:
    for batch in corpus:
        words = batch.words
        breaks = np.searchsorted(words.sentence, words.first_sentences[1:-1])
        columns = (np.split(column, breaks) for column in (words.lemma, words.sentence, words.role, batch.salient))
        for lemma, sentence, role, salient in zip(*columns, strict=True):
            event, entity = role >= NOUN, is_entity(role)
            yield _Article(lemma[event], sentence[event], salient[event], lemma[entity], sentence[entity])
