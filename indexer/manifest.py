"""The manifest: which shards and which ledger make up an index. Replacing it is what commits an update."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from xxhash import xxh3_64, xxh3_64_hexdigest

from indexer.errors import RedletterError

FORMAT = 1
NAME = "manifest.json"
KIND = "redletter index"
UNFINISHED = "work/first-build"
"""Tells a first build that was interrupted from an index that has lost its manifest."""


@dataclass(frozen=True)
class Stored:
    """A folder that never changes once it is written."""

    name: str
    bytes: int
    checksum: str


@dataclass(frozen=True)
class Shard(Stored):
    articles: int
    sentences: int
    analysis: str


@dataclass(frozen=True)
class Manifest:
    shards: tuple[Shard, ...]
    ledger: Stored


def shard_folder(index: Path, shard: Shard) -> Path:
    return index / "shards" / shard.name


def ledger_folder(index: Path, ledger: Stored) -> Path:
    return index / "ledgers" / ledger.name


def was_built(index: Path) -> bool:
    return (index / "ledgers").is_dir() and (index / "shards").is_dir() and not (index / UNFINISHED).exists()


def damaged(index: Path, cause: object) -> RedletterError:
    return RedletterError(f"The index at {index} is damaged: {cause}")


def read(index: Path) -> Manifest:
    try:
        fields = json.loads((index / NAME).read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        if was_built(index):
            raise damaged(index, f"{NAME} is missing") from None
        raise RedletterError(f"There is no index at {index}. Build one with `redletter index`.") from None
    except OSError as error:
        raise RedletterError(f"Cannot read {index / NAME}: {error.strerror}") from error
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict) or fields.get("kind") != KIND:
        if was_built(index):
            raise damaged(index, f"{NAME} is unreadable")
        raise RedletterError(f"{index} is not a Redletter index.")
    if isinstance(version := fields.get("format"), int) and version > FORMAT:
        raise RedletterError(
            f"The index at {index} is newer than this Redletter (format {version}, not {FORMAT}). Upgrade Redletter."
        )
    if fields.pop("checksum", None) != _checksum(fields):
        raise damaged(index, f"{NAME} fails its checksum")
    return Manifest(tuple(Shard(**shard) for shard in fields["shards"]), Stored(**fields["ledger"]))


def encode(manifest: Manifest) -> bytes:
    fields = {"kind": KIND, "format": FORMAT, **asdict(manifest)}
    return json.dumps(fields | {"checksum": _checksum(fields)}, indent=1).encode()


def _checksum(fields: dict[str, Any]) -> str:
    return xxh3_64_hexdigest(json.dumps(fields, sort_keys=True).encode())


def _files(folder: Path) -> list[Path]:
    """Without hidden files, which file managers and network drives leave about."""
    return sorted(file for file in folder.rglob("[!.]*") if file.is_file())


def size(folder: Path) -> int:
    return sum(file.stat().st_size for file in _files(folder))


def checksum(folder: Path) -> str:
    digest = xxh3_64()
    for file in _files(folder):
        digest.update(file.relative_to(folder).as_posix().encode())
        with file.open("rb") as stream:
            while block := stream.read(1 << 20):
                digest.update(block)
    return digest.hexdigest()


def verify(folder: Path, stored: Stored) -> None:
    """Reads every byte of a shard or ledger."""
    if checksum(folder) != stored.checksum:
        fault = "fails its checksum" if folder.is_dir() else "is missing"
        raise damaged(folder.parents[1], f"{folder.parent.name}/{folder.name} {fault}")
