"""Excel workbooks: every sheet is a table. Needs the `office` extra."""

import warnings
from collections.abc import Iterator
from typing import IO, Any
from zipfile import ZipInfo

import openpyxl
from openpyxl.utils.escape import unescape

from indexer.readers import columns, limits
from indexer.readers.drafts import Draft
from indexer.readers.sources import Source

EXCEL_ROWS = 1 << 20


def read(source: Source, stream: IO[bytes], members: list[ZipInfo]) -> Iterator[Draft]:
    if any(member.file_size > limits.TABLE_BYTES for member in members if "worksheets/" not in member.filename):
        raise limits.too_large("the workbook's text", limits.TABLE_BYTES)
    with limits.damage("xlsx"), warnings.catch_warnings(action="ignore"):  # about styles and extensions
        sheets = openpyxl.load_workbook(stream, read_only=True, data_only=True, keep_links=False).worksheets
    for sheet in sheets:
        place = f"{source.place}!{sheet.title}"
        try:
            yield from columns.table(_rows(sheet, source), source, place, separated=False)
        except limits.Refused as refusal:
            yield Draft(place, "", unfit=refusal.cause, detail=refusal.detail)


def _rows(sheet: Any, source: Source) -> Iterator[columns.Row]:
    with limits.damage("xlsx"):
        sheet.reset_dimensions()  # some programs write a wrong size, which would cut the table short
        for number, cells in enumerate(sheet.iter_rows(values_only=True), 1):
            if number > EXCEL_ROWS:
                raise limits.Refused("damaged", f"xlsx: a row beyond Excel's {EXCEL_ROWS:,}")
            source.budget.unpack(len(cells) + sum(len(cell) for cell in cells if isinstance(cell, str)))
            if any(cell is not None and str(cell).strip() for cell in cells):
                yield number, [unescape(cell) if isinstance(cell, str) else cell for cell in cells]
