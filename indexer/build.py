"""Builds an index from files, or brings one up to date with them."""

import os
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from indexer import readers
from indexer.building import disk, ledger, moves, parts, planning, reading, report
from indexer.building.fates import Fate, decide
from indexer.building.hashes import among
from indexer.building.ledger import Ledger
from indexer.building.parts import Part
from indexer.building.reading import File
from indexer.building.update import Progress, Update, wanted
from indexer.building.workers import Workers
from indexer.building.writer import writing
from indexer.errors import RedletterError
from indexer.readers import Options

EXAMPLES = 5
FAILED = "analysis failed"


@dataclass(frozen=True)
class Summary:
    """What one run did."""

    added: int
    dropped: int
    """Articles that left the index: replaced by a revision, an edit or an earlier copy, or cancelled."""
    reanalysed: int
    skipped: dict[str, int]
    """How many records of the files read were left out, by cause."""
    examples: tuple[str, ...]
    """The first few records that could not be read, each as its place and cause."""
    files: int
    unchanged_files: int
    articles: int
    """Now in the index."""
    report: Path
    seconds: float


def build(
    paths: Sequence[Path],
    index: Path,
    options: Options = Options(),  # noqa: B008 (it is frozen)
    *,
    workers: int | None = None,
    strict: bool = False,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> Summary:
    """Adds what is new or changed. Until it returns, the index stays as it was; if interrupted, run it again."""
    started = time.monotonic()
    files = _find(paths, index, options)
    with writing(index, create=True) as writer, Workers(workers) as pool:
        if scheduler:
            pool.connect(scheduler, writer.work)
        update = Update(writer, pool, progress)
        erased = frozenset(writer.ledger.removals["key"].to_pylist())
        changed = _unread(files, writer.ledger)
        news = update.resumed(changed)
        if strict:
            _refuse_skips(writer.ledger, {file.hash for file in files} - {file.hash for file in changed})
            _refuse_skips(news, {file.hash for file in changed})
        read = set(news.files["file"].to_pylist())
        news = ledger.join([news, update.read([f for f in changed if f.hash not in read], options, strict, erased)])
        seen = moves.followed(writer.ledger, news).updated(news)
        fates = decide(seen)
        if not _gave_anything(files, seen) and len(seen.sightings) >= len(writer.ledger.sightings):
            report.write(writer.work, seen, fates)
            raise _nothing_read(news, index)

        def at_hand() -> list[Part]:
            return [*writer.shards, *writer.unlisted_shards(), *update.staged("pieces"), *update.staged("batches")]

        # An article can become wanted though its file is unchanged: after `remove --undo`, or when its twin is revised.
        update.read(_files_with_missing(seen, fates, at_hand(), options), options, False, erased)

        version = update.analysis_version()
        candidates = sorted(at_hand(), key=lambda part: part.analysis != version)
        chosen = planning.choose(candidates, wanted(seen, fates, candidates))
        pieces = update.analyse([part for part in chosen if part.analysis != version])
        # These stay wanted, so every run tries them again.
        failed = [(0, name, FAILED, error) for name, error in parts.failures(pieces).items()]
        seen, news = (_with_failures(each, failed) for each in (seen, news))
        if strict:
            _refuse_skips(news, {0})
        writer.discard("batches")
        shards = update.assemble([part for part in chosen + pieces if part.analysis == version and len(part.rows)])
        writer.commit(shards, seen, fates)

    before, after = parts.fingerprints(writer.shards), parts.fingerprints(shards)
    stale = parts.fingerprints([shard for shard in writer.shards if shard.analysis != version])
    kept = int(among(before, after).sum())
    return Summary(
        added=len(after) - kept,
        dropped=len(before) - kept,
        reanalysed=int(among(stale, after).sum()),
        skipped=report.causes(news, fates[len(fates) - len(news.sightings) :]),
        examples=tuple(report.first_skips(news.skips, EXAMPLES)),
        files=len(files),
        unchanged_files=len(files) - len(changed),
        articles=len(after),
        report=index / report.NAME,
        seconds=time.monotonic() - started,
    )


def _find(paths: Sequence[Path], index: Path, options: Options) -> list[File]:
    inside = os.path.abspath(index) + os.sep  # noqa: PTH100 (`resolve` would replace a link's name, which may hold a date)
    found = dict.fromkeys(os.path.abspath(file) for file in readers.files(paths))  # noqa: PTH100
    files = reading.look_at([Path(file) for file in found if not file.startswith(inside)], options)
    if not files:
        raise RedletterError(f"There are no files to index in {', '.join(map(str, paths)) or 'an empty list'}.")
    return files


def _unread(files: Sequence[File], seen: Ledger) -> list[File]:
    stamps = np.array([file.stamp for file in files], np.uint64)
    return [file for file, known in zip(files, among(stamps, seen.files["stamp"]), strict=True) if not known]


def _refuse_skips(seen: Ledger, files: set[int]) -> None:
    skips = seen.skips.filter(among(seen.skips["file"], np.array(list(files), np.uint64)))
    for skip in report.first_skips(skips, 1):
        raise reading.refusal(skip)


def _with_failures(seen: Ledger, failed: Sequence[tuple[object, ...]]) -> Ledger:
    others = seen.skips.filter(pc.not_equal(seen.skips["cause"], FAILED))
    return replace(seen, skips=pa.concat_tables([others, disk.rows_table(failed, others.schema)]))


def _gave_anything(files: Sequence[File], seen: Ledger) -> bool:
    given = np.array([file.hash for file in files], np.uint64)
    return any(among(table["file"], given).any() for table in (seen.sightings, seen.cancellations))


def _nothing_read(news: Ledger, index: Path) -> RedletterError:
    first = report.first_skips(news.skips, 1)
    others = [f"{len(news.skips) - 1:,} more in {index / report.NAME}"] if len(news.skips) > 1 else []
    return RedletterError("; ".join(["No article could be read", *first, *others]))


def _files_with_missing(seen: Ledger, fates: np.ndarray, at_hand: Sequence[Part], options: Options) -> list[File]:
    held = seen.sightings["fingerprint"].filter(fates == Fate.HELD)
    missing = held.filter(~among(held, parts.fingerprints(at_hand)))
    holders = seen.sightings["file"].filter(among(seen.sightings["fingerprint"], missing))
    paths = seen.files["path"].filter(among(seen.files["file"], holders)).to_pylist()
    return [file for file in reading.look_at([Path(os.fsdecode(p)) for p in paths], options) if not file.is_stream]
