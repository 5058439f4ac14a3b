"""One stream of bytes to read articles from: a file, or something unpacked from a file."""

import io
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import PurePath
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from indexer.readers import limits
from indexer.readers.options import Options

BLOCK_BYTES = 1 << 16


class _Metered(io.RawIOBase):
    """Counts what is read, and fills each block, so that a peek sees enough to tell the format."""

    def __init__(self, inner: Any, count: Callable[[int], None], seekable: bool) -> None:
        self._inner = inner
        self._count = count
        self._seekable = seekable
        self._damage: limits.Refused | None = None

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return self._seekable

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        return int(self._inner.seek(offset, whence))

    def readinto(self, buffer: Any) -> int:
        filled, size = 0, min(len(buffer), limits.MB)
        try:
            with limits.damage("can't read on"):
                while not self._damage and filled < size and (part := self._inner.read1(size - filled)):
                    buffer[filled : filled + len(part)] = part
                    filled += len(part)
        except limits.Refused as damage:
            self._damage = damage  # held back until the good bytes before it are read
        if self._damage and not filled:
            raise self._damage
        self._count(filled)
        return filled


def metered(inner: Any, count: Callable[[int], None], *, seekable: bool = False) -> io.BufferedReader:
    return io.BufferedReader(_Metered(inner, count, seekable), BLOCK_BYTES)


@dataclass(frozen=True, slots=True)
class Source:
    stream: io.BufferedReader
    place: str
    """For messages: `archive.zip!2011/a.csv`."""
    path: PurePath
    """Its folders and name, through any archives, without compression suffixes."""
    options: Options
    budget: limits.Budget
    depth: int = 0
    """How many containers it lies in."""

    @property
    def name(self) -> str:
        """The id of an article that has no other."""
        root = self.options.id_root
        if root is not None and self.place.startswith(root := printable(root)):
            return self.place.removeprefix(root)
        return printable(self.path.name)

    def head(self) -> bytes:
        """The first bytes, without consuming them."""
        return self.stream.peek()

    def whole(self) -> bytes:
        content = self.stream.read(limits.RECORD_BYTES + 1)
        if len(content) > limits.RECORD_BYTES:
            raise limits.too_large("the file")
        return content

    def text(self, newline: str | None = "") -> io.TextIOWrapper:
        """Bytes that don't decode become surrogates, which cost only their own record."""
        text = io.TextIOWrapper(self.stream, self.options.encoding, "surrogateescape", newline=newline)
        if self.head()[:4].decode(self.options.encoding, "ignore").startswith("\ufeff"):
            text.read(1)
        return text

    def lines(self) -> Iterator[str]:
        """Lines with their ends."""
        text = self.text()
        while line := text.readline(limits.RECORD_BYTES + 1):
            if len(line) > limits.RECORD_BYTES:
                raise limits.too_large("a line")
            self.budget.unpack(limits.LINE_COST)
            yield line

    @contextmanager
    def seekable(self) -> Iterator[IO[bytes]]:
        """The stream itself, or a nameless temporary copy."""
        if self.stream.seekable():
            yield self.stream
            return
        with SpooledTemporaryFile(limits.RECORD_BYTES) as copy:
            shutil.copyfileobj(self.stream, copy)
            copy.seek(0)
            yield copy


def printable(text: str) -> str:
    """Valid Unicode, which a file's name need not be."""
    return text.encode(errors="backslashreplace").decode()
