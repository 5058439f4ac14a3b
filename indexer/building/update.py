"""The stages of an update, each spread over the workers: read, analyse, assemble."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from pathlib import Path

import numpy as np

from indexer.building import ledger, parts, planning, reading
from indexer.building.fates import Fate
from indexer.building.hashes import among
from indexer.building.ledger import Ledger
from indexer.building.parts import Part
from indexer.building.reading import File
from indexer.building.workers import Workers
from indexer.building.writer import Writer
from indexer.readers import Options

type Progress = Callable[[str, int, int], None]
"""Called with a stage's name, how much of it is done, and how much there is."""

# Below these a stage takes less time than starting the workers would.
LARGE_READING = 3_000_000  # bytes
LARGE_ANALYSIS = 6_000_000  # characters
LARGE_ASSEMBLY = 40_000_000


class Update:
    def __init__(self, writer: Writer, workers: Workers, progress: Progress | None) -> None:
        self._writer, self._work, self._workers = writer, writer.work, workers
        self._progress = progress or (lambda *_: None)
        self._loaded: dict[Path, Part] = {}
        self._offered: set[Path] = set()
        self._claimed: set[int] | None = None

    def staged(self, stage: str) -> list[Part]:
        folders = sorted((self._work / stage).iterdir(), key=lambda folder: folder.stat().st_mtime_ns)
        return [self._load(folder) for folder in folders]

    def _load(self, folder: Path) -> Part:
        if folder not in self._loaded:
            self._loaded[folder] = parts.load(folder)
        return self._loaded[folder]

    def resumed(self, files: Sequence[File]) -> Ledger:
        """What an interrupted run read of these files."""
        stamps, found = {file.stamp for file in files}, []
        for each in map(ledger.read, (self._work / "readings").iterdir()):
            if stamps.issuperset(read := each.files["stamp"].to_pylist()):
                stamps.difference_update(read)
                found.append(each)
        return ledger.join(found)

    def read(self, files: Sequence[File], options: Options, strict: bool, erased: frozenset[int]) -> Ledger:
        if not files:
            return ledger.join([])
        task = partial(reading.read, self._work, options=options, strict=strict, erased=erased)
        folders = [task([file]) for file in files if file.is_stream]  # only this process has its pipes
        files = [file for file in files if not file.is_stream]
        total = sum(file.size for file in files)
        tasks = [partial(task, group) for group in reading.groups(files)]
        large = total + len(files) * reading.FILE_OVERHEAD > LARGE_READING
        for folder in self._workers.run(tasks, large=large, spare=self._early_analysis):
            if folder is None:
                self._progress("Reading", min(total, reading.bytes_read(self._work)), total)
            elif folder.parent.name == "readings":
                folders.append(folder)
        self._progress("Reading", total, total)
        order = {file.hash: place for place, file in enumerate(files)}
        return ledger.join(sorted(map(ledger.read, folders), key=lambda each: order.get(each.files[0][0].as_py(), -1)))

    def _early_analysis(self) -> Callable[[], Path] | None:
        """Work for those who would wait for a huge file's reader: texts never seen before are nearly always wanted."""
        if self._claimed is None:
            known = [self._writer.ledger.sightings["key"].to_numpy(), *(p.column("key") for p in self.staged("pieces"))]
            self._claimed = set(np.concatenate(known).tolist())
        for folder in set((self._work / "batches").iterdir()) - self._offered:
            self._offered.add(folder)
            batch = self._load(folder)
            keys, rows = np.unique(batch.column("key"), return_index=True)
            rows = rows[[key not in self._claimed for key in keys.tolist()]]
            self._claimed.update(keys.tolist())
            if len(rows):
                return partial(parts.analyse, self._work, [batch.only(np.sort(rows))])
        return None

    def analysis_version(self) -> str:
        """Asked of every worker, so that they load the models side by side and this process need not."""
        return max(filter(None, self._workers.run([parts.analysis_version] * self._workers.count, large=False)))

    def analyse(self, raw: Sequence[Part]) -> list[Part]:
        self._writer.verify(raw)
        size = sum(part.size for part in raw)
        runs = planning.split(raw, ceil(size / reading.BATCH_SIZE))
        return self._run("Analysing", parts.analyse, runs, large=size > LARGE_ANALYSIS)

    def assemble(self, chosen: Sequence[Part], *, compact: bool = False) -> list[Part]:
        """Shards that hold exactly the chosen articles."""
        shards: list[Part] = []
        runs: list[list[Part]] = []
        for analysis in {part.analysis for part in chosen}:
            alike = [part for part in chosen if part.analysis == analysis]
            intact = [part for part in alike if _is_intact(part)]
            loose = [part for part in alike if not _is_intact(part)]
            staying, planned = planning.arrange(intact, loose, self._workers.count, compact)
            shards += staying
            runs += planned
        rewritten = [part for run in runs for part in run]
        self._writer.verify(rewritten)
        large = len(runs) > 1 and sum(part.size for part in rewritten) > LARGE_ASSEMBLY
        return shards + self._run("Writing", parts.assemble, runs, large=large)

    def _run(
        self, stage: str, task: Callable[[Path, Sequence[Part]], Path], runs: Sequence[Sequence[Part]], *, large: bool
    ) -> list[Part]:
        made: list[Part] = []
        if runs:
            self._progress(stage, 0, len(runs))
        for folder in self._workers.run([partial(task, self._work, run) for run in runs], large=large):
            if folder:
                made.append(self._load(folder))
                self._progress(stage, len(made), len(runs))
        return made


def _is_intact(part: Part) -> bool:
    return part.whole and part.folder.parent.name == "shards"


def wanted(seen: Ledger, fates: np.ndarray, at_hand: Sequence[Part]) -> np.ndarray:
    """The fingerprints that the index should hold.

    Where a text's rightful copy is in a file that has gone, a copy at hand stands in for it.
    """
    held = seen.sightings.select(["fingerprint", "key"]).filter(fates == Fate.HELD)
    lost = held["key"].filter(~among(held["fingerprint"], parts.fingerprints(at_hand)))
    stand_ins: dict[int, int] = {}
    for part in reversed(at_hand) if len(lost) else ():
        copies = part.only(among(part.column("key"), lost))
        stand_ins.update(zip(copies.column("key").tolist(), copies.column("fingerprint").tolist(), strict=True))
    return np.append(held["fingerprint"].to_numpy(), np.array(list(stand_ins.values()), np.uint64))
