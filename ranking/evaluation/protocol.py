"""Scoring runs on tasks, with no ranker ever scored on a topic that it learned from."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from indexer.lucene import stems
from ranking.evaluation import measures
from ranking.evaluation.rouge import alignment_rouge
from ranking.evaluation.tasks import Task
from ranking.evaluation.training import TRAINED_RANGES, train
from ranking.ranker import Ranker, shipped
from ranking.runs import RUNS
from ranking.scope import day_of
from ranking.search import ranked, timeline

PAPER_RUNS = ("dct", "abs", "mix", "sd", "sd_R", "sd_F", "sd_M", "sd_D", "sd_FMD", "sd_RFMD", "ml")
FOLDS = 9
FEWEST_TOPICS = 5


@dataclass(frozen=True)
class Outcome:
    task: Task
    ranking: list[date]
    scores: dict[str, float]
    """`map`, `p10` and `date_f1`; where the reference has text, ROUGE's precision and recall as `ar1_p` and so on."""


@dataclass(frozen=True)
class Rankers:
    by_topic: dict[str, Ranker]
    """A topic is missing if the only ranker at hand learned from it."""
    notes: list[str]


def folds(tasks: Sequence[Task]) -> list[set[str]]:
    """Topics that share a name or a query are one story, whatever their data set, and share a fold."""
    stories: list[set[tuple[str, str]]] = []
    for name, query in sorted({(task.topic.name, task.topic.query) for task in tasks}):
        same = [story for story in stories if _among(name, query, dict(story))]
        stories = [story for story in stories if story not in same] + [{(name, query)}.union(*same)]
    names = [{name for name, _ in story} for story in stories]
    return [set().union(*names[fold::FOLDS]) for fold in range(min(FOLDS, len(names)))]


def _among(name: str, query: str, topics: dict[str, str]) -> bool:
    """The same name, or a query that holds all of the other's words: "BP oil spill 2010" is "BP oil spill"."""
    words = set(stems(query))
    others = [set(stems(other)) for other in topics.values()]
    return name.lower() in map(str.lower, topics) or any(words <= other or other <= words for other in others)


def rankers(tasks: Sequence[Task], runs: Sequence[str], given: Ranker | None = None, seed: int = 0) -> Rankers:
    learned = [model for model in TRAINED_RANGES if any(run.partition("_")[0] == model for run in runs)]
    if not learned:
        return Rankers({}, [])
    split = folds(tasks)
    if given is None and len(split) >= FEWEST_TOPICS:
        by_topic: dict[str, Ranker] = {}
        for fold in split:
            by_topic |= dict.fromkeys(fold, train([t for t in tasks if t.topic.name not in fold], learned, seed))
        return Rankers(by_topic, [f"Learned runs are cross-validated by topic, in {len(split)} folds."])
    ranker = given or shipped()
    notes = ["Learned runs use the given ranker."]
    if given is None:
        notes = [f"Cross-validation needs {FEWEST_TOPICS} topics or more, so learned runs use the shipped ranker."]
    seen = {task.topic.name for task in tasks if _among(task.topic.name, task.topic.query, ranker.topics)}
    if seen:
        notes.append(f"That ranker learned from {', '.join(sorted(seen))}: learned runs are not scored there.")
    return Rankers({task.topic.name: ranker for task in tasks if task.topic.name not in seen}, notes)


def outcomes(tasks: Sequence[Task], run: str, ranges: str, rankers: Rankers) -> list[Outcome]:
    return [
        outcome(task, run, ranges, rankers.by_topic.get(task.topic.name))
        for task in tasks
        if task.topic.name in rankers.by_topic or not RUNS[task.request(run, ranges).model].learned
    ]


def outcome(task: Task, run: str, ranges: str, ranker: Ranker | None) -> Outcome:
    request, found, events = task.request(run, ranges), task.candidates(run, ranges), task.chronology.events
    order = ranked(found, request.model, ranker)
    ranking = [day_of(day) for day in found.days[order.best].tolist()]
    scores = {
        "map": measures.average_precision(ranking, events.keys()),
        "p10": measures.precision_at(10, ranking, events.keys()),
        "date_f1": measures.date_f1(ranking, events.keys()),
    }
    if request.sentences:
        ours = {
            each.date: [s.text for s in each.sentences] for each in timeline(task.index, request, found, order).dates
        }
        for n in 1, 2:
            scores[f"ar{n}_p"], scores[f"ar{n}_r"] = alignment_rouge(ours, events, n)
    return Outcome(task, ranking, scores)
