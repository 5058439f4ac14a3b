"""An evaluation's results: means by data set and by topic, with intervals and significance."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import fmean

from pydantic import BaseModel

from ranking.evaluation import trec
from ranking.evaluation.measures import f1
from ranking.evaluation.protocol import Outcome
from ranking.evaluation.significance import confidence_interval, f1_interval, mark, paired_p_value
from ranking.evaluation.tasks import Task

BASELINE = "sd"


class TopicSummary(BaseModel):
    dataset: str
    topic: str
    query: str
    query_origin: str
    chronologies: int
    articles_left_out: int


class Row(BaseModel):
    dataset: str
    topic: str | None
    run: str
    tasks: int
    map: float
    p10: float
    date_f1: float
    ar1: float | None
    ar2: float | None
    intervals: dict[str, tuple[float, float]]
    """95%, by resampling topics."""
    p_value: float | None
    """Of the difference in MAP from `sd`."""
    mark: str


class Report(BaseModel):
    setting: str
    ranges: str
    notes: list[str]
    topics: list[TopicSummary]
    results: list[Row]
    per_topic: list[Row]


def summaries(tasks: Sequence[Task]) -> list[TopicSummary]:
    return [
        TopicSummary(
            dataset=dataset,
            topic=name,
            query=task.topic.query,
            query_origin=task.topic.query_origin,
            chronologies=len(task.topic.chronologies),
            articles_left_out=len(task.hidden),
        )
        for (dataset, name), task in {(task.topic.dataset, task.topic.name): task for task in tasks}.items()
    ]


def rows(runs: Mapping[str, Sequence[Outcome]], per_topic: bool = False) -> list[Row]:
    baseline = {each.task: each.scores["map"] for each in runs.get(BASELINE, ())}
    groups: dict[tuple[str, str | None], dict[str, list[Outcome]]] = {}
    for run, outcomes in runs.items():
        for each in outcomes:
            topic = each.task.topic
            groups.setdefault((topic.dataset, topic.name if per_topic else None), {}).setdefault(run, []).append(each)
    return [_row(*group, run, some, baseline) for group, by_run in groups.items() for run, some in by_run.items()]


def _row(dataset: str, topic: str | None, run: str, outcomes: list[Outcome], baseline: dict[Task, float]) -> Row:
    topics = [each.task.topic.name for each in outcomes]
    scores = {name: [each.scores[name] for each in outcomes] for name in ("map", "p10", "date_f1")}
    several = len(set(topics)) > 1
    intervals = {name: confidence_interval(values, topics) for name, values in scores.items() if several}
    means: dict[str, float | None] = {name: fmean(values) for name, values in scores.items()}
    worded = [each for each in outcomes if "ar1_p" in each.scores]
    for name in "ar1", "ar2":
        precision, recall = ([each.scores[f"{name}_{side}"] for each in worded] for side in "pr")
        means[name] = f1(fmean(precision), fmean(recall)) if worded else None
        if several and worded:
            intervals[name] = f1_interval(precision, recall, [each.task.topic.name for each in worded])
    p_value = None
    if several and baseline and run != BASELINE:
        p_value = paired_p_value(scores["map"], [baseline[each.task] for each in outcomes], topics)
    marked = "" if p_value is None else mark(p_value)
    described = {"dataset": dataset, "topic": topic, "run": run, "tasks": len(outcomes), "intervals": intervals}
    return Row.model_validate(described | means | {"p_value": p_value, "mark": marked})


def write_trec(folder: Path, tasks: Sequence[Task], runs: Mapping[str, Sequence[Outcome]]) -> None:
    trec.write_qrels(folder / "qrels.txt", {task.name: task.chronology.events for task in tasks})
    for run, outcomes in runs.items():
        trec.write_run(folder / f"{run}.run", run, {each.task.name: each.ranking for each in outcomes})
