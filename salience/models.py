"""The trained models that ship: boosted trees, the default, and the paper's KCE."""

from dataclasses import dataclass
from pathlib import Path
from typing import Protocol, Self

import numpy as np
import xgboost

from salience import arrays, networks
from salience.candidates import Words
from salience.features import Priors, extract
from salience.graphs import graphs
from salience.terms import Terms
from salience.tokens import Floats


class Model(Protocol):
    def predict(self, words: Words, found: Terms) -> Floats:
        """For each of `found.events`, a score from 0 to 1."""


@dataclass(frozen=True, slots=True)
class Trees:
    """Its score is the probability that an editor's abstract would name the event."""

    priors: Priors
    booster: xgboost.Booster

    @classmethod
    def load(cls, folder: Path) -> Self:
        stored = arrays.load(folder / "trees.npz")
        booster = xgboost.Booster(model_file=bytearray(stored["booster"]))
        booster.set_param({"nthread": 1})
        return cls(Priors(stored["lemma"], stored["form"], stored["topic"].astype(np.float32)), booster)

    def save(self, folder: Path) -> None:
        stored = {
            "booster": np.frombuffer(self.booster.save_raw("ubj"), np.uint8),
            "lemma": self.priors.lemma,
            "form": self.priors.form,
            "topic": self.priors.topic.astype(np.float16),
        }
        arrays.save(folder / "trees.npz", stored)

    def predict(self, words: Words, found: Terms) -> Floats:
        columns = extract(words, found, self.priors)
        rows = np.array([columns[name] for name in self.booster.feature_names or ()], np.float32).T
        return np.asarray(self.booster.inplace_predict(np.ascontiguousarray(rows), validate_features=False))


@dataclass(frozen=True, slots=True)
class Kce:
    """Its score ranks the events of one article: the network's output, through a softmax over them."""

    word2vec: Floats
    weights: networks.Weights

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(networks.load(folder / "word2vec.npz")["embeddings"], networks.load(folder / "kce.npz"))

    def predict(self, words: Words, found: Terms) -> Floats:
        outputs = (networks.predict(self.weights, graph) for graph in graphs(words, found, self.word2vec))
        shares = [np.exp(output - np.logaddexp.reduce(output)) for output in outputs]
        return np.concatenate(shares, dtype=np.float32)
