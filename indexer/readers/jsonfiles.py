"""JSON lines, and JSON files of any size: a record, an array of them, or either inside a wrapper."""

import json
import re
from collections.abc import Iterator
from typing import Any

import orjson

from indexer.readers import columns, limits, ninjs
from indexer.readers.drafts import Draft
from indexer.readers.limits import Refused
from indexer.readers.sources import BLOCK_BYTES, Source

WRAPPERS = 3
"""Records are looked for inside this many objects: {"response": {"docs": [...]}} is two."""

_LENIENT = json.JSONDecoder(strict=False)  # takes what orjson won't: NaN, raw control characters, half an emoji
_BLANK = re.compile(r"\s*")
_OBJECT_LINE = re.compile(r"(?:\A\s*|[\r\n])\{[^\r\n]*\}[ \t]*[\r\n]\s*\{")


def read(source: Source) -> Iterator[Draft]:
    opening = source.head().decode(source.options.encoding, "replace").lstrip("\ufeff").lstrip()
    named_lines = source.path.suffix.lower() in (".jsonl", ".ndjson")
    spread = opening.startswith("[") or re.match(r"\{\s*[\r\n]\s*\"", opening)
    if not spread and (named_lines or _OBJECT_LINE.search(opening)):
        return _lines(source)
    return _document(source)


def _lines(source: Source) -> Iterator[Draft]:
    text, name, number = source.text(), source.name, 0
    while line := text.readline(limits.RECORD_BYTES + 1):
        number += 1
        if line.isspace():
            source.budget.unpack(limits.LINE_COST)
            continue
        place = f"{source.place}:{number}"
        try:
            if len(line) > limits.RECORD_BYTES:
                while line and line[-1] not in "\r\n":
                    line = text.readline(limits.MB)
                raise limits.too_large("the line")
            value = _parse(line)
        except Refused as refusal:
            yield Draft(place, "", unfit=refusal.cause, detail=refusal.detail)
        else:
            yield from _drafts(value, source, place, f"{name}:{number}")


def _parse(line: str) -> Any:
    try:
        return orjson.loads(line)
    except orjson.JSONDecodeError:
        pass
    try:
        return _LENIENT.decode(line.strip().lstrip("\ufeff").removesuffix(","))
    except (ValueError, RecursionError) as error:
        raise _refusal(error) from None


def _refusal(error: Exception) -> Refused:
    if isinstance(error, RecursionError):
        return Refused("too deeply nested", "JSON of over 1,000 levels")
    return Refused("damaged", f"not JSON: {getattr(error, 'msg', error)}")


def _document(source: Source) -> Iterator[Draft]:
    scanner, number = _Scanner(source), 0
    while scanner.peek():
        for line, value in scanner.records():
            number += 1
            yield from _drafts(value, source, f"{source.place}:{line} (record {number})", f"{source.name}:{number}")


class _Scanner:
    """Walks a JSON text through a window, decoding one record at a time."""

    def __init__(self, source: Source) -> None:
        self._text = source.text()
        self._budget = source.budget
        self._window = ""
        self._at = 0
        self._line = 1

    def peek(self) -> str:
        """The next character that isn't blank; empty at the end."""
        while True:
            if blank := _BLANK.match(self._window, self._at):
                self._advance(blank.end())
            if self._at < len(self._window) or not self._read():
                return self._window[self._at : self._at + 1]

    def records(self, depth: int = 0) -> Iterator[tuple[int, Any]]:
        """The next value's elements if it is an array, else the value, each with its line."""
        if self.peek() == "[":
            for _ in self._members("]"):
                yield self._line, self._value()
            return
        try:
            record = self._line, self._value()
        except Refused:
            if self.peek() != "{" or depth == WRAPPERS:
                raise
            # A wrapper may be too large to hold, or cut short, and still be full of good records.
            for _ in self._members("}"):
                self._value()
                self._expect(":")
                yield from (found for found in self.records(depth + 1) if isinstance(found[1], dict))
        else:
            yield record

    def _members(self, closer: str) -> Iterator[None]:
        self._at += 1
        while self.peek() != closer:
            self._budget.unpack(limits.LINE_COST)
            yield
            if self.peek() != closer:
                self._expect(",")
        self._at += 1

    def _expect(self, mark: str) -> None:
        if self.peek() != mark:
            raise Refused("damaged", f"not JSON: expected {mark!r} at line {self._line}")
        self._at += 1

    def _value(self) -> Any:
        while True:
            full = len(self._window) - self._at > limits.RECORD_BYTES
            try:
                value, end = _LENIENT.raw_decode(self._window, self._at)
            except (ValueError, RecursionError) as error:
                if isinstance(error, RecursionError) or not (full or self._read()):
                    refusal = _refusal(error)
                    raise Refused(refusal.cause, f"{refusal.detail}, in the value at line {self._line}") from None
                if full:
                    detail = f"the value at line {self._line} is not JSON, or is over {limits.RECORD_BYTES >> 20} MB"
                    raise Refused("damaged or too large", detail) from None
            else:
                if isinstance(value, int | float) and len(self._window) - end < 3 and self._read():
                    continue  # the number may go on
                self._advance(end)
                return value

    def _advance(self, to: int) -> None:
        self._line += self._window.count("\n", self._at, to)
        self._at = to

    def _read(self) -> bool:
        held = len(self._window) - self._at
        if more := self._text.read(max(BLOCK_BYTES, min(held, limits.RECORD_BYTES + 1 - held))):
            self._window, self._at = self._window[self._at :] + more, 0
        return bool(more)


