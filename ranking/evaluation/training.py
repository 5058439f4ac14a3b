"""Learning P(d): a date is salient if a journalist's chronology lists it."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence

import numpy as np
import orjson
import xgboost
from scipy.optimize import minimize

from indexer.errors import RedletterError
from ranking.evaluation.tasks import RANGES, Task
from ranking.features import UNORDERED
from ranking.ranker import Classifier, Ranker, calibration_terms, logistic
from ranking.scope import day_number

TREES = 120
BOOSTING = {
    "objective": "binary:logistic",
    "base_score": 0.05,
    "max_depth": 3,
    "eta": 0.07,
    "subsample": 0.7,
    "colsample_bynode": 0.3,
    "min_child_weight": 5,
    "max_bin": 32,
    "nthread": 1,
}
TRAINED_RANGES = {"ml": ("protocol",), "full": RANGES}
TYPICAL_LENGTH = 20
"""Dates in a chronology. Examples are weighted as if each had this many, since MAP counts each chronology alike."""
UNCOVERED = 0.1
"""The weight of a day outside a chronology's period: it is unlisted, but may have mattered all the same."""


def train(
    tasks: Sequence[Task], runs: Sequence[str] = tuple(TRAINED_RANGES), seed: int = 0, without: Collection[str] = ()
) -> Ranker:
    """`without` names groups of features to leave out, for an ablation."""
    topics = {task.topic.name: task.topic.query for task in tasks}
    examples = [example for task in tasks for example in (task, *task.thinned)]
    return Ranker(topics, {run: _fit(examples, run, seed, without) for run in runs})


def _fit(tasks: Sequence[Task], run: str, seed: int, without: Collection[str]) -> Classifier:
    searches = [(task, task.candidates(run, ranges)) for task in tasks for ranges in TRAINED_RANGES[run]]
    searches = [(task, found) for task, found in searches if len(found.days)]
    listed = [np.isin(found.days, list(map(day_number, task.chronology.events))) for task, found in searches]
    if not any(labels.any() for labels in listed):
        raise RedletterError("The index yields none of the chronologies' dates, so there is nothing to learn from.")
    groups = {name: name.partition(".")[0] for name in searches[0][1].features}
    names = [name for name, group in groups.items() if group not in without]
    matrix = np.concatenate([Classifier(names, {}, []).matrix(found.features) for _, found in searches])
    labels, search = np.concatenate(listed), np.repeat(np.arange(len(listed)), list(map(len, listed)))
    chronologies = Counter(task.topic.name for task in tasks)
    by_topic = np.array([1 / chronologies[task.topic.name] for task, _ in searches])[search]
    by_length = np.array([TYPICAL_LENGTH / len(task.chronology.events) for task, _ in searches])[search]
    by_period = np.concatenate([np.where(_covered(task, found.days), 1, UNCOVERED) for task, found in searches])

    rising = tuple(int(groups[name] not in UNORDERED) for name in names)
    settings = BOOSTING | {"seed": seed, "monotone_constraints": rising}

    def boost(rows: np.ndarray) -> xgboost.Booster:
        objective = _within_search(labels[rows], (by_topic * by_length * by_period)[rows], search[rows])
        return xgboost.train(settings, xgboost.DMatrix(matrix[rows], labels[rows], nthread=1), TREES, obj=objective)

    # Trees are too sure of the topics that they learned from, so each half is calibrated on the other half's trees.
    booster = boost(np.ones(len(labels), bool))
    odd = np.array([sorted(chronologies).index(task.topic.name) % 2 == 1 for task, _ in searches])[search]
    margin = np.empty(len(labels))
    for half in odd, ~odd:
        if half.any():
            judge = booster if half.all() else boost(~half)
            margin[half] = judge.inplace_predict(matrix[half], predict_type="margin")
    terms = np.concatenate([calibration_terms(each) for each in np.split(margin, np.flatnonzero(np.diff(search)) + 1)])
    return Classifier(names, orjson.loads(booster.save_raw("json")), _regress(terms, labels, by_topic).tolist())


def _covered(task: Task, days: np.ndarray) -> np.ndarray:
    first, last = map(day_number, task.span)
    return (days >= first) & (days <= last)


def _within_search(
    labels: np.ndarray, weights: np.ndarray, search: np.ndarray
) -> Callable[[np.ndarray, xgboost.DMatrix], tuple[np.ndarray, np.ndarray]]:
    """Logistic loss with an intercept for each search, so that the trees spend nothing on how dense a chronology is."""
    intercepts, shrinkage = np.zeros(search[-1] + 1), 0.3

    def derivatives(margin: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        probability = logistic(margin + intercepts[search])
        return weights * (probability - labels), weights * probability * (1 - probability)

    def objective(margin: np.ndarray, _: xgboost.DMatrix) -> tuple[np.ndarray, np.ndarray]:
        gradient, curvature = (np.bincount(search, each) for each in derivatives(margin))
        intercepts[:] -= np.clip((gradient + shrinkage * intercepts) / (curvature + shrinkage), -1, 1)
        return derivatives(margin)

    return objective


def _regress(terms: np.ndarray, labels: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Platt scaling, drawn slightly towards leaving the margin as it is."""
    unchanged = np.eye(terms.shape[1])[0]

    def loss(fitted: np.ndarray) -> tuple[float, np.ndarray]:
        margin, pull = terms @ fitted, fitted - unchanged
        value = weights @ (np.logaddexp(0, margin) - labels * margin) + pull @ pull / 2
        return value, (weights * (logistic(margin) - labels)) @ terms + pull

    bounds = [(0.1, None)] + [(None, None)] * (len(unchanged) - 1)
    return np.asarray(minimize(loss, unchanged, jac=True, bounds=bounds).x)
