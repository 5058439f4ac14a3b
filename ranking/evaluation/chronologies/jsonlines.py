"""A chronology a line: `{"name", "events": [{"date", "text"}]}`, or news-tls's `[[date, [sentence, ...]], ...]`."""

from pathlib import Path

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from indexer.errors import RedletterError
from ranking.evaluation.chronologies.records import Chronology, Entry, gather, log, read_days, read_lines

type Text = str | list[str] | None


class _Event(BaseModel):
    date: str
    text: Text = None


class _Named(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    name: str | None = None
    events: list[_Event]


_NAMED = TypeAdapter(_Named)
_PAIRS = TypeAdapter(list[tuple[str, Text]])


def read(file: Path) -> list[Chronology]:
    chronologies: list[Chronology] = []
    for number, line in enumerate(read_lines(file), 1):
        if line.isspace():
            continue
        place, name = f"{file}:{number}", None
        if line.lstrip().startswith("["):
            pairs = validated(_PAIRS, line, place)
        else:
            named = validated(_NAMED, line, place)
            name, pairs = named.name, [(event.date, event.text) for event in named.events]
        if not pairs:
            log.warning("%s: left out, as it has no dates", place)
            continue
        entries = [Entry(place, day, text.split("\n") if isinstance(text, str) else text or []) for day, text in pairs]
        chronologies.append(Chronology(name or str(len(chronologies) + 1), gather(read_days(entries), place)))
    return chronologies


def validated[T](shape: TypeAdapter[T], json: str, place: object) -> T:
    try:
        return shape.validate_json(json)
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"]))
        raise RedletterError(": ".join(filter(None, (str(place), field, first["msg"])))) from None
