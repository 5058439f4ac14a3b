"""What each group of `full`'s features is worth, and how well its `probability` is calibrated. All cross-validated.

python benchmarks/ablation.py INDEX ../shared/data/t17 ../shared/data/entities
"""

import argparse
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np

from ranking.evaluation.measures import average_precision
from ranking.evaluation.protocol import folds
from ranking.evaluation.significance import confidence_interval
from ranking.evaluation.tasks import Task, tasks_in
from ranking.evaluation.training import train
from ranking.scope import day_number, day_of
from ranking.search import Ranking, matching_articles, ranked

SEEDS = range(3)
BINS = [0, 0.05, 0.1, 0.2, 0.4, 0.6, 0.8, 1]


def cross_validated(tasks: list[Task], seed: int, without: tuple[str, ...] = ()) -> list[Ranking]:
    rankers = {}
    for fold in folds(tasks):
        rankers |= dict.fromkeys(fold, train([t for t in tasks if t.topic.name not in fold], ["full"], seed, without))
    return [ranked(task.candidates("full", "protocol"), "full", rankers[task.topic.name]) for task in tasks]


def precisions(tasks: list[Task], orders: list[np.ndarray]) -> np.ndarray:
    days = [task.candidates("full", "protocol").days[order].tolist() for task, order in zip(tasks, orders, strict=True)]
    pairs = zip(tasks, days, strict=True)
    return np.array([average_precision(list(map(day_of, some)), task.chronology.events.keys()) for task, some in pairs])


def over_seeds(tasks: list[Task], without: tuple[str, ...] = ()) -> np.ndarray:
    return np.mean([precisions(tasks, [r.best for r in cross_validated(tasks, s, without)]) for s in SEEDS], axis=0)


def print_row(label: str, tasks: list[Task], scores: np.ndarray, whole: np.ndarray) -> None:
    datasets = np.array([task.topic.dataset for task in tasks])
    means = " | ".join(f"{scores[datasets == name].mean():.3f}" for name in dict.fromkeys(datasets))
    low, high = confidence_interval((scores - whole).tolist(), [task.topic.name for task in tasks])
    print(f"| {label} | {means} | {(scores - whole).mean():+.3f} ({low:+.3f} to {high:+.3f}) |", flush=True)


def print_calibration(tasks: list[Task]) -> None:
    probability = np.concatenate([ranking.probability for ranking in cross_validated(tasks, 0)])
    listed = np.array(
        [day_of(d) in t.chronology.events for t in tasks for d in t.candidates("full", "protocol").days.tolist()]
    )
    bins = np.digitize(probability, BINS[1:-1])
    for number in np.unique(bins):
        some = bins == number
        label = f"{BINS[number]} to {BINS[number + 1]}"
        print(f"| {label} | {some.sum():,} | {probability[some].mean():.3f} | {listed[some].mean():.3f} |")


def print_misses(tasks: list[Task]) -> None:
    """Why reference dates are not among the candidates."""
    causes: Counter[tuple[str, str]] = Counter()
    for task in tasks:
        published = task.index.articles.published[matching_articles(task.index, task.request("full", "none"))]
        for day in map(day_number, task.chronology.events):
            if day in task.candidates("full", "protocol").days:
                cause = "a candidate"
            elif not published.min() <= day <= published.max():
                cause = "before the first matching article, or after the last"
            elif not ((published >= day) & (published <= day + 3)).any():
                cause = "no matching article on that day or the next three"
            else:
                cause = "articles followed, but none names the day"
            causes[task.topic.dataset, cause] += 1
    for (dataset, cause), count in sorted(causes.items()):
        print(f"{dataset}: {count} {cause}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("index", type=Path)
    parser.add_argument("datasets", type=Path, nargs="+")
    arguments = parser.parse_args()
    with tasks_in(arguments.datasets, arguments.index) as tasks:
        print_misses(tasks)
        print_calibration(tasks)
        found, whole = [task.candidates("full", "protocol") for task in tasks], over_seeds(tasks)
        print_row("nothing", tasks, whole, whole)
        print_row("the classifier", tasks, precisions(tasks, [np.argsort(-each.tfidf) for each in found]), whole)
        leaky = [replace(task, hidden=task.hidden[:0], _found={}) for task in tasks]
        print_row("the rule that hides indexed chronologies", tasks, over_seeds(leaky), whole)
        for group in dict.fromkeys(name.partition(".")[0] for name in found[0].features):
            print_row(f"`{group}`", tasks, over_seeds(tasks, (group,)), whole)


if __name__ == "__main__":
    main()
