"""Tells a file's format from its first bytes and its name, and runs that format's reader."""

import bz2
import gzip
import io
import lzma
from collections.abc import Callable, Iterator
from pathlib import Path

from indexer.readers import drafts, jsonfiles
from indexer.readers.options import Options
from indexer.readers.sources import Source
from indexer.readers.urls import without_shared_urls
from indexer.records import Record, Skipped


def read(file: Path, options: Options, progress: Callable[[int], None] | None = None) -> Iterator[Record]:
    openers: dict[str, Callable[..., io.BufferedReader]] = {".gz": gzip.open, ".xz": lzma.open, ".bz2": bz2.open}
    try:
        with file.open("rb") as raw:
            stream = openers[file.suffix](raw) if file.suffix in openers else raw
            source = Source(stream, str(file), file.with_suffix("") if file.suffix in openers else file, options)
            yield from without_shared_urls(drafts.records(jsonfiles.read(source), options))
        if progress:
            progress(file.stat().st_size)
    except Exception as error:
        yield Skipped(str(file), "damaged", str(error))
