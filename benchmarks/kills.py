"""Kills `redletter index` at random moments, and checks that nothing is lost.

After each kill the index must be as it was, or complete. The next run must then give what a fresh build gives.
Every other kill comes after a random time; the rest follow a random change on disk, so as to hit the brief writes.
"""

import json
import multiprocessing
import os
import random
import shutil
import signal
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from itertools import count
from pathlib import Path

import click
from click.testing import CliRunner

from app import cli
from app.commands.demo import ARTICLES
from indexer import manifest
from indexer.build import build
from indexer.index import Index
from indexer.inventory import check
from indexer.readers import Options, files, read
from indexer.records import Article
from ranking.request import Request
from ranking.search import search

RUNS_AN_INDEX = 4
"""A first build, then appends."""


def state(index: Path) -> object:
    if not (index / manifest.NAME).exists():
        return None
    check(index)
    opened = Index(index)
    return dict(opened.tables.stored_articles()), search(opened, Request(q="government said")).dates


def listing(index: Path) -> set[str]:
    return {f"{folder}/{name}" for folder, folders, names in os.walk(index) for name in folders + names}


def quietly(*arguments: str) -> None:
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job would ignore it
    sys.exit(CliRunner().invoke(cli.main, arguments).exit_code)


def run(archive: Path, index: Path, stop: signal.Signals, seconds: float, changes: float) -> tuple[bool, float, int]:
    """Signals after so many seconds or changes on disk. Returns whether that came in time, and how many passed."""
    processes = multiprocessing.get_context("forkserver")  # so that kills fall in the work, not in the imports
    processes.set_forkserver_preload(["indexer.build", "indexer.analysis", "ranking.search", "pandas", "xgboost"])
    process = processes.Process(target=quietly, args=("index", str(archive), "--index", str(index)))
    seen, last = 0, listing(index)
    process.start()
    started = time.monotonic()
    while process.is_alive() and time.monotonic() - started < seconds and seen < changes:
        process.join(0.01)
        now = listing(index)
        seen, last = seen + (now != last), now
    if in_time := process.is_alive():
        with suppress(ProcessLookupError):
            os.kill(process.pid, stop)
    process.join()
    if not in_time and process.exitcode:
        raise click.ClickException("An undisturbed run failed")
    return in_time, time.monotonic() - started, seen


@click.command(help=__doc__)
@click.argument("source", type=click.Path(exists=True, path_type=Path), default=ARTICLES)
@click.option("--kills", default=50)
@click.option("--seed", default=0)
def main(source: Path, kills: int, seed: int) -> None:
    chance, outcomes = random.Random(seed), Counter[str]()
    articles = [each for file in files([source]) for each in read(file, Options()) if isinstance(each, Article)]
    seconds, changes = 3.0, 10  # of an undisturbed run; guesses until one has been seen
    with tempfile.TemporaryDirectory() as scratch:
        archive, index, fresh = (Path(scratch, name) for name in ("archive", "index", "fresh"))
        for number in count():
            if outcomes.total() == kills:
                break
            for folder in (archive, index, fresh) if number % RUNS_AN_INDEX == 0 else (fresh,):
                shutil.rmtree(folder, ignore_errors=True)
            archive.mkdir(exist_ok=True)
            with (archive / f"{number}.jsonl").open("w") as file:
                for each in chance.sample(articles, min(len(articles) // 3, 200)):
                    print(json.dumps({"id": each.id, "date": str(each.published), "text": each.text}), file=file)
            before = state(index)
            build([archive], fresh, workers=1)
            complete = state(fresh)
            stop = signal.SIGINT if number % 5 == 4 else signal.SIGKILL
            limits = (chance.uniform(0, seconds), 1e9) if number % 2 else (1e9, chance.randint(1, changes))
            calibrating = number == 0 and kills > RUNS_AN_INDEX
            in_time, *passed = run(archive, index, stop, *((1e9, 1e9) if calibrating else limits))
            left = state(index)
            if left not in (before, complete):
                raise click.ClickException(f"Run {number} left an index that is neither the old nor the new one")
            build([archive], index, workers=1)
            if state(index) != complete:
                raise click.ClickException(f"After run {number}, resuming did not give what a fresh build gives")
            if in_time:
                kind = "first build" if before is None else "append"
                outcomes[f"{stop.name}, {kind}, {'before' if left == before else 'after'} the commit"] += 1
            else:
                seconds, changes = passed[0], int(passed[1])
    for outcome, times in sorted(outcomes.items()):
        click.echo(f"{times:3} {outcome}")
    click.echo(f"Nothing was lost in {kills} kills.")


if __name__ == "__main__":
    main()
