"""The three stages at which articles lie on disk, and the tasks that take them from one to the next.

A batch holds articles as they were read, a piece holds their tables, and a shard adds the Lucene index. Each lists
its articles' fingerprints, so a run can take up whatever an interrupted one finished.
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import batched
from operator import attrgetter
from pathlib import Path

import numpy as np
import pyarrow as pa

from indexer import lucene, manifest, tables
from indexer.building import disk, hashes
from indexer.manifest import Shard
from indexer.records import Article

CONTENTS = pa.schema({"fingerprint": pa.uint64(), "key": pa.uint64(), "size": pa.int64()})
RAW = pa.schema([*(tables.ARTICLES.field(name) for name in tables.ARTICLE_FIELDS), ("text", pa.large_string())])
ARTICLE_OVERHEAD = 200
"""An article's size is its characters plus this, since even a short one costs time and memory."""
ANALYSED_AT_ONCE = 256
MOST_FAILURES = 10
"""With more in one piece, the fault can't be in the articles."""


@dataclass(frozen=True)
class Part:
    """A batch, piece or shard, and which of its articles are meant."""

    folder: Path
    analysis: str | None
    """None for a batch."""
    contents: pa.Table
    rows: np.ndarray

    def column(self, name: str) -> np.ndarray:
        values: np.ndarray = self.contents[name].to_numpy()[self.rows]
        return values

    def only(self, chosen: np.ndarray | slice) -> "Part":
        return Part(self.folder, self.analysis, self.contents, self.rows[chosen])

    @property
    def size(self) -> int:
        return int(self.column("size").sum())

    @property
    def whole(self) -> bool:
        return len(self.rows) == len(self.contents)

    def tables(self) -> tables.Tables:
        stored = tables.read(self.folder)
        return stored if self.whole else stored.keep(np.isin(np.arange(len(self.contents)), self.rows))

    def articles(self) -> Iterator[Article]:
        if self.analysis is None:
            for fields in disk.read_table(self.folder / "articles.arrow").take(self.rows).to_pylist():
                yield Article(**fields | {"keywords": tuple(fields["keywords"])})
        else:
            yield from (article for _, article in self.tables().stored_articles())


def load(folder: Path) -> Part:
    contents = disk.read_table(folder / "contents.arrow")
    analysis = json.loads(contents.schema.metadata[b"analysis"])
    return Part(folder, analysis, contents.replace_schema_metadata(), np.arange(len(contents)))


def fingerprints(parts: Sequence[Part]) -> np.ndarray:
    return np.concatenate([np.empty(0, np.uint64), *(part.column("fingerprint") for part in parts)])


def _write_contents(folder: Path, contents: pa.Table, analysis: str | None) -> None:
    disk.write_table(folder / "contents.arrow", contents.replace_schema_metadata({"analysis": json.dumps(analysis)}))


def _contents(parts: Sequence[Part]) -> pa.Table:
    return pa.concat_tables([part.contents.take(part.rows) for part in parts])


def spool(work: Path, articles: Sequence[tuple[Article, hashes.Hashes]]) -> None:
    """Writes a batch."""
    fields = attrgetter(*RAW.names)
    contents = [(each.fingerprint, each.key, len(article.text) + ARTICLE_OVERHEAD) for article, each in articles]
    with disk.publishing(work, work / "batches" / disk.new_name()) as draft:
        disk.write_table(draft / "articles.arrow", disk.rows_table((fields(a) for a, _ in articles), RAW), "lz4")
        _write_contents(draft, disk.rows_table(contents, CONTENTS), None)


def analysis_version() -> str:
    from indexer import analysis  # loads spaCy, which `remove` and `compact` don't need

    return analysis.VERSION


def analyse(work: Path, parts: Sequence[Part]) -> Path:
    """Writes a piece, from batches or from the text that older shards store."""
    from indexer import analysis

    contents = _contents(parts)
    articles = [article for part in parts for article in part.articles()]
    ids = [hashes.article_id(each.id, key) for each, key in zip(articles, contents["key"].to_pylist(), strict=True)]
    failures: dict[str, str] = {}

    def analysed(rows: Sequence[int]) -> list[tables.Tables]:
        """Halves a failing group until it finds the article at fault, so that one article can't stop a build."""
        try:
            return [analysis.analyse([articles[row] for row in rows], [ids[row] for row in rows])]
        except (MemoryError, OSError, ImportError):
            raise
        except Exception as error:
            if len(rows) > 1:
                return analysed(rows[: len(rows) // 2]) + analysed(rows[len(rows) // 2 :])
            failures[ids[rows[0]]] = repr(error)[:200]
            if len(failures) > MOST_FAILURES or any(part.analysis for part in parts):  # stored text is never dropped
                raise
            return []

    joined = tables.join([each for rows in batched(range(len(ids)), ANALYSED_AT_ONCE) for each in analysed(rows)])
    folder = work / "pieces" / disk.new_name()
    with disk.publishing(work, folder) as draft:
        tables.write(draft, joined)
        _write_contents(draft, contents.filter([each not in failures for each in ids]), analysis.VERSION)
        if failures:
            (draft / "failures.json").write_text(json.dumps(failures))
    return folder


def failures(pieces: Sequence[Part]) -> dict[str, str]:
    """The error for each `article_id` that `analyse` left out."""
    files = (piece.folder / "failures.json" for piece in pieces)
    return {name: error for file in files if file.exists() for name, error in json.loads(file.read_text()).items()}


def assemble(work: Path, parts: Sequence[Part]) -> Path:
    """Writes a shard, from pieces and shards of one analysis."""
    joined = tables.join([part.tables() for part in parts])
    joined = tables.Tables(*(getattr(joined, name).combine_chunks() for name in tables.NAMES))  # opens faster
    folder = work.parent / "shards" / disk.new_name()
    with disk.publishing(work, folder) as draft:
        tables.write(draft, joined)
        lucene.write(draft / "lucene", joined.sentences["text"])
        _write_contents(draft, _contents(parts), parts[0].analysis)
    return folder


def describe(shard: Part) -> Shard:
    """The manifest's entry for a new shard."""
    sentences = len(tables.read(shard.folder).sentences)
    stored = (shard.folder.name, manifest.size(shard.folder), manifest.checksum(shard.folder))
    return Shard(*stored, len(shard.contents), sentences, str(shard.analysis))
