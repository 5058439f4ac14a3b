"""Learning P(d): a date is salient if a journalist's chronology lists it."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
import orjson
import xgboost

from indexer.errors import RedletterError
from ranking.evaluation.tasks import RANGES, Task
from ranking.ranker import Classifier, Ranker
from ranking.scope import day_number

TREES = 150
BOOSTING = {
    "objective": "binary:logistic",
    "max_depth": 3,
    "eta": 0.05,
    "subsample": 0.7,
    "colsample_bynode": 0.3,
    "min_child_weight": 5,
    "max_bin": 64,
    "nthread": 1,
}
TRAINED_RANGES = {"ml": ("protocol",), "full": RANGES}


def train(tasks: Sequence[Task], runs: Sequence[str] = tuple(TRAINED_RANGES), seed: int = 0) -> Ranker:
    topics = {task.topic.name: task.topic.query for task in tasks}
    return Ranker(topics, {run: fit(tasks, run, seed) for run in runs})


def fit(tasks: Sequence[Task], run: str, seed: int) -> Classifier:
    timelines = Counter(task.topic.name for task in tasks)
    tables, labels, weights = [], [], []
    for task in tasks:
        reference = [day_number(day) for day in task.chronology.events]
        for ranges in TRAINED_RANGES[run]:
            found = task.candidates(run, ranges)
            if len(found.days):
                tables.append(found.features)
                labels.append(np.isin(found.days, reference))
                weights.append(np.full(len(found.days), 1 / timelines[task.topic.name]))
    if not any(label.any() for label in labels):
        raise RedletterError("The index yields none of the chronologies' dates, so there is nothing to learn from.")
    names = list(tables[0])
    matrix = np.concatenate([Classifier(names, {}).matrix(table) for table in tables])
    examples = xgboost.DMatrix(matrix, np.concatenate(labels), weight=np.concatenate(weights), nthread=1)
    booster = xgboost.train(BOOSTING | {"seed": seed}, examples, TREES)
    return Classifier(names, orjson.loads(booster.save_raw("json")))
