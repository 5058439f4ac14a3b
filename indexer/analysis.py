"""Articles in, a shard's tables out: sentences, dates and the salience of their events."""

import string
from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import pyarrow as pa
from xxhash import xxh3_64_intdigest, xxh32_intdigest

import salience.scoring
import temporal.analysis
from indexer.flaws import flaws, is_limit
from indexer.records import Article
from indexer.tables import ARTICLE_FIELDS, ARTICLES, KINDS, MENTIONS, SENTENCES, Tables
from indexer.words import OPENING, openings

VERSION = f"1.{temporal.analysis.VERSION}.{salience.scoring.VERSION}"
"""Of this module, the tagger and the salience model. `index` analyses a shard again when its version differs."""

SKETCHED_LENGTH = 100
"""Shorter sentences are too often stock phrases to show that two articles are copies."""

_NOT_LETTERS = (string.punctuation + string.whitespace).encode() + bytes(range(128, 256))


def analyse(articles: Sequence[Article], article_ids: Sequence[str]) -> Tables:
    analyses = temporal.analysis.analyse([(article.text, article.published) for article in articles])
    events = salience.scoring.score([article.text for article in articles], [each.sentences for each in analyses])

    texts: list[str] = []
    row_starts: list[int] = []  # offsets run on from article to article, so that one search places every event
    mentions: list[tuple[int, int, int, object, int, int, int, int]] = []
    anchors: list[int] = []
    counts, sketches, tops, article_starts = [], [], [], []
    offset = 0
    for article, analysis in zip(articles, analyses, strict=True):
        bounds = [0, *(start for start, _ in analysis.sentences[1:]), len(article.text)]
        rows = [article.text[start:end] for start, end in pairwise(bounds)]
        previous = 0
        for mention in analysis.mentions:
            row = bisect_right(bounds, mention.start) - 1
            start, end = mention.start - bounds[row], min(mention.end, bounds[row + 1]) - bounds[row]
            kind = KINDS.index(mention.kind)
            # "It failed on Friday, three days after it began" tells of Friday.
            counted_back = mention.kind == "anaphoric" and previous > bounds[row]
            limit, wording = int(counted_back or is_limit(rows[row], start)), _wording(rows[row])
            previous = mention.end
            mentions.append((row + 1, start, end, mention.day, kind, int(mention.contexts), limit, wording))
            anchors.append(offset + (mention.verb[0] if mention.verb else mention.start))
        texts += ["\n".join([article.title, *article.keywords]), *rows]
        row_starts += [offset, *(offset + start for start in bounds[:-1])]
        tops.append(" ".join([article.title, *rows[:2]])[:400])
        counts.append(len(rows) + 1)
        sketches.append(min(map(_wording, [row for row in rows if len(row) >= SKETCHED_LENGTH] or [article.text])))
        article_starts.append(offset)
        offset += len(article.text) + 1

    places = np.array(article_starts, np.int64)[events.article] + events.start
    scores = np.rint(events.score * 255).astype(np.uint8)
    best = np.zeros(len(texts), np.uint8)
    np.maximum.at(best, np.searchsorted(row_starts, places, "right") - 1, scores)
    text = pa.array(texts, pa.large_string())
    words = np.minimum([len(row.split()) for row in texts], 255)

    columns = dict(zip([n for n in MENTIONS.names if n != "salience"], zip(*mentions, strict=True), strict=False))
    dated = _dated_events(np.array(anchors, np.int64), places, scores, np.array([*row_starts, offset]))
    return Tables(
        pa.table(
            {
                "article_id": article_ids,
                "key": [xxh3_64_intdigest(f"{article.source}\0{article.text}".encode()) for article in articles],
                **{name: [getattr(article, name) for article in articles] for name in ARTICLE_FIELDS},
                "sentences": counts,
                "mentions": [len(analysis.mentions) for analysis in analyses],
                "sketch": sketches,
                "opening": pa.FixedSizeListArray.from_arrays(openings(tops).ravel(), OPENING),
            },
            ARTICLES,
        ),
        pa.table({"text": text, "words": words, "salience": best, "flaws": flaws(text)}, SENTENCES),
        pa.table({name: columns.get(name, ()) for name in MENTIONS.names} | {"salience": dated}, MENTIONS),
    )


def _wording(sentence: str) -> int:
    return xxh32_intdigest(sentence.encode().translate(None, _NOT_LETTERS).lower())


def _dated_events(anchors: np.ndarray, places: np.ndarray, scores: np.ndarray, row_bounds: np.ndarray) -> np.ndarray:
    """The score of each mention's event: its governing verb, else the nearest event in its sentence.

    "Said" is no event, so in "The bank failed, it said on Monday" the date goes to "failed".
    """
    row = np.searchsorted(row_bounds, anchors, "right") - 1
    padded = np.concatenate([[-1], places, [row_bounds[-1]]])
    after = np.searchsorted(padded, anchors)
    far = row_bounds[-1] + 1
    behind = np.where(padded[after - 1] >= row_bounds[row], anchors - padded[after - 1], far)
    ahead = np.where(padded[after] < row_bounds[row + 1], padded[after] - anchors, far)
    nearest = np.where(ahead <= behind, after, after - 1)
    return np.asarray(np.where(np.minimum(ahead, behind) < far, np.pad(scores, 1)[nearest], 0).astype(np.uint8))
