"""Data sets: topics, each with a query, reference chronologies and articles."""

import json
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from indexer.errors import RedletterError
from ranking.evaluation.chronologies.records import Chronology, gather

__all__ = ["Chronology", "Topic", "read_topics"]


@dataclass(frozen=True, slots=True)
class Topic:
    name: str
    dataset: str
    query: str
    query_origin: str
    pad_days: int
    chronologies: tuple[Chronology, ...]
    articles: tuple[Path, ...]


def read_topics(path: Path) -> list[Topic]:
    path = path.resolve()
    folders = [path] if (path / "topic.json").exists() else sorted(file.parent for file in path.glob("*/topic.json"))
    if not folders:
        raise RedletterError(f"{path}: no chronologies")
    return [_topic(folder) for folder in folders]


def _topic(folder: Path) -> Topic:
    settings = json.loads((folder / "topic.json").read_bytes())
    chronologies = tuple(
        Chronology(
            line["name"],
            gather(((date.fromisoformat(e["date"]), e["text"].split("\n")) for e in line["events"]), str(folder)),
        )
        for line in map(json.loads, (folder / "timelines.jsonl").read_bytes().splitlines())
    )
    articles = tuple(folder.glob("articles.jsonl*"))
    return Topic(
        folder.name, folder.parent.name, settings["query"], "topic.json", settings["pad_days"], chronologies, articles
    )
