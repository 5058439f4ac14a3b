"""Train the default model: priors for single words, then boosted trees."""

from collections.abc import Sequence
from functools import reduce
from operator import add

import numpy as np
import xgboost

from salience import terms
from salience.features import extract
from salience.lexicon import Lexicon
from salience.models import Trees
from salience.networks import unit_length
from salience.tokens import Floats
from salience.training import priors
from salience.training.corpus import Labelled

_FOLDS = 10
_TOPIC_DIMENSIONS = 32
_TREES = 100
_BINS = 64
_SETTINGS = {
    "objective": "binary:logistic",
    "max_depth": 6,
    "eta": 0.15,
    "min_child_weight": 50,
    "subsample": 0.5,
    "max_bin": _BINS,
    "nthread": 1,
}


def fit(train: Sequence[Labelled], lexicon: Lexicon, word2vec: Floats) -> Trees:
    """A batch's features use priors from the other folds, or the trees would learn to read its labels in them."""
    topic = _shortened(word2vec)
    folds = [train[fold::_FOLDS] for fold in range(min(_FOLDS, len(train)))]
    tallies = [reduce(add, (priors.tally(batch, lexicon) for batch in fold)) for fold in folds]
    everything = reduce(add, tallies)
    rows, labels = [], []
    for fold, own in zip(folds, tallies, strict=True):
        others = priors.estimate(everything - own, topic)
        for batch in fold:
            found = terms.find(batch.words)
            columns = extract(batch.words, found, others)
            rows.append(np.array(list(columns.values()), np.float32).T)
            labels.append(batch.salient[found.heads])
    matrix = xgboost.QuantileDMatrix(
        np.concatenate(rows), np.concatenate(labels), feature_names=list(columns), max_bin=_BINS, nthread=1
    )
    return Trees(priors.estimate(everything, topic), xgboost.train(_SETTINGS, matrix, _TREES))


def _shortened(word2vec: Floats) -> Floats:
    """The main axes of the embeddings, at the precision that is stored. Rare lemmas have no topic."""
    axes = np.linalg.svd(word2vec, full_matrices=False).Vh[:_TOPIC_DIMENSIONS]
    topic = unit_length(word2vec @ axes.T)
    topic[-1] = 0
    return np.asarray(topic.astype(np.float16), np.float32)
