"""An article as the paper's models see it: its events and entities, and the five features of table 2."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from salience.candidates import Words
from salience.lexicon import ENTITY, NAME
from salience.terms import Terms, group
from salience.tokens import Flags, Floats, Ints

FEATURES = ("Frequency", "Location", "Event voting", "Entity voting", "Local entity voting")
_LAST_LOCATION = 10


class Units(NamedTuple):
    """Distinct lemmas. With their counts they give the same sums as the paper's lists of mentions."""

    row: Ints
    """In the table of embeddings."""
    mentions: Floats


class Graph(NamedTuple):
    events: Units
    entities: Units
    features: Floats
    """A row of `FEATURES` for each event."""


def is_entity(role: Ints) -> Flags:
    return np.asarray((role == ENTITY) | (role == NAME))


def graphs(words: Words, found: Terms, word2vec: Floats) -> Iterator[Graph]:
    """A graph for each article, its events in the order of `found.events`. `word2vec` has rows of length 1."""
    first_sentences = words.first_sentences
    bounds = np.searchsorted(words.sentence, first_sentences)

    def by_article(tokens: Ints) -> list[Ints]:
        return np.split(tokens, np.searchsorted(tokens, bounds[1:-1]))

    mentions, entities = by_article(found.content[found.mentions]), by_article(np.flatnonzero(is_entity(words.role)))
    for first_sentence, its_mentions, its_entities in zip(first_sentences[:-1], mentions, entities, strict=True):
        yield _graph(words, its_mentions, its_entities, first_sentence, word2vec)


def units(lemmas: Ints, rows: int) -> Units:
    groups = group(lemmas)
    return Units(np.minimum(lemmas[groups.first], rows - 1).astype(np.int32), groups.size.astype(np.float32))


def _graph(words: Words, mentions: Ints, entity_mentions: Ints, first_sentence: int, word2vec: Floats) -> Graph:
    events, entities = units(words.lemma[mentions], len(word2vec)), units(words.lemma[entity_mentions], len(word2vec))
    groups = group(words.lemma[mentions])
    vectors = word2vec[events.row]

    # A mean of cosines is one product with the mean of the vectors.
    sentence, entity_sentence = words.sentence[mentions], words.sentence[entity_mentions]
    near = np.searchsorted(entity_sentence, [sentence, sentence + 1])
    totals = np.zeros((len(entity_mentions) + 1, word2vec.shape[1]), np.float32)
    np.cumsum(word2vec.take(words.lemma[entity_mentions], axis=0, mode="clip"), axis=0, out=totals[1:])
    local = np.einsum("ij,ij->i", vectors[groups.of], totals[near[1]] - totals[near[0]])
    features = [
        np.log(events.mentions),
        np.minimum(sentence[groups.first] - first_sentence, _LAST_LOCATION) / _LAST_LOCATION,
        (vectors @ (events.mentions @ vectors) - 1) / max(1, len(mentions) - 1),
        vectors @ totals[-1] / max(1, len(entity_mentions)),
        np.bincount(groups.of, local / np.maximum(1, near[1] - near[0])) / events.mentions,
    ]
    return Graph(events, entities, np.array(features, np.float32).T)
