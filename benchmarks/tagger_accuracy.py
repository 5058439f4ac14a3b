"""Score the tagger's days against TimeML gold, and its contexts against TimeBank and model-labelled Reuters mentions.

python benchmarks/tagger_accuracy.py ../shared/data
"""

import argparse
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from pathlib import Path
from typing import Any

import smart_open

from temporal import tag
from temporal.mentions import Context

type Article = dict[str, Any]
type Labelled = tuple[Article, int, int, set[str]]

MODALS = {"can", "could", "may", "might", "must", "should", "would", "'d"}


def read(path: Path) -> Iterator[Article]:
    with smart_open.open(path, encoding="utf-8") as lines:
        yield from map(json.loads, lines)


def gold_days(article: Article) -> list[dict[str, Any]]:
    timexes = article["timexes"]
    return [t for t in timexes if t["type"] in ("DATE", "TIME") and re.match(r"\d{4}-\d\d-\d\d", t["value"] or "")]


def score_days(articles: Iterable[Article]) -> Counter[str]:
    """A mention is right when it overlaps a gold span and names the same day, matched one to one."""
    counts: Counter[str] = Counter()
    for article in articles:
        unmatched = gold_days(article)
        counts["gold"] += len(unmatched)
        for mention in tag(article["text"], date.fromisoformat(article["date"])):
            counts["found"] += 1
            for gold in unmatched:
                if (
                    gold["start"] < mention.end
                    and mention.start < gold["end"]
                    and gold["value"][:10] == str(mention.day)
                ):
                    unmatched.remove(gold)
                    counts["right"] += 1
                    break
    return counts


def timebank_contexts(articles: Iterable[Article]) -> Iterator[Labelled]:
    """A day's contexts are those of the nearest verb that the annotators linked to it."""
    for article in articles:
        verbs = {event["eid"]: event for event in article["events"] if event.get("pos") == "VERB"}
        said = {link["target"] for link in article["slinks"] if "EVIDENTIAL" in link["rel"]}
        said |= {link["target"] for link in article["slinks"] if link["source"] in said}
        linked = defaultdict(list)
        for link in article["event_time_links"]:
            for timex, event in ((link["source"], link["target"]), (link["target"], link["source"])):
                if event in verbs:
                    linked[timex].append(verbs[event])
        for day in gold_days(article):
            if verb := min(linked[day["tid"]], key=lambda event: abs(event["start"] - day["start"]), default=None):
                holds = {
                    "future": day["value"][:10] > article["date"] or verb["tense"] == "FUTURE",
                    "modal": verb.get("modality", "").lower() in MODALS,
                    "reported": verb["eid"] in said,
                    "declaration": verb["class"] == "REPORTING",
                }
                yield article, day["start"], day["end"], {name for name in holds if holds[name]}


def reuters_contexts(folder: Path, part: str) -> Iterator[Labelled]:
    labels = defaultdict(list)
    for label in read(Path(__file__).with_name("tagger_contexts.jsonl")):
        if label["part"] == part:
            labels[label["id"]].append(label)
    for year in sorted({name[:4] for name in labels}):
        for article in read(folder / f"{year}.jsonl.xz"):
            for label in labels.pop(article["id"], []):
                yield article, label["start"], label["end"], set(label["contexts"])


def score_contexts(labelled: Iterable[Labelled]) -> dict[str, Counter[str]]:
    """A labelled mention that the tagger misses counts as one with no context."""
    counts: dict[str, Counter[str]] = {str(context.name).lower(): Counter() for context in Context}
    for article, start, end, gold in labelled:
        mentions = tag(article["text"], date.fromisoformat(article["date"]))
        flags = next((mention.contexts for mention in mentions if mention.start < end and start < mention.end), ())
        found = {str(context.name).lower() for context in flags}
        for name, count in counts.items():
            count.update(gold=int(name in gold), found=int(name in found), right=int(name in gold & found))
    return counts


def report(name: str, counts: Counter[str]) -> None:
    right, found, gold = 100 * counts["right"], counts["found"], counts["gold"]
    scores = right / max(found, 1), right / max(gold, 1), 2 * right / max(found + gold, 1)
    print(f"{name:34} {gold:5} gold", *(f"{label} {score:5.1f}" for label, score in zip("PRF", scores, strict=True)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds timex/ and reuters/")
    data = parser.parse_args().data
    timebank = sorted(read(data / "timex/timebank.jsonl.gz"), key=lambda article: article["id"])
    report("timebank", score_days(timebank))
    report("  half used for writing rules", score_days(timebank[0::2]))
    report("  half set aside", score_days(timebank[1::2]))
    for name in ("meantime", "wikiwars"):
        report(name, score_days(read(data / f"timex/{name}.jsonl.gz")))
    golds = {f"reuters {part}": reuters_contexts(data / "reuters", part) for part in ("development", "test")}
    for name, labelled in {"timebank": timebank_contexts(timebank), **golds}.items():
        for context, counts in score_contexts(labelled).items():
            report(f"{name}: {context}", counts)


if __name__ == "__main__":
    main()
