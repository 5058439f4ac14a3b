"""Learn what single words say about salience, beyond what an event's count and position already do."""

from dataclasses import dataclass

import numpy as np

from salience import terms
from salience.features import NEIGHBOURS, Priors
from salience.lexicon import EDGE, Lexicon
from salience.tokens import Flags, Floats, Ints, beside
from salience.training.corpus import Labelled

_SMOOTHING = 8.0
"""Expected salient events that pull a word's lift towards none."""


@dataclass(frozen=True, slots=True)
class Tally:
    """For each table, three sums for each word: events, those salient, and those expected to be."""

    lemma: Floats
    form: Floats
    articles: int

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.lemma + other.lemma, self.form + other.form, self.articles + other.articles)

    def __sub__(self, other: "Tally") -> "Tally":
        return Tally(self.lemma - other.lemma, self.form - other.form, self.articles - other.articles)


def tally(batch: Labelled, lexicon: Lexicon) -> Tally:
    words, found = batch.words, terms.find(batch.words)
    known, forms = len(lexicon.lemmas), len(lexicon.forms)
    first_sentence = words.first_sentences[words.article_of_sentence]

    def outcomes(head: Ints, size: Ints) -> Floats:
        sentence = words.sentence[head]
        return _outcomes(size, sentence - first_sentence[sentence], batch.salient[head])

    term_heads = found.content[found.terms.first]
    of_events = outcomes(found.heads, found.events.size)
    lemma = [
        _sums(np.minimum(words.lemma[term_heads], known), outcomes(term_heads, found.terms.size), known + 1),
        _sums(words.lemma[found.heads], of_events, known + 1),
    ]
    lemma[0][1:, known] = 0  # an unknown word has no label

    token = found.content[found.mentions]
    of_mentions = (of_events / found.events.size)[:, found.events.of]
    form = [_sums(beside(words.form, words.sentence, token, step, EDGE), of_mentions, forms) for step in NEIGHBOURS]
    of_sentences = _sums(words.sentence[token], of_mentions, len(first_sentence))
    form.append(_sums(words.form, of_sentences[:, words.sentence], forms))
    return Tally(np.array(lemma), np.array(form), words.articles)


def estimate(tallied: Tally, topic: Floats) -> Priors:
    articles, salient, _ = tallied.lemma[0]
    idf = np.log((tallied.articles + 1) / (articles + 1))
    idf[-1] = np.log(tallied.articles + 1)
    share = (salient + 1) / (articles + 10)
    share[-1] = 0.1
    lemma = np.array([idf, share, *_lift(tallied.lemma, _SMOOTHING)])
    return Priors(lemma.astype(np.float32), _lift(tallied.form, 3 * _SMOOTHING).astype(np.float32), topic)


def _outcomes(count: Ints, sentence: Ints, salient: Flags) -> Floats:
    """What is expected of an item is the share salient among those of about its count and first sentence."""
    cell = np.digitize(count, (2, 3, 4, 6, 9)) * 8 + np.digitize(sentence, (1, 2, 3, 5, 8, 14, 25))
    expected = np.bincount(cell, salient)[cell] / np.bincount(cell)[cell]
    return np.array([np.ones(len(count)), salient, expected])


def _sums(word: Ints, outcomes: Floats, size: int) -> Floats:
    return np.array([np.bincount(word, row, size) for row in outcomes])


def _lift(sums: Floats, smoothing: float) -> Floats:
    return np.log((sums[:, 1] + smoothing) / (sums[:, 2] + smoothing))
