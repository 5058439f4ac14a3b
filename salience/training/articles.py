"""Read training articles: JSON lines with `text` and, where labels are wanted, `abstract`."""

import gzip
import lzma
from collections.abc import Callable, Iterable, Iterator
from itertools import batched
from pathlib import Path
from typing import IO, Any

import click
import orjson

from salience.candidates import Words, read
from salience.lexicon import Lexicon
from temporal.sentences import split

BATCH = 500
_OPENERS: dict[str, Callable[..., IO[Any]]] = {".gz": gzip.open, ".xz": lzma.open}


def batches(paths: Iterable[Path], *fields: str) -> Iterator[list[list[str]]]:
    """For each batch of articles, a list for each field."""
    for rows in batched((row for path in paths for row in _rows(path, fields)), BATCH):
        yield [list(column) for column in zip(*rows, strict=True)]


def words_of(texts: list[str], lexicon: Lexicon) -> Words:
    return read(texts, [split(text) for text in texts], lexicon)


def _rows(path: Path, fields: tuple[str, ...]) -> Iterator[list[str]]:
    with _OPENERS.get(path.suffix, open)(path, "rb") as lines:
        for number, line in enumerate(lines, 1):
            if line.strip():
                try:
                    article = orjson.loads(line)
                    yield [article[field].rstrip() for field in fields]
                except (ValueError, KeyError, TypeError, AttributeError) as error:
                    wanted = " and ".join(fields)
                    raise click.ClickException(f"{path}, line {number}: not a JSON object with {wanted}") from error
