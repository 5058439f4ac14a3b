"""Score the event mentions of a batch of articles."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from salience import Event, ModelName, terms
from salience.arrays import WEIGHTS
from salience.candidates import read
from salience.lexicon import Lexicon
from salience.models import Kce, Model, Trees
from temporal.mentions import Span
from temporal.sentences import split

VERSION = 2
"""Goes up whenever the default model's output changes."""


@dataclass(frozen=True, slots=True)
class Events:
    """A row for each event mention in a batch, sorted by article and start."""

    article: NDArray[np.int32]
    """The article's index in the batch."""
    start: NDArray[np.int32]
    end: NDArray[np.int32]
    score: NDArray[np.float32]
    """From 0 to 1. The mentions of one lemma in an article share a score."""
    lemma: NDArray[np.int32]
    """The lemma's number in the lexicon."""


def score(texts: Sequence[str], sentences: Sequence[Sequence[Span]], model: ModelName = "trees") -> Events:
    """An article's rows are the same, bit for bit, in any batch. The default model's scores compare across articles."""
    scorer = _model(model)
    words = read(texts, sentences, _lexicon())
    found = terms.find(words)
    token = found.content[found.mentions]
    return Events(
        article=words.article(token).astype(np.int32),
        start=words.start[token].astype(np.int32),
        end=words.end[token].astype(np.int32),
        score=(scorer.predict(words, found)[found.events.of] if len(token) else np.empty(0)).astype(np.float32),
        lemma=words.lemma[token].astype(np.int32),
    )


def ranked(texts: Sequence[str], model: ModelName = "trees") -> Iterator[list[Event]]:
    """For each text its events, the most salient first; equal scores keep the order of the text."""
    found = score(texts, [split(text) for text in texts], model)
    lemmas = _lexicon().lemmas
    order = np.lexsort((-found.score, found.article))
    rounded = found.score.astype(np.float64).round(6)
    for rows in np.split(order, np.searchsorted(found.article, np.arange(len(texts))))[1:]:
        columns = (column[rows].tolist() for column in (found.start, found.end, found.lemma, rounded))
        yield [Event(start, end, lemmas[lemma], value) for start, end, lemma, value in zip(*columns, strict=True)]


@cache
def _lexicon() -> Lexicon:
    return Lexicon.load(WEIGHTS)


@cache
def _model(name: ModelName) -> Model:
    match name:
        case "trees":
            return Trees.load(WEIGHTS)
        case "kce":
            return Kce.load(WEIGHTS)
    raise ValueError(f"No salience model is called {name!r}: choose 'trees' or 'kce'")
