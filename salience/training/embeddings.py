"""Pre-train an embedding for each common lemma with word2vec."""

import numpy as np
from gensim.models import Word2Vec

from salience.lexicon import FUNCTION, Lexicon
from salience.tokens import Floats
from salience.training.articles import words_of

DIMENSIONS = 128
LEMMAS = 16_000
"""The most frequent lemmas get a row each; one more row stands for all the rest."""


def pretrain(news: list[list[str]], lexicon: Lexicon, epochs: int = 2) -> Floats:
    """Skip-gram over each article's content lemmas. The rows are centred and have length 1."""
    known = min(LEMMAS, len(lexicon.lemmas))
    names = np.array([str(row) for row in range(known + 1)], object)
    articles = []
    for texts in news:
        words = words_of(texts, lexicon)
        content = words.role > FUNCTION
        breaks = np.flatnonzero(np.diff(words.article_of_sentence[words.sentence[content]])) + 1
        articles += [part.tolist() for part in np.split(names.take(words.lemma[content], mode="clip"), breaks)]
    model = Word2Vec(articles, vector_size=DIMENSIONS, sg=1, sample=1e-4, min_count=1, epochs=epochs, workers=1, seed=0)
    rows = [int(name) for name in model.wv.index_to_key]
    vectors = np.random.default_rng(0).normal(size=(known + 1, DIMENSIONS)).astype(np.float32)
    vectors[rows] = model.wv.vectors - model.wv.vectors.mean(axis=0)
    return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True))
