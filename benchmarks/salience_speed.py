"""Time event salience beside spaCy's tokenizer and as a share of `redletter index`, and on extreme texts.

OMP_NUM_THREADS=1 python benchmarks/salience_speed.py ../shared/data/reuters/2011.jsonl.xz
"""

import argparse
import resource
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from itertools import batched
from pathlib import Path

import spacy

from app.inputs import read_articles
from indexer.readers import Options
from salience import ModelName, events
from salience.scoring import score
from temporal.mentions import Span
from temporal.sentences import split

BATCH = 250
SAMPLE = 1_000
"""Articles for the slow runs."""


def cpu_seconds(job: Callable[[], object]) -> float:
    start = time.process_time()
    job()
    return time.process_time() - start


def score_all(texts: list[str], sentences: list[list[Span]], model: ModelName) -> None:
    for batch in zip(batched(texts, BATCH), batched(sentences, BATCH), strict=True):
        score(*batch, model)


def indexing_seconds(path: Path) -> float:
    """The CPU time of the whole command, with its workers and its JVM."""
    with tempfile.TemporaryDirectory() as folder:
        command = [Path(sys.executable).with_name("redletter"), "index", path, "--index", Path(folder, "index")]
        subprocess.run(command, check=True, capture_output=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("articles", type=Path)
    path = parser.parse_args().articles
    texts = [article.text for article in read_articles(path, Options())]
    sentences = [split(text) for text in texts]
    words = [len(text.split()) for text in texts]
    print(f"{len(texts):,} articles, {sum(words):,} words")
    models: tuple[ModelName, ...] = ("trees", "kce")
    for model in models:
        print(f"first call, {model}: {cpu_seconds(partial(events, 'They voted.', model)):.2f} s")

    tokenizer = spacy.blank("en").tokenizer
    sample = sum(words[:SAMPLE])
    costs = {
        "trees": cpu_seconds(lambda: score_all(texts, sentences, "trees")) / sum(words),
        "kce": cpu_seconds(lambda: score_all(texts[:SAMPLE], sentences[:SAMPLE], "kce")) / sample,
        "spaCy's tokenizer": cpu_seconds(lambda: [len(tokenizer(text)) for text in texts[:SAMPLE]]) / sample,
        "redletter index": indexing_seconds(path) / sum(words),
    }
    for name, cost in costs.items():
        print(f"{name}: {cost * 1e6:.2f} µs a word; trees take {costs['trees'] / cost:.0%} of that")

    long = " ".join(" ".join(texts[:SAMPLE]).split()[:100_000])
    extremes = {"empty": "", "no events": "The red door.", "one article": texts[0], "100,000 words": long}
    for name, text in extremes.items():
        for model in models:
            seconds = cpu_seconds(partial(events, text, model))
            tracemalloc.start()
            found = events(text, model)
            peak = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
            print(f"{name}, {model}: {len(found):,} events, {seconds * 1e3:.1f} ms, {peak / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
