"""Makes an archive the size of Kessler et al.'s out of a smaller one, as one file, then indexes and searches it.

python benchmarks/scale.py ../shared/data/reuters SCRATCH [--steps generate index stock search]
"""

import argparse
import random
import threading
from datetime import timedelta
from pathlib import Path

import orjson
import psutil
import serving
from peers import REDLETTER, anserini, timed, words_in

from app.inputs import read_articles
from indexer.index import Index
from indexer.readers import Options
from temporal.sentences import split

ARTICLES, WORDS = 1_300_000, 426_000_000
STEPS = ["generate", "index", "stock", "search"]


def generate(source: Path, file: Path) -> None:
    """Each copy is earlier by whole weeks, keeps its lead and a random part of the rest, and ends in its own number."""
    articles = [(a, [a.text[start:end] for start, end in split(a.text)]) for a in read_articles(source, Options())]
    leads = sum(len(sentences[0].split()) + 2 for _, sentences in articles)
    rest = sum(len(sentence.split()) for _, sentences in articles for sentence in sentences[1:])
    kept, chance = (WORDS / ARTICLES * len(articles) - leads) / rest, random.Random(0).random
    with file.open("wb") as output:
        for number in range(ARTICLES):
            copy, place = divmod(number, len(articles))
            article, (lead, *others) = articles[place]
            record = {
                "id": str(number),
                "date": article.published - timedelta(weeks=52 * copy),
                "title": article.title,
                "text": " ".join([lead, *(sentence for sentence in others if chance() < kept), f"Item {number}."]),
                "source": article.source,
            }
            output.write(orjson.dumps(record, option=orjson.OPT_APPEND_NEWLINE))


def index_watched(source: Path, folder: Path) -> float:
    """Builds an index, and gives its CPU seconds a word."""
    done, peak = threading.Event(), [0]

    def watch() -> None:
        while not done.wait(0.5):
            peak[0] = max(peak[0], sum(map(_resident, psutil.Process().children(recursive=True))))

    threading.Thread(target=watch, daemon=True).start()
    cpu, wall = timed(REDLETTER, "index", source, "--index", folder)
    done.set()
    index = Index(folder)
    size = sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())
    print(
        f"{len(index):,} articles, {words_in(index):,} words, {len(index.manifest.shards)} shards, {size / 1e9:.2f} GB"
    )
    print(f"  {wall:.0f} s, {cpu:.0f} CPU-seconds; all processes together peaked at {peak[0] / 1e9:.2f} GB", flush=True)
    return cpu / words_in(index)


def _resident(process: psutil.Process) -> int:
    try:
        return process.memory_info().rss
    except psutil.NoSuchProcess:
        return 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path)
    parser.add_argument("scratch", type=Path, help="needs 15 GB")
    parser.add_argument("--steps", nargs="+", choices=STEPS, default=STEPS)
    arguments = parser.parse_args()
    scratch = arguments.scratch
    scratch.mkdir(parents=True, exist_ok=True)
    if "generate" in arguments.steps:
        generate(arguments.source, scratch / "archive.jsonl")
    if "index" in arguments.steps:
        small = index_watched(arguments.source, scratch / "source-index")
        large = index_watched(scratch / "archive.jsonl", scratch / "index")
        print(f"{large * 1e6:.2f} µs a word, {large / small:.2f} times the source's", flush=True)
    if "stock" in arguments.steps:
        print(f"Anserini alone: {anserini(Index(scratch / 'index'), scratch / 'stock'):.0f} CPU-seconds", flush=True)
    if "search" in arguments.steps:
        serving.measure(scratch / "index", scratch / "stock", page=False)


if __name__ == "__main__":
    main()
