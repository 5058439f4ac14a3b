"""Parquet tables."""

from collections.abc import Iterator, Sized
from typing import Any

from pyarrow.parquet import ParquetFile

from indexer.readers import columns, limits
from indexer.readers.drafts import Draft
from indexer.readers.sources import Source

BATCH_ROWS = 32
"""Few, because a dictionary can repeat one huge text in every row."""


def read(source: Source) -> Iterator[Draft]:
    with source.seekable() as stream:
        with limits.damage("Parquet"):
            file = ParquetFile(stream, buffer_size=limits.MB, pre_buffer=False)
            found = columns.require(file.schema_arrow.names, source.options)
            _check_sizes(file.metadata, source)
        name = source.name
        for number, row in enumerate(_rows(file, list(set(found.values())), source), 1):
            yield columns.draft(row, found, f"{source.place}:{number}", f"{name}:{number}")


def _check_sizes(metadata: Any, source: Source) -> None:
    groups = [metadata.row_group(at) for at in range(metadata.num_row_groups)]
    source.budget.declare(sum(group.total_byte_size + limits.LINE_COST * group.num_rows for group in groups))


def _rows(file: Any, names: list[str], source: Source) -> Iterator[dict[str, Any]]:
    with limits.damage("Parquet"):
        for batch in file.iter_batches(BATCH_ROWS, columns=names, use_threads=False):
            for row in batch.to_pylist():
                source.budget.unpack(sum(len(cell) for cell in row.values() if isinstance(cell, Sized)))
                yield row
