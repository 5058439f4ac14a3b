"""Files in, records out: every format that Redletter reads. Imports nothing of the index itself.

`containers` unpacks, `formats` picks a reader, the reader finds each record's fields, and `drafts` judges them.
"""

from collections.abc import Callable, Iterator
from pathlib import Path

from indexer.readers.folders import files
from indexer.readers.options import Options
from indexer.records import Record

__all__ = ["Options", "files", "read"]


def read(file: Path, options: Options, progress: Callable[[int], None] | None = None) -> Iterator[Record]:
    """Streams a file's records. Bad input never raises: it is yielded as `Skipped`, as is a file that holds nothing.

    `progress` is called with the bytes of the file consumed since its last call.
    """
    from indexer.readers import containers  # so that `--help` doesn't load the parsers

    return containers.read(file, options, progress)
