"""An open index: Lucene for matching, and what ranking needs as arrays over all the shards."""

import weakref
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from indexer import manifest, tables
from indexer.errors import RedletterError
from indexer.lucene import Lucene
from indexer.words import OPENING

SAMPLED = 64


@dataclass(frozen=True)
class Articles:
    """An article's number is its place in these arrays. Days count from 1970-01-01."""

    key: np.ndarray
    published: np.ndarray
    sketch: np.ndarray
    opening: np.ndarray
    sentences: np.ndarray
    mentions: np.ndarray
    first_row: np.ndarray
    """Its title's row; one longer than the others, as is `first_mention`."""
    first_mention: np.ndarray


@dataclass(frozen=True)
class Sentences:
    words: np.ndarray
    salience: np.ndarray
    flaws: np.ndarray


@dataclass(frozen=True)
class Mentions:
    row: np.ndarray
    start: np.ndarray
    end: np.ndarray
    day: np.ndarray
    kind: np.ndarray
    contexts: np.ndarray
    salience: np.ndarray
    limit: np.ndarray
    wording: np.ndarray


class Index:
    """The index as it was when opened. Its files are mapped, so it outlives an update that deletes them."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.manifest = manifest.read(folder)
        while True:
            try:
                self._open()
                break
            except (OSError, pa.ArrowException, RedletterError) as error:
                opened, self.manifest = self.manifest, manifest.read(folder)
                if opened == self.manifest:  # otherwise an update took the shards away: open the new ones
                    raise RedletterError(f"The index at {folder} is damaged: {error}") from error

    def _open(self) -> None:
        folders = [manifest.shard_folder(self.folder, shard) for shard in self.manifest.shards]
        self.tables = tables.join([tables.read(folder) for folder in folders])
        self.lucene = Lucene([folder / "lucene" for folder in folders])
        weakref.finalize(self, self.lucene.close).atexit = False
        articles, sentences, mentions = self.tables.articles, self.tables.sentences, self.tables.mentions
        columns = _arrays(articles, ["key", "published", "sketch", "sentences", "mentions"])
        first_row, first_mention = (np.append(0, columns[name].cumsum()) for name in ("sentences", "mentions"))
        if not self.lucene.size == len(sentences) == first_row[-1] or len(mentions) != first_mention[-1]:
            raise RedletterError("its tables and its Lucene index disagree")
        opening = articles["opening"].combine_chunks().flatten().to_numpy().reshape(-1, OPENING)
        self.articles = Articles(**columns, opening=opening, first_row=first_row, first_mention=first_mention)
        self.sentences = Sentences(**_arrays(sentences, ["words", "salience", "flaws"]))
        columns = _arrays(mentions, mentions.column_names)
        rows = np.repeat(first_row[:-1], self.articles.mentions) + columns.pop("position")
        self.mentions = Mentions(row=rows, **columns)
        self._texts = Chunks(sentences["text"])

    def __len__(self) -> int:
        return len(self.articles.key)

    @cached_property
    def article_of(self) -> np.ndarray:
        """The article of each row."""
        return np.repeat(np.arange(len(self), dtype=np.int32), self.articles.sentences)

    @cached_property
    def dated(self) -> np.ndarray:
        """Whether each row has a mention."""
        dated = np.zeros(self.lucene.size, bool)
        dated[self.mentions.row] = True
        return dated

    @cached_property
    def titles(self) -> np.ndarray:
        """The set of the titles' rows, in the form of `Lucene.matching`."""
        return self.lucene.rowset(self.articles.first_row[:-1])

    @cached_property
    def sample(self) -> np.ndarray:
        """The set of the rows of one article in SAMPLED, the same ones in every build."""
        return self.lucene.rowset(np.repeat(self.articles.key % SAMPLED == 0, self.articles.sentences))

    @cached_property
    def _sources(self) -> tuple[list[str], np.ndarray]:
        encoded = self.tables.articles["source"].combine_chunks().dictionary_encode()
        return encoded.dictionary.to_pylist(), encoded.indices.to_numpy()

    def sources(self) -> dict[str, int]:
        """How many articles each source has."""
        names, codes = self._sources
        return dict(zip(names, np.bincount(codes, minlength=len(names)).tolist(), strict=True))

    def from_source(self, source: str) -> np.ndarray:
        names, codes = self._sources
        return np.asarray(np.array([name.casefold() == source.strip().casefold() for name in names], bool)[codes])

    def texts(self, rows: np.ndarray) -> list[str]:
        """The rows' text, each with the space that follows it."""
        return [str(text, "utf-8") for text in self.encoded(rows)]

    def encoded(self, rows: np.ndarray) -> list[memoryview]:
        """The same as UTF-8, uncopied."""
        return self._texts.cells(rows)

    def written(self, rows: np.ndarray, pattern: str) -> np.ndarray:
        """Whether the text of each row, given in order, has a match for an RE2 pattern."""
        return self._texts.match(rows, pattern)

    def field(self, name: str, articles: np.ndarray) -> list[Any]:
        if name not in self._fields:
            self._fields[name] = Chunks(self.tables.articles[name])
        return self._fields[name].take(articles)

    @cached_property
    def _fields(self) -> dict[str, "Chunks"]:
        return {}


class Chunks:
    """Takes a few cells from a mapped column. Arrow's own `take` would first copy all its chunks into one."""

    def __init__(self, column: pa.ChunkedArray) -> None:
        self._chunks = column.chunks
        self._starts = np.append(0, np.cumsum([len(chunk) for chunk in self._chunks], dtype=np.int64))

    def take(self, rows: np.ndarray) -> list[Any]:
        return [self._chunks[chunk][row].as_py() for chunk, row in self._places(rows)]

    def cells(self, rows: np.ndarray) -> list[memoryview]:
        """The bytes of cells of a column of large strings."""
        offsets, data = self._buffers
        return [data[chunk][offsets[chunk][row] : offsets[chunk][row + 1]] for chunk, row in self._places(rows)]

    def match(self, rows: np.ndarray, pattern: str) -> np.ndarray:
        matched = np.zeros(len(rows), bool)
        bounds = np.searchsorted(rows, self._starts)
        for chunk in np.flatnonzero(np.diff(bounds)):
            some = slice(bounds[chunk], bounds[chunk + 1])
            cells = self._chunks[chunk].take(rows[some] - self._starts[chunk])
            matched[some] = pc.match_substring_regex(cells, pattern)
        return matched

    @cached_property
    def _buffers(self) -> tuple[list[memoryview], list[memoryview]]:
        offsets = [memoryview(chunk.buffers()[1]).cast("q")[chunk.offset :] for chunk in self._chunks]
        return offsets, [memoryview(chunk.buffers()[2]) for chunk in self._chunks]

    def _places(self, rows: np.ndarray) -> Iterator[tuple[int, int]]:
        chunks = np.searchsorted(self._starts, rows, "right") - 1
        return zip(chunks.tolist(), (rows - self._starts[chunks]).tolist(), strict=True)


def _arrays(table: pa.Table, names: Sequence[str]) -> dict[str, np.ndarray]:
    columns = {name: table[name].combine_chunks() for name in names}
    return {name: (c.view(pa.int32()) if c.type == pa.date32() else c).to_numpy() for name, c in columns.items()}
