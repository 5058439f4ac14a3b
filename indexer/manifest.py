"""The manifest: which shards make up an index."""

import json
from dataclasses import dataclass
from pathlib import Path

from indexer.errors import RedletterError

FORMAT = 1
NAME = "manifest.json"


@dataclass(frozen=True)
class Shard:
    name: str
    articles: int
    sentences: int
    analysis: str


@dataclass(frozen=True)
class Manifest:
    shards: tuple[Shard, ...]


def shard_folder(index: Path, shard: Shard) -> Path:
    return index / "shards" / shard.name


def read(index: Path) -> Manifest:
    if not (index / NAME).is_file():
        raise RedletterError(f"There is no index at {index}. Build one with `redletter index`.")
    return Manifest(tuple(Shard(**shard) for shard in json.loads((index / NAME).read_text())["shards"]))
