"""The 64-bit hashes by which articles are compared. They are stored, so their definitions are part of the format."""

import string
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from xxhash import xxh3_64_intdigest

from indexer.records import Article

_SPACE = string.whitespace.encode()


class Hashes(NamedTuple):
    fingerprint: int
    """Of every field: it names exactly one version of an article."""
    key: int
    """Of the source and the wording: duplicates share it."""
    wording: int
    """Of the text without its white space."""
    heading: int
    """Of the date and the title."""
    story: int
    """0 if the article has no wire identifier or URL."""
    lineage: int
    """Of the source and the story: revisions share it. 0 likewise."""


def of(*values: object) -> int:
    return xxh3_64_intdigest("\0".join(map(str, values)).encode(errors="surrogatepass"))


def of_article(article: Article) -> Hashes:
    text = article.text.encode()
    wording = xxh3_64_intdigest(text.translate(None, _SPACE))
    heading = of(article.published, article.title)
    source = article.source.strip().casefold()
    others = (article.id, article.source, article.url, article.story, float(article.revision), *article.keywords)
    return Hashes(
        fingerprint=of(xxh3_64_intdigest(text), heading, *others),
        key=of(source, wording),
        wording=wording,
        heading=heading,
        story=of(article.story) if article.story else 0,
        lineage=of(source, article.story) if article.story else 0,
    )


def of_record(file: int, own_id: str) -> int:
    return of(file, own_id)


def article_id(own_id: str, key: int) -> str:
    """Unique, because the index holds one article for each key."""
    return f"{own_id}~{key:016x}"


def paired(table: pa.Table, first: str, second: str) -> np.ndarray:
    """One hash for each row's two."""
    mixed: np.ndarray = table[first].to_numpy() * np.uint64(0x9E3779B97F4A7C15) + table[second].to_numpy()
    return mixed


def among(values: np.ndarray | pa.ChunkedArray, others: np.ndarray | pa.ChunkedArray) -> np.ndarray:
    """Like `np.isin`, but by hashing instead of sorting."""
    found = pc.is_in(values, value_set=others if isinstance(others, pa.ChunkedArray) else pa.array(others))
    return np.array(found, bool)


def repeated(values: np.ndarray) -> np.ndarray:
    """Whether each value occurs more than once."""
    distinct, counts = np.unique(values, return_counts=True)
    return among(values, distinct[counts > 1])
