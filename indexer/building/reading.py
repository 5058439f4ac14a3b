"""Reads files into batches of articles and a ledger of what they held."""

import os
import stat
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from importlib.metadata import version
from pathlib import Path

from indexer import readers
from indexer.building import disk, hashes, ledger, parts, report
from indexer.errors import RedletterError
from indexer.readers import Options
from indexer.readers.urls import story_at
from indexer.records import Article, Skipped

BATCH_SIZE = 2_000_000
"""Characters: about a second of analysis, which is all that a killed worker loses."""
GROUP_BYTES = 4_000_000
FILE_OVERHEAD = 4_000
"""Opening a file costs about as much as reading this many bytes."""
PASSING_CAUSES = frozenset({"extra not installed", "can't be opened"})
"""These may go away while the file stays the same, so every run tries it again."""
_EPOCH = date(1970, 1, 1)


@dataclass(frozen=True, slots=True)
class File:
    path: Path
    hash: int
    version: int
    """Changes whenever the file does."""
    stamp: int
    """Changes with the options and Redletter too."""
    size: int
    is_stream: bool


def look_at(paths: Sequence[Path], options: Options) -> list[File]:
    reader = hashes.of(version("redletter"), options)
    return [_look_at(path, reader) for path in paths]


def _look_at(path: Path, reader: int) -> File:
    try:
        status = path.stat()
    except OSError:  # reading it reports the cause
        return File(path, hashes.of(path), hashes.of(os.urandom(8)), hashes.of(os.urandom(8)), 0, False)
    is_stream = not stat.S_ISREG(status.st_mode)
    state = hashes.of(path, status.st_size, status.st_mtime_ns, status.st_ctime_ns, is_stream and os.urandom(8))
    return File(path, hashes.of(path), state, hashes.of(state, reader), status.st_size, is_stream)


def groups(files: Sequence[File]) -> Iterator[list[File]]:
    """Neighbouring files, enough for a task."""
    group: list[File] = []
    size = 0
    for file in files:
        group.append(file)
        size += file.size + FILE_OVERHEAD
        if size >= GROUP_BYTES:
            yield group
            group, size = [], 0
    if group:
        yield group


def refusal(skip: str) -> RedletterError:
    return RedletterError(f"Stopped by --strict at {skip}")


def read(work: Path, files: Sequence[File], options: Options, strict: bool, erased: frozenset[int]) -> Path:
    """Writes the articles as batches, except those whose key is `erased`. Returns the folder of their ledger."""
    reading = _Reading(work, erased)
    for file in files:
        stamp = file.stamp
        for record in readers.read(file.path, options, reading.advance):
            if isinstance(record, Article):
                reading.add(file, record)
            elif not isinstance(record, Skipped):
                notice = (file.hash, _printable(record.place), hashes.of(record.story), record.revision, False)
                reading.rows["cancellations"].append(notice)
            elif strict:
                raise refusal(report.line(record.place, record.cause, record.detail))
            else:
                skip = (file.hash, _printable(record.place), record.cause, _printable(record.detail))
                reading.rows["skips"].append(skip)
                if record.article:
                    sighting = _sighting(file, record.article, hashes.of_article(record.article))
                    reading.rows["retractions"].append((*sighting, record.cause == "withdrawn"))
                stamp = 0 if record.cause in PASSING_CAUSES else stamp
        reading.rows["files"].append((file.hash, stamp, os.fsencode(file.path)))
    reading.flush()
    folder = work / "readings" / disk.new_name()
    with disk.publishing(work, folder) as draft:
        ledger.write(draft, ledger.join(reading.ledgers))
    return folder


def bytes_read(work: Path) -> int:
    """By all the tasks so far, wherever they run. It may dip for a moment, while a meter is being written."""
    return sum(int(meter.read_bytes() or 0) for meter in (work / "meters").iterdir())


def _printable(text: str) -> str:
    return text.encode(errors="backslashreplace").decode()


def _sighting(file: File, article: Article, each: hashes.Hashes) -> tuple[object, ...]:
    issued = article.revision or (article.published - _EPOCH).total_seconds()
    by_url = article.title and article.url and article.story == story_at(article.url)
    headline = hashes.of(article.title.casefold()) if by_url else 0
    record = hashes.of_record(file.hash, article.id)
    return (file.hash, record, file.version, article.id, article.published, issued, headline, *each)


class _Reading:
    def __init__(self, work: Path, erased: frozenset[int]) -> None:
        self.rows: dict[str, list[tuple[object, ...]]] = {name: [] for name in ledger.SCHEMAS}
        self.ledgers: list[ledger.Ledger] = []
        self._work, self._erased = work, erased
        self._meter = work / "meters" / disk.new_name()
        self._batch: list[tuple[Article, hashes.Hashes]] = []
        self._size = self._consumed = 0

    def advance(self, count: int) -> None:
        self._consumed += count

    def add(self, file: File, article: Article) -> None:
        each = hashes.of_article(article)
        self.rows["sightings"].append(_sighting(file, article, each))
        if each.key not in self._erased:
            self._batch.append((article, each))
            self._size += len(article.text) + parts.ARTICLE_OVERHEAD
        if self._size >= BATCH_SIZE:
            self.flush()

    def flush(self) -> None:
        if self._batch:
            parts.spool(self._work, self._batch)
        self.ledgers.append(ledger.Ledger(*(disk.rows_table(self.rows[n], s) for n, s in ledger.SCHEMAS.items())))
        self._meter.write_bytes(b"%d" % self._consumed)
        self.rows = {name: [] for name in self.rows}
        self._batch, self._size = [], 0