def _drafts(value: Any, source: Source, place: str, row_id: str, depth: int = 0) -> Iterator[Draft]:
    """One draft for a record, or many for a wrapper."""
    if not isinstance(value, dict):
        yield Draft(place, "", unfit="damaged", detail="not a JSON object")
        return
    options = source.options
    found = columns.find(tuple(value), options)
    if "uri" in value and not options.text_column and ninjs.is_item(value, has_text="text" in found):
        yield ninjs.draft(value, place, row_id)
        return
    text = value[found["text"]] if "text" in found else None
    if type(text) is str and "date" in found and not options.names_nested_key:
        yield columns.draft(value, found, place, row_id)
        return
    flat = _flattened(value)
    found = columns.find(tuple(flat), options)
    draft = columns.draft(flat, found, place, row_id)
    text = flat[found["text"]] if "text" in found else None
    own = (draft.date and draft.title) or ((draft.text or draft.unfit) and not _are_records(text, draft, source))
    by_columns = "date" in found and isinstance(flat[found["date"]], list) and isinstance(text, list)
    if (by_columns or not own) and depth < WRAPPERS and (rows := _wrapped(value, source)):
        for number, row in enumerate(rows, 1):
            part = f".{number}" if len(rows) > 1 else ""
            yield from _drafts(row, source, place + (part and f" item {number}"), row_id + part, depth + 1)
        return
    if "content.rendered" in flat and value.get("type") in ("page", "attachment"):  # WordPress's REST interface
        draft.unfit, draft.detail = "not an article", f"its type is {value['type']}"
    elif not draft.unfit and (lack := columns.lack(tuple(flat), options)):
        draft.detail = str(lack)
    yield draft


def _are_records(text: Any, outer: Draft, source: Source) -> bool:
    """Whether a key such as `content` holds records, and not the blocks of one text: they are dated, or it is not."""
    members = text if isinstance(text, list) else [text]
    if not all(isinstance(member, dict) for member in members):
        return False
    fields = (columns.find(tuple(member), source.options) for member in members)
    return not (outer.date or outer.title) or any("date" in found and "text" in found for found in fields)


def _flattened(record: dict[str, Any]) -> dict[str, Any]:
    """With each inner object's keys added as `outer.inner`."""
    objects = ((outer, inner) for outer, inner in record.items() if isinstance(inner, dict))
    return record | {f"{outer[:100]}.{key}": value for outer, inner in objects for key, value in inner.items()}


def _wrapped(wrapper: dict[str, Any], source: Source) -> list[Any]:
    """The records in an object that is not one itself."""
    values = list(wrapper.values())
    text = wrapper.get(columns.find(tuple(wrapper), source.options).get("text", ""))
    cells = text.values() if isinstance(text, dict) else text if isinstance(text, list) else ()
    if cells and not any(isinstance(cell, dict) for cell in cells):  # a table by columns, as pandas saves it
        if all(isinstance(column, dict) and column.keys() == values[0].keys() for column in values):
            return [{name: column[row] for name, column in wrapper.items()} for row in values[0]]
        if all(isinstance(column, list) and len(column) == len(values[0]) for column in values):
            return [dict(zip(wrapper, row, strict=True)) for row in zip(*values, strict=True)]
    rows: list[Any] = []
    for value in values:
        members = value if isinstance(value, list) else [value]
        if any(_holds_record(member, source, WRAPPERS) for member in members):
            rows += members
    return rows


def _holds_record(value: Any, source: Source, depth: int) -> bool:
    if isinstance(value, list):
        return depth > 0 and any(_holds_record(member, source, depth - 1) for member in value)
    if not isinstance(value, dict):
        return False
    found = columns.find(tuple(value), source.options)
    if "text" in found or "date" in found or "uri" in value:
        return True
    return depth > 0 and any(_holds_record(member, source, depth - 1) for member in value.values())
