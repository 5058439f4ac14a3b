"""The models work on distinct lemmas with counts. These tests spell the paper's formulas out over mentions."""

import numpy as np
import pytest

from salience import networks, terms
from salience.arrays import WEIGHTS
from salience.candidates import read
from salience.graphs import Graph, Units, graphs, is_entity
from salience.lexicon import NOUN, Lexicon
from salience.models import Kce
from temporal.sentences import split


def random_model(events=7):
    random = np.random.default_rng(0)

    def units(count):
        return Units(random.permutation(400)[:count], random.integers(1, 4, count).astype(float))

    shapes = {"embeddings": (400, 8), "features": 5, "event_kernels": 11, "entity_kernels": 11}
    weights = {name: random.normal(size=shape) for name, shape in shapes.items()}
    return weights, Graph(units(events), units(9), random.normal(size=(events, 5)))


def mention_vectors(weights, units):
    vectors = weights["embeddings"][np.repeat(units.row, units.mentions.astype(int))]
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


@pytest.mark.parametrize("events", [1, 7, 300])
def test_kce_is_equation_9(events):
    weights, graph = random_model(events)
    means, widths = np.array([*np.linspace(-0.9, 0.9, 10), 1]), np.array([0.1] * 10 + [0.001])
    own = mention_vectors(weights, Units(graph.events.row, np.ones(events)))
    expected = graph.features @ weights["features"]
    for units, part in ((graph.events, "event_kernels"), (graph.entities, "entity_kernels")):
        cosines = (own @ mention_vectors(weights, units).T)[:, :, None]
        expected += np.log1p(np.exp(-((cosines - means) ** 2) / (2 * widths**2)).sum(axis=1)) @ weights[part]
    assert networks.predict(weights, graph) == pytest.approx(expected)


def test_pagerank_is_one_step_of_a_walk_over_mentions():
    weights, graph = random_model()
    weights = {"embeddings": weights["embeddings"], "features": np.zeros(5), "walk": np.array(1.0)}
    vectors = mention_vectors(weights, graph.events)
    edges = np.maximum(vectors @ vectors.T, 0)
    expected = (edges / edges.sum(axis=1, keepdims=True)).sum(axis=0)
    scores = np.repeat(networks.predict(weights, graph), graph.events.mentions.astype(int))
    assert scores == pytest.approx(expected, rel=1e-4)


def test_jax_and_numpy_agree():
    jax = pytest.importorskip("jax")
    weights, graph = random_model()
    assert np.asarray(jax.jit(networks.forward)(weights, graph)) == pytest.approx(
        networks.predict(weights, graph), abs=1e-3
    )


def test_stored_embeddings_keep_their_direction(tmp_path):
    weights, _ = random_model()
    networks.save(tmp_path / "model.npz", weights)
    loaded = networks.load(tmp_path / "model.npz")
    assert (loaded["embeddings"] * networks.unit_length(weights["embeddings"])).sum(axis=1).min() > 0.9999


def test_the_features_of_table_2():
    text = "The door is red. Rebels attacked the town and fled. Soldiers attacked a bridge."
    word2vec = Kce.load(WEIGHTS).word2vec
    words = read(["They voted.", text], [[], split(text)], Lexicon.load(WEIGHTS))
    _, graph = graphs(words, terms.find(words), word2vec)

    vectors, ours = word2vec[words.lemma.clip(max=len(word2vec) - 1)], words.sentence > 0
    attack, flee, _ = vectors[ours & (words.role >= NOUN)]
    entity = ours & is_entity(words.role)
    local = [(vectors[entity & (words.sentence == sentence)] @ attack).mean() for sentence in (2, 3)]
    expected = [np.log(2), 0.1, (attack @ flee + 1) / 2, (vectors[entity] @ attack).mean(), np.mean(local)]
    assert graph.features[0] == pytest.approx(expected, abs=1e-5)
