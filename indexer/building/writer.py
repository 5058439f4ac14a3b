"""The one writer of an index: it holds the lock, commits, and deletes what the manifest no longer names."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pyarrow as pa
from filelock import FileLock, Timeout

from indexer import manifest
from indexer.building import disk, ledger, parts, report
from indexer.building.ledger import Ledger
from indexer.building.parts import Part
from indexer.errors import RedletterError
from indexer.manifest import Manifest, Stored

LOCK = "redletter.lock"
_STAGES = ("readings", "batches", "pieces")
_SCRATCH = ("drafts", "meters")


@contextmanager
def writing(index: Path, *, create: bool = False) -> Iterator["Writer"]:
    index = index.absolute()
    try:
        if not (create and _is_unbuilt(index)):
            manifest.read(index)
        index.mkdir(parents=True, exist_ok=True)
        with FileLock(index / LOCK, blocking=False):
            yield Writer(index)
    except Timeout:
        raise RedletterError(f"Another process is writing to the index at {index}.") from None
    except OSError as error:
        cause = error.strerror or error
        raise RedletterError(f"Cannot write to {index}: {cause}. Its last complete state is intact.") from error


def _is_unbuilt(index: Path) -> bool:
    """Whether the folder is absent, empty, or holds only the start of a first build. Refuses one that is not ours."""
    if index.is_file():
        raise RedletterError(f"{index} is a file, not a Redletter index.")
    names = {path.name for path in index.iterdir()} - {"lost+found", ".DS_Store"} if index.exists() else set()
    if manifest.NAME in names or manifest.was_built(index):
        return False
    if names and LOCK not in names:
        raise RedletterError(f"{index} is not a Redletter index, and not empty. Choose another folder.")
    return True


class Writer:
    def __init__(self, index: Path) -> None:
        self.index, self.work = index, index / "work"
        self.manifest = manifest.read(index) if (index / manifest.NAME).exists() else None
        self.ledger = ledger.join([])
        self.shards: list[Part] = []
        if self.manifest:
            folder = manifest.ledger_folder(index, self.manifest.ledger)
            manifest.verify(folder, self.manifest.ledger)
            self.ledger = ledger.read(folder)
            self.shards = [self._load(shard) for shard in self.manifest.shards]
        self._entries = {shard.name: shard for shard in self.manifest.shards} if self.manifest else {}
        self._delete([self.work / name for name in _SCRATCH if (self.work / name).exists()])
        for name in _STAGES + _SCRATCH:
            (self.work / name).mkdir(parents=True, exist_ok=True)
        if self.manifest:
            (index / manifest.UNFINISHED).unlink(missing_ok=True)
        else:
            disk.replace(self.work, index / manifest.UNFINISHED, [])
        for name in ("shards", "ledgers"):
            (index / name).mkdir(exist_ok=True)

    def _load(self, shard: manifest.Shard) -> Part:
        folder = manifest.shard_folder(self.index, shard)
        if manifest.size(folder) != shard.bytes:
            manifest.verify(folder, shard)
        try:
            return parts.load(folder)
        except (OSError, ValueError, pa.ArrowException) as error:
            raise manifest.damaged(self.index, error) from error

    def unlisted_shards(self) -> list[Part]:
        """Those that an interrupted run finished."""
        folders = sorted((self.index / "shards").glob("[!.]*"))
        return [parts.load(folder) for folder in folders if folder.name not in self._entries]

    def verify(self, some: Sequence[Part]) -> None:
        """Before shards are copied, since the copy's new checksum would hide any damage."""
        for folder in {part.folder for part in some if part.folder.name in self._entries}:
            manifest.verify(folder, self._entries[folder.name])

    def commit(self, shards: Sequence[Part], new: Ledger, fates: np.ndarray) -> None:
        entries = tuple(self._entries.get(shard.folder.name) or parts.describe(shard) for shard in shards)
        if self.manifest and new == self.ledger:
            stored = self.manifest.ledger
        else:
            folder = self.index / "ledgers" / disk.new_name()
            with disk.publishing(self.work, folder) as draft:
                ledger.write(draft, new)
            stored = Stored(folder.name, manifest.size(folder), manifest.checksum(folder))
        report.write(self.work, new, fates)
        if not self.manifest or stored != self.manifest.ledger or set(entries) != set(self.manifest.shards):
            self.manifest = Manifest(entries, stored)
            disk.replace(self.work, self.index / manifest.NAME, [manifest.encode(self.manifest)])
        self._sweep(self.manifest)

    def discard(self, stage: str) -> None:
        self._delete(list((self.work / stage).iterdir()))

    def _sweep(self, listed: Manifest) -> None:
        """Leaves only what the manifest names."""
        named = {stored.name for stored in (*listed.shards, listed.ledger)}
        stored = [folder for name in ("shards", "ledgers") for folder in (self.index / name).glob("[!.]*")]
        self._delete([folder for folder in stored if folder.name not in named])
        for stage in _STAGES:
            self.discard(stage)
        shutil.rmtree(self.work, ignore_errors=True)

    def _delete(self, folders: Sequence[Path]) -> None:
        for folder in folders:  # moved first, so that a later run never takes up half a folder
            shutil.rmtree(folder.rename(self.work / disk.new_name()), ignore_errors=True)
