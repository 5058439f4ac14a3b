"""A shard's three tables. They hold counts, not row numbers, so that they can be joined and filtered as they are."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyarrow as pa

from indexer.records import Article
from indexer.words import OPENING

KINDS = ("absolute", "relative", "anaphoric")

ARTICLES = pa.schema(
    {
        "article_id": pa.string(),
        "id": pa.string(),  # the record's own
        "key": pa.uint64(),  # a hash of source and text: it breaks ties the same way in every build
        "published": pa.date32(),
        "title": pa.string(),
        "source": pa.string(),
        "url": pa.string(),
        "keywords": pa.list_(pa.string()),
        "story": pa.string(),
        "revision": pa.float64(),
        "sentences": pa.int32(),
        "mentions": pa.int32(),
        "sketch": pa.uint32(),  # the least `wording` of its sentences: copies and updates tend to share it
        "opening": pa.list_(pa.uint16(), OPENING),  # see `indexer.words.openings`
    }
)
SENTENCES = pa.schema(
    {
        # An article's first row is its title and keywords; the others, joined, are exactly its text.
        "text": pa.large_string(),
        "words": pa.uint8(),
        "salience": pa.uint8(),  # of its best event, in 255ths
        "flaws": pa.uint8(),  # see `indexer.flaws`
    }
)
MENTIONS = pa.schema(
    {
        "position": pa.int32(),  # of its sentence within the article
        "start": pa.int32(),  # characters of that sentence's row
        "end": pa.int32(),
        "day": pa.date32(),
        "kind": pa.uint8(),  # a place in KINDS
        "contexts": pa.uint8(),  # `temporal.mentions.Context`
        "salience": pa.uint8(),  # of the event that it dates
        "limit": pa.uint8(),  # see `indexer.flaws.is_limit`
        "wording": pa.uint32(),  # a hash of its sentence's letters and digits
    }
)
ARTICLE_FIELDS = ("id", "published", "title", "source", "url", "keywords", "story", "revision")
NAMES = ("articles", "sentences", "mentions")


@dataclass(frozen=True)
class Tables:
    articles: pa.Table
    sentences: pa.Table
    mentions: pa.Table

    def keep(self, articles: np.ndarray) -> "Tables":
        """Only the articles that a mask marks."""
        return Tables(
            self.articles.filter(articles),
            self.sentences.filter(np.repeat(articles, self.articles["sentences"].to_numpy())),
            self.mentions.filter(np.repeat(articles, self.articles["mentions"].to_numpy())),
        )

    def stored_articles(self) -> Iterator[tuple[str, Article]]:
        """Each `article_id` and article, exactly as it was indexed."""
        row = 0
        for batch in self.articles.to_batches(1000):
            for fields in batch.to_pylist():
                text = "".join(self.sentences["text"].slice(row + 1, fields["sentences"] - 1).to_pylist())
                row += fields["sentences"]
                fields["keywords"] = tuple(fields["keywords"])
                stored = {name: fields[name] for name in ARTICLE_FIELDS}
                yield fields["article_id"], Article(text=text, **stored)


def join(parts: Sequence[Tables]) -> Tables:
    schemas = zip(NAMES, (ARTICLES, SENTENCES, MENTIONS), strict=True)
    return Tables(
        *(
            pa.concat_tables([getattr(part, name) for part in parts] or [schema.empty_table()])
            for name, schema in schemas
        )
    )


def write(folder: Path, tables: Tables) -> None:
    for name in NAMES:
        table = getattr(tables, name)
        with (folder / f"{name}.arrow").open("wb") as file, pa.ipc.new_file(file, table.schema) as writer:
            writer.write_table(table)


def read(folder: Path) -> Tables:
    """Memory-mapped: nothing is loaded until it is used."""
    return Tables(*(pa.ipc.open_file(pa.memory_map(str(folder / f"{name}.arrow"))).read_all() for name in NAMES))
