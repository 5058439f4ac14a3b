"""Time the tagger, contexts included, beside dateparser and HeidelTime, and on hostile text.

    OMP_NUM_THREADS=1 python benchmarks/tagger_speed.py ../shared/data/reuters/2013.jsonl.xz \\
        --heideltime "python ../shared/peers/heideltime.py DIR"

Loading is left out for the tagger and dateparser. The peers are slow, so they read only the first of the articles.
"""

import argparse
import json
import shlex
import subprocess
import time
from collections.abc import Callable, Sequence
from datetime import date, datetime
from itertools import batched, islice
from pathlib import Path

import smart_open
from dateparser.search import search_dates

from temporal.analysis import analyse

type Articles = Sequence[tuple[str, date]]

HOSTILE = ["1", "12 ", "1/2/", "May ", "May 5, ", "Monday ", "plans Monday ", "no full stop ", ".", "a. ", '"', "\n"]


def redletter(articles: Articles) -> None:
    for batch in batched(articles, 250):
        analyse(batch)


def dateparser(articles: Articles) -> None:
    for text, day in articles:
        search_dates(text, languages=["en"], settings={"RELATIVE_BASE": datetime(day.year, day.month, day.day)})


def cpu_seconds(tagger: Callable[[Articles], None], articles: Articles) -> float:
    start = time.process_time()
    tagger(articles)
    return time.process_time() - start


def speed(tagger: Callable[[Articles], None], articles: Articles) -> float:
    return sum(len(text.split()) for text, _ in articles) / cpu_seconds(tagger, articles)


def heideltime_speed(command: str, lines: Sequence[str]) -> float:
    """The command takes JSON lines, and ends by writing its words a CPU-second to standard error."""
    run = subprocess.run(shlex.split(command), input="".join(lines), capture_output=True, text=True, check=True)
    return float(run.stderr.splitlines()[-1].split()[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("articles", type=Path)
    parser.add_argument("--heideltime", metavar="COMMAND")
    arguments = parser.parse_args()
    with smart_open.open(arguments.articles, encoding="utf-8") as file:
        lines = list(islice(file, 5_200))
    articles = [(article["text"], date.fromisoformat(article["date"])) for article in map(json.loads, lines)]
    print(f"loading and the first 200 articles: {cpu_seconds(redletter, articles[-200:]):.1f} s")
    dateparser(articles[-5:])
    ours = speed(redletter, articles[:-200])
    peers = {"dateparser": speed(dateparser, articles[:200])}
    if arguments.heideltime:
        peers["HeidelTime"] = heideltime_speed(arguments.heideltime, lines[:60])
    print(f"Redletter: {ours:,.0f} words a CPU-second")
    for name, theirs in peers.items():
        print(f"{name}: {theirs:,.0f} words a CPU-second; Redletter is {ours / theirs:,.0f} times as fast")
    for unit in HOSTILE:
        times = [cpu_seconds(redletter, [(unit * (size // len(unit)), date(2011, 3, 16))]) for size in (10**5, 10**6)]
        print(f"{unit!r:16} 100 kB {times[0]:6.2f} s   1 MB {times[1]:6.2f} s")


if __name__ == "__main__":
    main()
