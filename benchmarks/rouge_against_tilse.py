"""Compare Redletter's alignment ROUGE with tilse's, which runs the original ROUGE 1.5.5 in Perl.

    python benchmarks/rouge_against_tilse.py ../shared/data/t17

It needs `tilse` (install it with --no-deps, and make its ROUGE-1.5.5.pl executable), `nltk`, `scipy` and Perl's
XML::DOM. The timelines scored are a plain baseline: the days with most articles, each with its most central leads.
"""

import argparse
import gzip
import json
import time
from collections import Counter, defaultdict
from datetime import date
from pathlib import Path

import numpy as np
from tilse.data.timelines import GroundTruth, Timeline
from tilse.evaluation.rouge import TimelineRougeEvaluator

from ranking.evaluation.datasets import Topic, read_topics
from ranking.evaluation.measures import f1
from ranking.evaluation.rouge import alignment_rouge, sentences_per_day

type Events = dict[date, list[str]]


def leads_by_day(topic: Topic) -> dict[date, list[list[str]]]:
    leads = defaultdict(list)
    with gzip.open(topic.articles[0]) as lines:
        for article in map(json.loads, lines):
            leads[date.fromisoformat(article["date"])].append(article["text"].split("\n")[:5])
    return leads


def baseline(leads: dict[date, list[list[str]]], reference: Events) -> Events:
    days = [day for day in sorted(leads) if min(reference) <= day <= max(reference)]
    days.sort(key=lambda day: -len(leads[day]))
    return {day: most_central(leads[day])[: sentences_per_day(reference)] for day in days[: len(reference)]}


def most_central(leads: list[list[str]]) -> list[str]:
    words = {sentence: {w for w in sentence.lower().split() if len(w) > 4} for lead in leads for sentence in lead}
    counts = Counter(word for held in words.values() for word in held)
    return sorted(words, key=lambda sentence: -sum(counts[w] for w in words[sentence]) / (10 + len(words[sentence])))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dataset", type=Path)
    tasks = []
    for topic in read_topics(parser.parse_args().dataset):
        leads = leads_by_day(topic)
        tasks += [(baseline(leads, chronology.events), chronology.events) for chronology in topic.chronologies]

    started = time.perf_counter()
    ours = np.array([[alignment_rouge(*task, n) for n in (1, 2)] for task in tasks])
    our_seconds = time.perf_counter() - started

    evaluator = TimelineRougeEvaluator(measures=["rouge_1", "rouge_2"])
    started = time.perf_counter()
    scores = [
        evaluator.evaluate_align_date_content_costs_many_to_one(Timeline(timeline), GroundTruth([Timeline(reference)]))
        for timeline, reference in tasks
    ]
    their_seconds = time.perf_counter() - started
    theirs = np.array([[(s[name]["precision"], s[name]["recall"]) for name in evaluator.measures] for s in scores])

    print(f"{len(tasks)} tasks, {their_seconds / our_seconds:.0f} times as fast as tilse")
    for n in 0, 1:
        worst = max(abs(f1(*a) - f1(*b)) for a, b in zip(ours[:, n], theirs[:, n], strict=True))
        print(
            f"AR-{n + 1}: Redletter {f1(*ours[:, n].mean(0)):.4f}, tilse {f1(*theirs[:, n].mean(0)):.4f}, "
            f"largest difference on one task {worst:.4f}"
        )


if __name__ == "__main__":
    main()
