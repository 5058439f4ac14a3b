"""Scores the shipped ranker on topics of another kind: the chronologies that Reuters published on its business wire.

python benchmarks/wire_topics.py INDEX

INDEX holds `reuters/`. `wire_topics.tsv` gives each chronology's identifier and a model-written query. Its dates are
those that the tagger finds in it, within the archive's span, so a few are wrong. Reuters updated its chronologies
many times, so every article that is titled as one is left out of retrieval.
"""

import argparse
import csv
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pyarrow.compute as pc

from indexer.index import Index
from ranking.evaluation.datasets import Chronology, Topic
from ranking.evaluation.protocol import outcome
from ranking.evaluation.significance import confidence_interval
from ranking.evaluation.tasks import Task
from ranking.ranker import shipped
from ranking.scope import day_of
from temporal.mentions import Context

TITLES = "timeline|chronolog|key dates|key events"
RUNS = "dct", "sd", "ml", "full"


def chronology(index: Index, article: int, first: int) -> Chronology:
    mentions = np.arange(*index.articles.first_mention[article : article + 2])
    days = index.mentions.day[mentions]
    past = (days <= index.articles.published[article]) & (index.mentions.contexts[mentions] & int(Context.FUTURE) == 0)
    return Chronology("reuters", {day_of(day): [] for day in np.unique(days[past & (days >= first)]).tolist()})


def tasks(index: Index) -> Iterator[Task]:
    articles, wire = index.tables.articles, index.from_source("reuters")
    hidden = np.flatnonzero(pc.match_substring_regex(articles["title"], TITLES, ignore_case=True).to_numpy() & wire)
    with Path(__file__).with_suffix(".tsv").open(encoding="utf-8") as file:
        for name, query in csv.reader(file, delimiter="\t"):
            reference = chronology(index, pc.index(articles["id"], name).as_py(), index.articles.published[wire].min())
            yield Task(Topic(query, "wire", query, "model-written", 0, (reference,), ()), reference, index, hidden)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("index", type=Path)
    found = list(tasks(Index(parser.parse_args().index)))
    print(f"{len(found)} topics")
    for ranges in "protocol", "none":
        scores = {run: [outcome(task, run, ranges, shipped()).scores["map"] for task in found] for run in RUNS}
        low, high = confidence_interval(scores["full"], [task.topic.name for task in found])
        means = " | ".join(f"{np.mean(scores[run]):.3f}" for run in RUNS)
        print(f"| `{ranges}` | {means} ({low:.3f}–{high:.3f}) |")


if __name__ == "__main__":
    main()
