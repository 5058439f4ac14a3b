"""What an index holds, and whether it is sound."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from indexer import manifest
from indexer.errors import RedletterError
from indexer.index import Index


@dataclass(frozen=True)
class Inventory:
    articles: int
    sentences: int
    """Titles apart."""
    mentions: int
    first_published: date | None
    last_published: date | None
    sources: dict[str, int]
    """Articles by source, the largest first."""
    shards: int
    bytes: int


def inventory(index: Index) -> Inventory:
    days = index.articles.published.astype("datetime64[D]")
    return Inventory(
        articles=len(index),
        sentences=len(index.tables.sentences) - len(index),
        mentions=len(index.tables.mentions),
        first_published=days.min().item() if len(days) else None,
        last_published=days.max().item() if len(days) else None,
        sources=dict(Counter(index.sources()).most_common()),
        shards=len(index.manifest.shards),
        bytes=sum(stored.bytes for stored in (*index.manifest.shards, index.manifest.ledger)),
    )


def check(folder: Path) -> None:
    """Compares every stored byte with its checksum, and raises if the index is damaged."""
    listed = manifest.read(folder)
    while True:
        try:
            manifest.verify(manifest.ledger_folder(folder, listed.ledger), listed.ledger)
            for shard in listed.shards:
                manifest.verify(manifest.shard_folder(folder, shard), shard)
            return
        except RedletterError:
            checked, listed = listed, manifest.read(folder)
            if checked == listed:  # otherwise an update took the files away: check the new ones
                raise
