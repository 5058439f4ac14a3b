"""CSV, TSV and their kin, as spreadsheets save them."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

from indexer.readers import columns, days, limits
from indexer.readers.drafts import Draft
from indexer.readers.options import Options
from indexer.readers.sources import Source

SEPARATORS = ",\t;|"

csv.field_size_limit(max(csv.field_size_limit(), limits.RECORD_BYTES))


def rows(
    lines: Iterable[str], score: Callable[[Sequence[str]], int], *, lenient: bool = False
) -> Iterator[tuple[int, list[str]]]:
    """Each row that isn't empty, with its first line's number, from the header on.

    `score` says how much a row's cells look like the wanted table's first row. The best among the first lines,
    under any separator, settles where the table starts and what separates its cells. Lines keep their ends.
    A row with unpaired quotation marks is refused or, if `lenient`, yielded without cells.
    """
    lines = iter(lines)
    top = list(islice(lines, columns.HEADER_ROWS))
    start, separator = layout(top, score)
    spaced = bool(top) and f"{separator} " in top[start]
    feed = _Feed(top[start:], lines)
    reader = csv.reader(feed, delimiter=separator, skipinitialspace=spaced, strict=True)
    number = start + 1
    while True:
        try:
            cells = next(reader)
            if separator == "\t" and len(feed.row) > 1 and _are_rows(feed.row):
                raise csv.Error
        except StopIteration:
            return
        except csv.Error:
            line = feed.back_to_second_line()
            if separator == "\t":  # most TSV is written without quoting, so a text may just start with a quotation
                yield number, line.rstrip("\r\n").split("\t")
            elif lenient:
                yield number, []
            else:
                raise limits.Refused("damaged", f"the quotation marks in line {number} don't pair up") from None
        else:
            if any(cell and not cell.isspace() for cell in cells):
                yield number, cells
        number += feed.end_row()


def _are_rows(lines: Sequence[str]) -> bool:
    """Whether lines that parse as one quoted row of a TSV are several unquoted ones, whose marks pair up by chance."""
    first, *others = (line.rstrip("\r\n").split("\t") for line in lines if line.strip())
    alike = [cells for cells in others if len(cells) == len(first) > 1]
    if not alike:
        return False
    if dated := [at for at, cell in enumerate(first) if _is_date(cell)]:
        return any(_is_date(cells[at]) for cells in alike for at in dated)
    return len(alike) == len(others) and all(cells[0] for cells in alike)


def _is_date(cell: str) -> bool:
    try:
        return len(cell) < 60 and (days.is_ambiguous(cell) or bool(days.read_day(cell)))
    except limits.Refused:
        return False


class _Feed:
    """Hands lines to the CSV parser, and can hand them again, so that a stray quotation mark costs only its row."""

    def __init__(self, top: list[str], lines: Iterator[str]) -> None:
        self._again = top[::-1]
        self._lines = lines
        self.row: list[str] = []
        self._size = 0
        self._credit = 4 * limits.RECORD_BYTES  # keeps reading again from taking quadratic time

    def __iter__(self) -> "_Feed":
        return self

    def __next__(self) -> str:
        line = self._again.pop() if self._again else next(self._lines)
        self.row.append(line)
        self._size += len(line) + 16
        if self._size > limits.RECORD_BYTES and len(self.row) > 1:
            raise csv.Error
        return line

    def back_to_second_line(self) -> str:
        self._credit += 4 * len(self.row[0]) + 64 - self._size
        if self._credit < 0:
            raise limits.Refused("damaged", "too many quotation marks that don't pair up")
        self._again += self.row[:0:-1]
        del self.row[1:]
        return self.row[0]

    def end_row(self) -> int:
        count, self.row, self._size = len(self.row), [], 0
        return count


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


def has_header(opening: str, options: Options) -> bool:
    """Whether a file of unknown kind is a table: an early line names a text column and a date column."""
    lines = [line for line in opening[:4000].splitlines()[:10] if len(line) < 1000 and not line.endswith(".")]
    return any(
        "text" in (found := columns.find(tuple(split(line, separator)), options)) and "date" in found
        for line in lines
        for separator in SEPARATORS
        if separator in line
    )


def read(source: Source) -> Iterator[Draft]:
    found = rows(source.lines(), lambda cells: columns.header_score(cells, source.options), lenient=True)
    return columns.table(found, source, source.place)
