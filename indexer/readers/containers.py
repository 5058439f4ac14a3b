"""Opens a file, and the compression and archives in it. Members are streamed, never written out by name."""

import bz2
import gzip
import lzma
import os
import re
import sys
import tarfile
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path, PurePath, PurePosixPath
from typing import IO, Any, Self

from indexer.readers import drafts, formats, limits, nexis
from indexer.readers.folders import is_clutter, is_side_file
from indexer.readers.limits import Refused
from indexer.readers.options import Options
from indexer.readers.sources import Source, metered, printable
from indexer.readers.urls import without_shared_urls
from indexer.records import Record

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

FAULT = "reader fault"
"""The cause given for an error that no reader expected: a bug."""

_COMPRESSIONS: dict[re.Pattern[bytes], Callable[[IO[bytes]], Any]] = {
    re.compile(b"\x1f\x8b"): gzip.open,
    re.compile(b"BZh[1-9][1\x17]"): bz2.open,
    re.compile(b"\xfd7zXZ"): lzma.open,
    re.compile(b"\\(\xb5/\xfd|[P-_]\\*M\x18"): zstd.open,
}
_COMPRESSED = frozenset({".gz", ".gzip", ".bz2", ".xz", ".zst", ".zstd"})


def read(file: Path, options: Options, progress: Callable[[int], None] | None) -> Iterator[Record]:
    place = printable(str(file))
    try:
        raw = file.open("rb")
    except OSError as error:
        yield drafts.skipped(place, Refused("can't be opened", error.strerror or ""))
        return
    with raw:
        size = os.fstat(raw.fileno()).st_size
        budget = limits.Budget(size if raw.seekable() else sys.maxsize)
        stream = metered(raw, budget.consume, seekable=raw.seekable())
        source = Source(stream, place, PurePath(os.path.abspath(file)), options, budget)  # noqa: PTH100
        reported = 0
        for record in without_shared_urls(records(source)):
            if progress and budget.consumed > reported:
                progress(budget.consumed - reported)
                reported = budget.consumed
            yield record
        if progress and size > reported:
            progress(size - reported)


def records(source: Source) -> Iterator[Record]:
    """A source's records. A failure ends that source alone, and is its last record."""
    empty = True
    try:
        for record in _unpacked(source):
            empty = False
            yield record
        if empty:
            raise Refused("no articles", "the file holds no records")
    except Refused as refusal:
        rest = "" if empty else "; the rest of the file is not read"
        yield drafts.skipped(source.place, Refused(refusal.cause, refusal.detail[:500] + rest))
    except UnicodeError as error:
        yield drafts.skipped(source.place, Refused("wrong encoding", f"{error}; name another with --encoding"))
    except MemoryError:
        yield drafts.skipped(source.place, Refused("too large", "out of memory"))
    except Exception as error:
        yield drafts.skipped(source.place, Refused(FAULT, repr(error)))


def _unpacked(source: Source) -> Iterator[Record]:
    if is_side_file(source.path):
        raise Refused("not an article", "it describes a timeline data set")
    head = source.head()
    for magic, opener in _COMPRESSIONS.items():
        if magic.match(head):
            path = source.path.parent / source.path.stem if source.path.suffix.lower() in _COMPRESSED else source.path
            return _unpacked(_inner(source, opener(source.stream), source.place, path))
    if head[257:263] in (b"ustar\0", b"ustar "):
        return _tar(source)
    if head.startswith((b"PK\3\4", b"PK\5\6")):
        return _zip(source)
    return drafts.records(formats.reader_of(source)(source), source)


def _inner(source: Source, stream: Any, place: str, path: PurePath) -> Source:
    if source.depth == limits.CONTAINERS:
        raise Refused("too deeply nested", f"over {limits.CONTAINERS} archives or compressions inside each other")
    stream = metered(stream, source.budget.unpack)
    return replace(source, stream=stream, place=place, path=path, depth=source.depth + 1)


def _member(source: Source, stream: Any, name: str) -> Iterator[Record]:
    folder = source.path.parent / source.path.name.partition(".")[0]  # 2011-01-14.zip is a dated folder
    yield from records(_inner(source, stream, f"{source.place}!{printable(name)}", folder / name.lstrip("/")))
    source.budget.unpack(0)  # a bomb ends the whole archive


def _wanted(name: str) -> bool:
    path = PurePosixPath(name)
    return not is_side_file(path) and not any(is_clutter(part) for part in path.parts if part != "..")


class _CheckedHeader(tarfile.TarInfo):
    """tarfile takes a damaged header for the archive's end, and says nothing."""

    @classmethod
    def fromtarfile(cls, archive: tarfile.TarFile) -> Self:
        try:
            return super().fromtarfile(archive)
        except (tarfile.InvalidHeaderError, tarfile.TruncatedHeaderError) as error:  # type: ignore[attr-defined]
            raise Refused("damaged", f"tar: {error}") from error


def _tar(source: Source) -> Iterator[Record]:
    with (
        limits.damage("tar"),
        tarfile.open(fileobj=source.stream, mode="r|", tarinfo=_CheckedHeader, ignore_zeros=True) as archive,
    ):
        while member := archive.next():
            archive.members.clear()  # type: ignore[attr-defined]  # it would keep every header
            if not _wanted(member.name) or member.isdir():
                continue
            if member.isfile():
                yield from _member(source, archive.extractfile(member), member.name)
            else:
                link = Refused("not an article", "a link or device in an archive is not followed")
                yield drafts.skipped(f"{source.place}!{printable(member.name)}", link)


def _zip(source: Source) -> Iterator[Record]:
    with source.seekable() as stream:
        with limits.damage("zip"):
            archive = zipfile.ZipFile(stream)
        members = archive.infolist()
        source.budget.declare(sum(member.file_size for member in members))
        # zipfile unpacks its other methods without a bound on memory
        if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
            raise Refused("unknown format", "a zip that is not compressed with deflate; unpack it first")
        names = set(archive.namelist())
        if "xl/workbook.xml" in names:
            limits.require_extra("office", "openpyxl")
            from indexer.readers import workbooks

            yield from drafts.records(workbooks.read(source, stream, members), source)
        elif "word/document.xml" in names:
            with limits.damage("docx"):
                document = _inner(source, archive.open("word/document.xml"), source.place, source.path)
            yield from drafts.records(nexis.read_word(document), source)
        else:
            for member in members:
                yield from _zip_member(source, archive, member)


def _zip_member(source: Source, archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> Iterator[Record]:
    name = member.filename.replace("\\", "/")
    if name.endswith("/") or not _wanted(name):
        return
    try:
        with limits.damage("zip"):
            stream = archive.open(member)
    except Refused as refusal:
        locked = Refused("can't be opened", "it needs a password; unpack it first")
        yield drafts.skipped(f"{source.place}!{printable(name)}", locked if member.flag_bits & 1 else refusal)
    else:
        yield from _member(source, stream, name)
