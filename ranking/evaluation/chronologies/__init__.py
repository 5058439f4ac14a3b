"""Readers of reference chronologies, a module for each form.

A date that can't be read is a `RedletterError` with its file and line. Whatever else is left out gets a warning.
"""

from collections.abc import Callable
from pathlib import Path

from indexer.errors import RedletterError
from ranking.evaluation.chronologies import jsonlines, tables, tilse, wires
from ranking.evaluation.chronologies.records import Chronology

READERS: dict[str, Callable[[Path], list[Chronology]]] = {
    ".jsonl": jsonlines.read,
    ".txt": tilse.read,
    "": tilse.read,
    ".csv": tables.read,
    ".tsv": tables.read,
    ".xml": wires.read,
    ".newsml": wires.read,
}


def read_chronologies(file: Path) -> list[Chronology]:
    reader = READERS.get(file.suffix.lower())
    if reader is None:
        raise RedletterError(f"{file}: a chronology's name ends in {', '.join(filter(None, READERS))}")
    if chronologies := reader(file):
        return chronologies
    raise RedletterError(f"{file}: it holds no chronology")
