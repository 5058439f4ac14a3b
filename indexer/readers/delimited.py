"""CSV, TSV and their kin, as spreadsheets save them."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice

from indexer.readers import columns, limits
from indexer.readers.drafts import Draft
from indexer.readers.sources import Source

SEPARATORS = ",\t;|"

csv.field_size_limit(max(csv.field_size_limit(), limits.RECORD_BYTES))


def rows(lines: Iterable[str], score: Callable[[Sequence[str]], int]) -> Iterator[tuple[int, list[str]]]:
    """Each row that isn't empty, with its first line's number, from the header on.

    `score` says how much a row's cells look like the wanted table's first row. The best among the first lines,
    under any separator, settles where the table starts and what separates its cells. Lines keep their ends.
    """
    lines = iter(lines)
    top = list(islice(lines, columns.HEADER_ROWS))
    start, separator = layout(top, score)
    reader = csv.reader(chain(top[start:], lines), delimiter=separator, skipinitialspace=separator != "\t")
    number = start + 1
    for cells in reader:
        if any(cell and not cell.isspace() for cell in cells):
            yield number, cells
        number = start + reader.line_num + 1


def layout(top: Sequence[str], score: Callable[[Sequence[str]], int]) -> tuple[int, str]:
    """The index of the table's first line, and its separator."""

    def fit(candidate: tuple[int, str]) -> tuple[int, int, int]:
        at, separator = candidate
        cells = split(top[at], separator)
        points = score(cells)
        return (points, -at, len(cells)) if points else (0, -at if len(cells) > 1 else -len(top), len(cells))

    candidates = [(at, separator) for at, line in enumerate(top) if line.strip() for separator in SEPARATORS]
    return max(candidates, key=fit, default=(0, ","))


def split(line: str, separator: str) -> list[str]:
    cells = next(csv.reader([re.sub(r"[\r\n]", "", line[:20_000])], delimiter=separator, skipinitialspace=True), [])
    return [cell.strip() for cell in cells]


def read(source: Source) -> Iterator[Draft]:
    found = rows(source.lines(), lambda cells: columns.header_score(cells, source.options))
    return columns.table(found, source, source.place)
