"""The paper's learned models: LeToR, supervised PageRank and kernel-based centrality estimation (KCE).

Liu, Xiong, Mitamura and Hovy, "Automatic Event Salience Identification", EMNLP 2018. `forward` runs on NumPy arrays
for inference and on JAX arrays for training.
"""

from pathlib import Path
from typing import Any

import numpy as np

from salience import arrays
from salience.graphs import Graph, Units
from salience.tokens import Floats

type Array = Any
type Weights = dict[str, Array]
"""A model is the parts it has weights for: `features`, `walk`, `event_kernels`, `entity_kernels`, `embeddings`."""

KERNELS = (*((round(0.2 * step - 0.9, 1), 0.1) for step in range(10)), (1.0, 1e-3))
"""Mean and width: ten soft-match kernels and one for an exact match."""

_ROWS = 256
"""Events scored at a time, which bounds memory on a very long text."""


def forward(weights: Weights, graph: Graph, rows: slice = slice(None)) -> Array:
    """Equation 9, with whichever of its terms the model has. No bias: the pairwise loss cannot see one."""
    scores = graph.features[rows] @ weights["features"]
    if "embeddings" not in weights:
        return scores
    events = _embed(weights["embeddings"], graph.events)
    if "walk" in weights:
        scores += weights["walk"] * _walk(events @ events.T, graph.events.mentions)[rows]
    if "event_kernels" in weights:
        scores += kernel_features(events[rows] @ events.T, graph.events.mentions) @ weights["event_kernels"]
    if "entity_kernels" in weights:
        cosines = events[rows] @ _embed(weights["embeddings"], graph.entities).T
        scores += kernel_features(cosines, graph.entities.mentions) @ weights["entity_kernels"]
    return scores


def predict(weights: Weights, graph: Graph) -> Floats:
    """A score for each event, in NumPy."""
    starts = range(0, max(1, len(graph.features)), _ROWS)
    return np.concatenate([forward(weights, graph, slice(start, start + _ROWS)) for start in starts])


def kernel_features(cosines: Array, mentions: Array) -> Array:
    """Equations 4 and 8: soft counts of the mentions at each distance, log-pooled."""
    xp = cosines.__array_namespace__()
    # The floor keeps `exp` clear of subnormal numbers, which are many times slower.
    bells = (xp.exp(xp.maximum(-0.5 * ((cosines - mean) / width) ** 2, -40.0)) for mean, width in KERNELS)
    return xp.log1p(xp.stack([bell @ mentions for bell in bells], axis=-1))


def _walk(cosines: Array, mentions: Array) -> Array:
    """What reaches a mention after one step from a unit on every mention, along edges of positive similarity."""
    edges = cosines.__array_namespace__().maximum(cosines, 0.0)
    return edges @ (mentions / (edges @ mentions + 1e-6))


def _embed(embeddings: Array, units: Units) -> Array:
    return unit_length(embeddings[units.row])


def unit_length(vectors: Array) -> Array:
    return vectors * ((vectors * vectors).sum(axis=-1, keepdims=True) + 1e-12) ** -0.5


def save(path: Path, weights: Weights) -> None:
    """Only an embedding's direction matters, so it is stored as a byte for each dimension."""
    stored = {name: np.asarray(values) for name, values in weights.items()}
    if (vectors := stored.get("embeddings")) is not None:
        stored["embeddings"] = np.rint(127 * vectors / np.abs(vectors).max(axis=1, keepdims=True)).astype(np.int8)
    arrays.save(path, stored)


def load(path: Path) -> Weights:
    weights = arrays.load(path)
    if "embeddings" in weights:
        weights["embeddings"] = unit_length(weights["embeddings"].astype(np.float32))
    return weights
