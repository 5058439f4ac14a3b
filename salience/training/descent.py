"""Train the paper's models by Adam on the pairwise hinge loss, keeping the epoch that does best on validation."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import batched
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax

from salience.graphs import FEATURES, Graph, Units
from salience.networks import KERNELS, Array, Weights, forward
from salience.tokens import Flags, Floats
from salience.training.examples import Examples
from salience.training.measures import NAMES, by_article

BATCH = 128
_RATES = {"embeddings": 0.004, "linear": 0.03}
"""Higher than the authors' 0.001, for a corpus with one step for every seventeen of theirs."""


@dataclass(frozen=True, slots=True)
class Design:
    file: str
    features: tuple[str, ...]
    parts: tuple[str, ...] = ()


_FREQUENCY, _LOCATION, _EVENT, _ENTITY, _LOCAL = FEATURES
MODELS = {
    "PageRank": Design("pagerank", (_FREQUENCY,), ("walk",)),
    "LeToR": Design("letor", FEATURES),
    "KCE (-EF)": Design("kce-ef", (), ("event_kernels",)),
    "KCE (-E)": Design("kce-e", FEATURES, ("event_kernels",)),
    "KCE": Design("kce", FEATURES, ("event_kernels", "entity_kernels")),
}
ABLATIONS = {  # table 4: features added to Frequency
    "+ Loc": Design("letor-loc", (_FREQUENCY, _LOCATION)),
    "+ Loc + Event": Design("letor-event", (_FREQUENCY, _LOCATION, _EVENT)),
    "+ Loc + Entity": Design("letor-entity", (_FREQUENCY, _LOCATION, _ENTITY)),
    "+ Loc + Entity + Event": Design("letor-both", (_FREQUENCY, _LOCATION, _ENTITY, _EVENT)),
    "+ Loc + Entity + Event + Local": MODELS["LeToR"],
}


def hinge_loss(scores: Array, salient: Array, real: Array) -> Array:
    """Equation 2 for one article, as a mean over its pairs. `real` is false for padding."""
    pairs = salient[:, None] & (real & ~salient)[None, :]
    return (jnp.maximum(0, 1 - scores[:, None] + scores[None, :]) * pairs).sum() / jnp.maximum(1, pairs.sum())


def fit(
    design: Design, train: Examples, validation: Examples, word2vec: Floats, epochs: int, log: Callable[[str], None]
) -> Weights:
    weights: Weights = {"features": jnp.zeros(len(FEATURES))}
    weights |= {part: jnp.zeros(() if part == "walk" else len(KERNELS)) for part in design.parts}
    if design.parts:
        weights["embeddings"] = jnp.asarray(word2vec)
    used = np.isin(FEATURES, design.features)
    batches = list(_batches(train))
    fading = optax.linear_schedule(1.0, 0.0, epochs * len(batches))
    optimiser = optax.chain(
        optax.partition(
            {kind: optax.adam(rate) for kind, rate in _RATES.items()},
            {name: name if name == "embeddings" else "linear" for name in weights},
        ),
        optax.scale_by_schedule(fading),
    )

    def loss(weights: Weights, graphs: Graph, salient: Array) -> Array:
        scores = jax.vmap(forward, (None, 0))(weights, graphs._replace(features=graphs.features * used))
        return jax.vmap(hinge_loss)(scores, salient, graphs.events.mentions > 0).mean()

    def step(weights: Weights, state: Any, graphs: Graph, salient: Array) -> tuple[Weights, Any]:
        updates, state = optimiser.update(jax.grad(loss)(weights, graphs, salient), state)
        return optax.apply_updates(weights, updates), state

    compiled = jax.jit(step, donate_argnums=(0, 1))
    state, random = optimiser.init(weights), np.random.default_rng(0)
    tried = []
    for epoch in range(1, epochs + 1):
        for number in random.permutation(len(batches)):
            weights, state = compiled(weights, state, *batches[number])
        trained = {name: np.array(values) for name, values in weights.items()}
        measured = by_article(validation.scores(trained), np.concatenate(validation.salient), validation.article)
        means = dict(zip(NAMES, measured.mean(axis=0), strict=True))
        log(f"{design.file}, epoch {epoch}: validation P@1 {means['P@1']:.4f}, AUC {means['AUC']:.4f}")
        tried.append((means["AUC"], trained))
    return max(tried, key=lambda pair: pair[0])[1]


def _batches(train: Examples) -> Iterator[tuple[Graph, Array]]:
    """Articles of a like size go together, padded to one of a few shapes, since JAX compiles each shape anew."""
    by_size: dict[int, list[tuple[Graph, Flags]]] = defaultdict(list)
    for graph, salient in zip(train.graphs, train.salient, strict=True):
        if 0 < salient.sum() < len(salient):
            size = 40
            while size < len(salient) or 2 * size < len(graph.entities.row):
                size = size * 7 // 5
            by_size[size].append((graph, salient))
    for size, articles in by_size.items():
        for batch in batched(articles, BATCH):
            graphs, labels = zip(*batch, strict=True)
            events = Units(*(_padded(column, size) for column in zip(*(it.events for it in graphs), strict=True)))
            entities = Units(
                *(_padded(column, 2 * size) for column in zip(*(it.entities for it in graphs), strict=True))
            )
            yield Graph(events, entities, _padded(tuple(it.features for it in graphs), size)), _padded(labels, size)


def _padded(rows: tuple[Array, ...], size: int) -> Array:
    padded = np.zeros((BATCH, size, *rows[0].shape[1:]), rows[0].dtype)
    for target, row in zip(padded, rows, strict=False):
        target[: len(row)] = row
    return padded
