"""JSON lines."""

import json
from collections.abc import Iterator

import orjson

from indexer.readers import columns
from indexer.readers.drafts import Draft
from indexer.readers.sources import Source


def read(source: Source) -> Iterator[Draft]:
    for number, line in enumerate(source.lines(), 1):
        if line.isspace():
            continue
        place = f"{source.place}:{number}"
        try:
            row = orjson.loads(line)
        except json.JSONDecodeError as error:
            yield Draft(place, "", unfit="damaged", detail=f"not JSON: {error.msg}")
            continue
        if isinstance(row, dict):
            yield columns.draft(row, columns.find(tuple(row), source.options), place, f"{source.name}:{number}")
        else:
            yield Draft(place, "", unfit="damaged", detail="not a JSON object")
