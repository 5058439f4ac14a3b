"""The report: a JSON line for each record that was read and is not in the index."""

import os
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import orjson
import pyarrow as pa

from indexer.building import disk, hashes
from indexer.building.fates import Fate
from indexer.building.ledger import Ledger

NAME = "report.jsonl"


def write(work: Path, ledger: Ledger, fates: np.ndarray) -> None:
    lines = (orjson.dumps(entry, option=orjson.OPT_APPEND_NEWLINE) for entry in _entries(ledger, fates))
    disk.replace(work, work.parent / NAME, lines)


def _entries(ledger: Ledger, fates: np.ndarray) -> Iterator[dict[str, str]]:
    for batch in ledger.skips.drop_columns("file").to_batches(10_000):
        yield from batch.to_pylist()
    for place in ledger.cancellations["place"].to_pylist():
        yield {"place": place, "cause": "withdrawn", "detail": "a cancellation"}
    left_out = ledger.sightings.select(["file", "id", "key"]).filter(fates != Fate.HELD)
    files = ledger.files.filter(hashes.among(ledger.files["file"], left_out["file"]))
    paths = _lookup(files, "file", "path")
    kept = _lookup(
        ledger.sightings.filter(hashes.among(ledger.sightings["key"], left_out["key"]) & (fates == Fate.HELD)),
        "key",
        "id",
    )
    for row, fate in zip(left_out.to_pylist(), fates[fates != Fate.HELD].tolist(), strict=True):
        detail = hashes.article_id(row["id"], row["key"])
        if fate == Fate.DUPLICATE:
            detail += f" is a copy of {hashes.article_id(str(kept[row['key']]), row['key'])}"
        place = os.fsdecode(paths[row["file"]]).encode(errors="backslashreplace").decode()
        yield {"place": place, "cause": Fate(fate).name.lower(), "detail": detail}


def _lookup(table: pa.Table, key: str, value: str) -> dict[int, str | bytes]:
    return dict(zip(table[key].to_pylist(), table[value].to_pylist(), strict=True))


def causes(news: Ledger, fates: np.ndarray) -> dict[str, int]:
    """How many of the records just read were left out, by cause, the commonest first."""
    counts = Counter(news.skips["cause"].to_pylist())
    counts["withdrawn"] += len(news.cancellations)
    counts.update({fate.name.lower(): int((fates == fate).sum()) for fate in Fate if fate != Fate.HELD})
    return {cause: count for cause, count in counts.most_common() if count}


def line(place: str, cause: str, detail: str) -> str:
    return ": ".join(filter(None, [place, cause, detail]))


def first_skips(skips: pa.Table, count: int) -> list[str]:
    return [line(**skip) for skip in skips.drop_columns("file")[:count].to_pylist()]
