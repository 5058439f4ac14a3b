"""Times Redletter and its peers side by side, on a large archive and on a small one.

python benchmarks/speed.py ../shared/data SCRATCH --spacy-model en_core_web_sm
"""

import argparse
import shutil
from itertools import islice
from pathlib import Path

import serving
import smart_open
from peers import REDLETTER, anserini, stock_analysis, timed, words_in

from indexer.index import Index

SAMPLE = 150
"""Articles for the slow peers."""
A_DAY = 100


def indexing(inputs: list[Path], folder: Path, model: str) -> None:
    cpu, wall = timed(REDLETTER, "index", *inputs, "--index", folder / "index", "--workers", 2)
    index = Index(folder / "index")
    words = words_in(index)
    ours, limit = cpu / words, anserini(index, folder / "stock") / words
    sample = [article for _, article in islice(index.tables.stored_articles(), 0, len(index), -(-len(index) // SAMPLE))]
    spacy, dateparser = stock_analysis(model, sample)
    size = sum(file.stat().st_size for file in index.folder.rglob("*") if file.is_file())
    print(f"index: {len(index):,} articles, {words:,} words, {wall:.1f} s, {size / 1e6:,.0f} MB")
    print(f"  {1 / ours:,.0f} words a CPU-second, {ours / limit:.1f} times the cost of Anserini alone")
    print(
        f"  {(spacy + dateparser + limit) / ours:.0f} times the stock stack, {dateparser / ours:.1f} times dateparser"
    )


def workers(inputs: list[Path], folder: Path) -> None:
    """In alternate runs, since a shared host's speed drifts."""

    def seconds(count: int) -> float:
        _, wall = timed(REDLETTER, "index", *inputs, "--index", folder, "--workers", count)
        shutil.rmtree(folder)
        return wall

    ratios = sorted(seconds(1) / seconds(2) for _ in range(3))
    print(f"two workers against one: {', '.join(f'{ratio:.2f}' for ratio in ratios)} times as fast", flush=True)


def commands(data: Path, folder: Path, articles: Path) -> None:
    with smart_open.open(articles, encoding="utf-8") as file:
        lines = file.readlines()
    words = sum(len(line.split()) for line in lines)
    for command in "tag", "events":
        cpu, wall = timed(REDLETTER, command, articles)
        print(f"{command}: {len(lines):,} articles in {wall:.1f} s, {words / cpu:,.0f} words a CPU-second")
    copy = shutil.copytree(folder / "index", folder / "appended")
    with smart_open.open(data / "salience" / "cnn-val.jsonl.xz", encoding="utf-8") as file:
        news = [line.replace("{", '{"date": "2015-04-01", ', 1) for line in islice(file, A_DAY)]
    (folder / "day.jsonl").write_text("".join(news), encoding="utf-8")
    print(f"append {A_DAY} articles: {timed(REDLETTER, 'index', folder / 'day.jsonl', '--index', copy)[1]:.1f} s")
    shutil.rmtree(copy)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("scratch", type=Path, help="a folder that does not exist yet")
    parser.add_argument("--spacy-model", default="en_core_web_sm", help="its name or folder")
    arguments = parser.parse_args()
    data, scratch = arguments.data, arguments.scratch
    scratch.mkdir(parents=True)
    wikinews, topics = data / "wikinews" / "articles.jsonl.gz", [data / "t17", data / "entities"]
    sizes = {
        "large": ([*topics, data / "reuters"], data / "reuters" / "2013.jsonl.xz", [*topics, "--index"]),
        "small": ([wikinews], wikinews, None),
    }
    for name, (inputs, articles, evaluated) in sizes.items():
        print(f"== {name}")
        indexing(inputs, scratch / name, arguments.spacy_model)
        commands(data, scratch / name, articles)
        serving.measure(scratch / name / "index", scratch / name / "stock")
        datasets = [*evaluated, scratch / name / "index"] if evaluated else [data / "t17" / "haiti"]
        print(f"evaluate: {timed(REDLETTER, 'evaluate', *datasets)[1]:.1f} s", flush=True)
    workers(sizes["large"][0], scratch / "workers")


if __name__ == "__main__":
    main()
