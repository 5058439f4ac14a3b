"""A labelled corpus in the form that the paper's models take."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from salience import networks, terms
from salience.graphs import Graph, graphs
from salience.tokens import Flags, Floats, Ints
from salience.training.corpus import Labelled


@dataclass(frozen=True, slots=True)
class Examples:
    graphs: list[Graph]
    salient: list[Flags]
    """For each article, for each of its events."""

    @property
    def article(self) -> Ints:
        """For each event."""
        return np.repeat(np.arange(len(self.salient)), [len(salient) for salient in self.salient])

    def scores(self, weights: networks.Weights) -> Floats:
        return np.concatenate([networks.predict(weights, graph) for graph in self.graphs])


def examples(corpus: Iterable[Labelled], word2vec: Floats) -> Examples:
    found = Examples([], [])
    for batch in corpus:
        its_terms = terms.find(batch.words)
        its_graphs = list(graphs(batch.words, its_terms, word2vec))
        found.graphs.extend(its_graphs)
        breaks = np.cumsum([len(graph.features) for graph in its_graphs])[:-1]
        found.salient.extend(np.split(batch.salient[its_terms.heads], breaks))
    return found
