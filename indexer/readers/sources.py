"""One stream of bytes to read articles from: a file, or something unpacked from a file."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePath

from indexer.readers import limits
from indexer.readers.options import Options

HEAD_BYTES = 1 << 16


@dataclass(frozen=True, slots=True)
class Source:
    stream: io.BufferedReader
    place: str
    """For messages: `archive.zip!2011/a.csv`."""
    path: PurePath
    """Its folders and name, through any archives, without compression suffixes."""
    options: Options

    def head(self) -> bytes:
        """The first bytes, without consuming them."""
        return self.stream.peek(HEAD_BYTES)[:HEAD_BYTES]

    def whole(self, limit: int = limits.RECORD_BYTES) -> bytes:
        content = self.stream.read(limit + 1)
        if len(content) > limit:
            raise limits.too_large("the file", limit)
        return content

    def lines(self) -> Iterator[str]:
        """Lines with their ends. Bytes that don't decode become surrogates, which cost only their own record."""
        text = io.TextIOWrapper(self.stream, self.options.encoding, "surrogateescape", newline="")
        line = text.readline(limits.RECORD_BYTES + 1).removeprefix("\ufeff")
        while line:
            if len(line) > limits.RECORD_BYTES:
                raise limits.too_large("a line", limits.RECORD_BYTES)
            yield line
            line = text.readline(limits.RECORD_BYTES + 1)

    @property
    def name(self) -> str:
        """The file's name, as valid text: the id of an article that has no other."""
        return self.path.name.encode(errors="replace").decode()
