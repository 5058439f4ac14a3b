"""A CSV of dates, with or without a header, and optionally each day's text, topic and chronology."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path

from indexer.errors import RedletterError
from indexer.readers import columns, delimited, limits
from ranking.evaluation.chronologies.records import (
    Chronology,
    Entry,
    gather,
    is_day,
    log,
    read_days,
    read_lines,
    sentences_of,
)

_EVENT_DATES = "eventdate dateofevent date day dates when startdate start"
NAMES = {
    "date": f"{_EVENT_DATES} {columns.NAMES['date']}",
    "text": "text event summary description sentence sentences what headline title",
    "topic": "query topic",
    "chronology": "chronology timeline",
}
"""The usual names, best first."""


def read(file: Path) -> list[Chronology]:
    lines = read_lines(file)
    try:
        rows = [(number, [cell.strip() for cell in cells]) for number, cells in delimited.rows(lines, _score)]
    except limits.Refused as refusal:
        raise RedletterError(f"{file}: {refusal}") from None
    if not rows or not _score(rows[0][1]):
        raise RedletterError(f"{file}: no column is named `date` or holds whole dates")
    start, first = rows[0]
    found = _named_columns(first)
    above = lines[: start - 1]
    if "date" in found:
        del rows[0]
        above = [line for line in above if _holds_day(line)]  # anything else over a header is a title
    elif len(rows) == 1 and all(map(is_day, filter(None, first))):
        found, rows = {"date": 0}, [(start, [cell]) for cell in first if cell]
    else:
        found = _unnamed_columns(first)
    if any(map(str.strip, above)):
        log.warning("%s:%d: left out the lines above this first date or header", file, start)
    if columns.plain(first[found["date"]]) not in _EVENT_DATES.split():
        for number, cells in rows:
            if sum(map(is_day, cells)) > 1:
                raise RedletterError(f"{file}:{number}: several columns hold dates; name the events' one `date`")

    entries, owners = [], []
    for number, cells in rows:
        place = f"{file}:{number}"
        if any(cells[len(first) :]):
            raise RedletterError(f"{place}: more cells than in line {start}; is a separator in the text unquoted?")
        row = {field: cells[at] if at < len(cells) else "" for field, at in found.items()}
        for field in "topic", "chronology":
            if row.get(field) == "":
                raise RedletterError(f"{place}: no {field}")
        entries.append(Entry(place, row["date"], sentences_of(row.get("text", ""))))
        owners.append((row.get("topic", ""), row.get("chronology", file.stem)))

    groups: dict[tuple[str, str], list[tuple[date, list[str]]]] = {}
    for owner, dated in zip(owners, read_days(entries), strict=True):
        groups.setdefault(owner, []).append(dated)
    return [
        Chronology(name, gather(dated, file), query=topic, query_origin="topic column" if topic else "")
        for (topic, name), dated in groups.items()
    ]


def _score(cells: Sequence[str]) -> int:
    """A header beats a row that holds a date."""
    named = _named_columns(cells)
    return 1 + len(named) if "date" in named else int(any(map(is_day, cells)))


def _holds_day(line: str) -> bool:
    return any(is_day(cell) for separator in delimited.SEPARATORS for cell in delimited.split(line, separator))


def _named_columns(cells: Sequence[str]) -> dict[str, int]:
    if any(map(is_day, cells)):
        return {}
    names = [columns.plain(cell) for cell in cells]
    places = {field: [names.index(name) for name in usual.split() if name in names] for field, usual in NAMES.items()}
    found = {field: at[0] for field, at in places.items() if at}
    if list(found) == ["date"] and len(cells) == 2:
        found["text"] = 1 - found["date"]
    return found


def _unnamed_columns(cells: Sequence[str]) -> dict[str, int]:
    """The first date, and the longest other cell."""
    found = {"date": next(at for at, cell in enumerate(cells) if is_day(cell))}
    if others := [at for at in range(len(cells)) if at != found["date"]]:
        found["text"] = max(others, key=lambda at: len(cells[at]))
    return found
