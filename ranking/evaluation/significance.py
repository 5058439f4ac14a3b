"""How sure a mean over tasks is. Tasks of one topic share their articles, so the topic is the unit of chance."""

from collections.abc import Hashable, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

EXACT_TOPICS = 16
FLIPS = 2**EXACT_TOPICS
RESAMPLES = 10_000


def paired_p_value(
    scores: Sequence[float], baseline: Sequence[float], topics: Sequence[Hashable], seed: int = 0
) -> float:
    """Fisher's two-sided randomisation test of the mean difference, swapping the two runs a topic at a time."""
    if len(scores) != len(baseline):
        raise ValueError("the two runs must have the same tasks")
    gains, _ = _by_topic(np.subtract(scores, baseline), topics)
    if len(gains) <= EXACT_TOPICS:
        swaps = np.arange(2 ** len(gains))[:, None] >> np.arange(len(gains)) & 1 == 1
    else:
        swaps = np.random.default_rng(seed).integers(2, size=(FLIPS, len(gains)), dtype=np.bool_)
        swaps[0] = False  # what was observed counts, so p is never 0
    totals = np.abs(gains.sum() - 2 * np.einsum("ij,j", swaps, gains))
    return float(np.mean(totals >= totals[0] - 1e-12))


def confidence_interval(
    scores: Sequence[float], topics: Sequence[Hashable], level: float = 0.95, seed: int = 0
) -> tuple[float, float]:
    """The percentile bootstrap interval of the mean over tasks, drawing whole topics."""
    return _interval(_resampled_means(scores, topics, seed), level)


def f1_interval(precision: Sequence[float], recall: Sequence[float], topics: Sequence[Hashable]) -> tuple[float, float]:
    """The same for the F1 of a mean precision and a mean recall: one seed draws the same topics for both."""
    precisions, recalls = _resampled_means(precision, topics, 0), _resampled_means(recall, topics, 0)
    return _interval(2 * precisions * recalls / np.maximum(precisions + recalls, 1e-12), 0.95)


def _resampled_means(scores: Sequence[float], topics: Sequence[Hashable], seed: int) -> NDArray[np.float64]:
    totals, sizes = _by_topic(scores, topics)
    drawn = np.random.default_rng(seed).integers(len(totals), size=(RESAMPLES, len(totals)))
    means: NDArray[np.float64] = totals[drawn].sum(axis=1) / sizes[drawn].sum(axis=1)
    return means


def _interval(means: NDArray[np.float64], level: float) -> tuple[float, float]:
    low, high = np.quantile(means, [(1 - level) / 2, (1 + level) / 2])
    return float(low), float(high)


def mark(p_value: float) -> str:
    """The marks of Kessler et al. 2012."""
    return "**" if p_value < 0.01 else "*" if p_value < 0.05 else ""


def _by_topic(scores: ArrayLike, topics: Sequence[Hashable]) -> tuple[NDArray[np.float64], NDArray[np.intp]]:
    if not len(topics):
        raise ValueError("there are no tasks")
    numbers = {topic: number for number, topic in enumerate(sorted(set(topics), key=str))}
    groups = [numbers[topic] for topic in topics]
    return np.bincount(groups, weights=np.asarray(scores, dtype=np.float64)).astype(np.float64), np.bincount(groups)
