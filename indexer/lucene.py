"""Sentence-level Lucene indexes. A document is one sentence with one field, and its number is its row."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
import pyarrow as pa

from indexer import jvm
from indexer.jvm import Java, calls_java, java

FIELD = "contents"
K1, B = 0.9, 0.4  # Anserini's BM25
END = 2**31 - 1
SENTENCES_A_CALL = 20_000
_SPELLING = bytes.maketrans(bytes(range(32)) + b"&", b" " * 32 + b"_")
"""No control character may end a line, and "AT&T" must stay one word: Lucene splits at "&" but not at "_"."""


def _lucene(name: str) -> Java:
    return java(f"org.apache.lucene.{name}")


@cache
def _analyser() -> Java:
    """Anserini's English analyser, but folding accents and curly apostrophes."""
    builder = _lucene("analysis.custom.CustomAnalyzer").builder().withTokenizer("standard", java("java.util.HashMap")())
    for name in "asciiFolding", "englishPossessive", "lowercase", "stop", "porterStem":
        builder = builder.addTokenFilter(name, java("java.util.HashMap")())
    return builder.build()


def _directory(folder: Path) -> Java:
    # By URI, because Java reads a plain path through the locale.
    return _lucene("store.FSDirectory").open(
        java("java.nio.file.Path").of(java("java.net.URI")(folder.absolute().as_uri()))
    )


def _writer(folder: Path) -> Java:
    config = _lucene("index.IndexWriterConfig")(_analyser())
    config.setRAMBufferSizeMB(300.0)
    config.setUseCompoundFile(False)
    config.setMergePolicy(_lucene("index.NoMergePolicy").INSTANCE)  # a merge may reorder the rows
    config.setMergeScheduler(_lucene("index.SerialMergeScheduler")())
    config.setCommitOnClose(False)
    return _lucene("index.IndexWriter")(_directory(folder), config)


@cache
def _documents() -> Java:
    """`text -> a document for each of its lines`"""
    field = jvm.constructor(
        "org.apache.lucene.document.Field",
        "(Ljava/lang/String;Ljava/lang/CharSequence;Lorg/apache/lucene/index/IndexableFieldType;)V",
        java("java.lang.String")(FIELD),
        _lucene("document.TextField").TYPE_NOT_STORED,
    )
    document = jvm.chain(field, jvm.static("java.util.Collections", "singletonList", f"({jvm.OBJECT})Ljava/util/List;"))
    return jvm.chain(
        jvm.method("java.lang.foreign.MemorySegment", "getString", "(J)Ljava/lang/String;", 0),
        jvm.method("java.lang.String", "lines", "()Ljava/util/stream/Stream;"),
        jvm.mapping(document),
        jvm.method("java.util.stream.Stream", "toList", "()Ljava/util/List;"),
    )


def _lines(sentences: pa.Array) -> np.ndarray:
    """The sentences as one C string, a line each."""
    sentences = sentences.cast(pa.large_string())
    _, offsets, data = sentences.buffers()
    bounds = np.frombuffer(offsets, np.int64)[sentences.offset : sentences.offset + len(sentences) + 1]
    text = np.frombuffer(data[bounds[0] : bounds[-1]].to_pybytes().translate(_SPELLING), np.uint8)
    return np.append(np.insert(text, bounds[1:] - bounds[0], ord("\n")), np.uint8(0))


@calls_java
def write(folder: Path, sentences: pa.ChunkedArray) -> None:
    writer = _writer(folder)
    try:
        for chunk in sentences.chunks:
            for start in range(0, len(chunk), SENTENCES_A_CALL):
                lines = _lines(chunk.slice(start, SENTENCES_A_CALL))
                writer.addDocuments(jvm.call(_documents(), jvm.memory(lines)))
        writer.commit()
    finally:
        writer.close()


@calls_java
def stems(text: str) -> tuple[str, ...]:
    """The terms that the index holds for a text: none for a stop word."""
    query = _phrase(text)
    return () if query is None else tuple(t for t in query.toString(FIELD).strip('"').split() if t != "?")


def _phrase(text: str, slop: int = 0) -> Java | None:
    return _query_builder().createPhraseQuery(FIELD, text.encode().translate(_SPELLING).decode(), slop)


@cache
def _query_builder() -> Java:
    return _lucene("util.QueryBuilder")(_analyser())


@cache
def _bit_memory() -> Java:
    return jvm.chain(jvm.method("org.apache.lucene.util.FixedBitSet", "getBits", "()[J"), jvm.as_memory("J"))


@cache
def _hit_column(field: str, descriptor: str, stream: str) -> Java:
    """`TopDocs -> the memory of an array of one field of its hits`"""
    return jvm.chain(
        jvm.getter("org.apache.lucene.search.TopDocs", "scoreDocs", "[Lorg/apache/lucene/search/ScoreDoc;"),
        jvm.static("java.util.Arrays", "stream", f"([{jvm.OBJECT})Ljava/util/stream/Stream;"),
        jvm.mapping(jvm.getter("org.apache.lucene.search.ScoreDoc", field, descriptor), stream),
        jvm.method(f"java.util.stream.{stream}Stream", "toArray", f"()[{stream[0]}"),
        jvm.as_memory(stream[0]),
    )


class Lucene:
    """Several shards searched as one index, with statistics over them all.

    A set of sentences is an array of 64-bit words, a bit for each row.
    """

    @calls_java
    def __init__(self, folders: Sequence[Path]) -> None:
        readers = [_lucene("index.DirectoryReader").open(_directory(folder)) for folder in folders]
        self._reader = _lucene("index.MultiReader")(readers, True)
        self._searcher = _lucene("search.IndexSearcher")(jvm.cast("org.apache.lucene.index.IndexReader", self._reader))
        self._searcher.setSimilarity(_lucene("search.similarities.BM25Similarity")(K1, B))
        self._searcher.setQueryCache(None)
        self._leaves = [(leaf, leaf.docBase) for leaf in self._reader.leaves().toArray()]
        self._unscored = _lucene("search.ScoreMode").COMPLETE_NO_SCORES
        self.size: int = self._reader.maxDoc()
        self._bits = _lucene("util.FixedBitSet")(self.size + 1)  # the spare bit lets a range end at the last row
        self._bit_memory = jvm.call(_bit_memory(), self._bits)

    @calls_java
    def close(self) -> None:
        self._reader.close()

    @calls_java
    def matching(self, *phrases: str, slop: int = 0) -> np.ndarray:
        """The sentences that hold any of the words or phrases; `slop` lets a phrase's words move that many places."""
        self._bit_memory.fill(0)
        for phrase in phrases:
            query = _phrase(phrase, slop)
            if query is None:
                continue
            weight = self._weight(query, self._unscored)
            for leaf, base in self._leaves:
                scorer = weight.scorer(leaf)
                if scorer is not None and (rows := scorer.iterator()).nextDoc() != END:
                    rows.intoBitSet(END, self._bits, -base)
        return jvm.fetch(self._bit_memory, np.uint64)

    def rowset(self, rows: np.ndarray) -> np.ndarray:
        """The set of some rows, given by their numbers or by a mask."""
        mask = np.zeros((self.size // 64 + 1) * 64, bool)
        mask[: self.size][rows] = True
        return np.packbits(mask, bitorder="little").view(np.uint64)

    @calls_java
    def top(self, phrases: Sequence[str], count: int, allowed: np.ndarray | None) -> tuple[np.ndarray, np.ndarray]:
        """The rows and BM25 scores of the best sentences for any of the phrases, among those that a mask allows."""
        builder = _lucene("search.BooleanQuery$Builder")()
        for query in map(_phrase, phrases):
            if query is not None:
                builder.add(query, _lucene("search.BooleanClause$Occur").SHOULD)
        weight = self._weight(builder.build(), _lucene("search.ScoreMode").TOP_SCORES)
        collector = _lucene("search.TopScoreDocCollectorManager")(count, count).newCollector()
        for leaf, base in self._leaves:
            scorer = weight.bulkScorer(leaf)
            if scorer is not None:
                accepted = None if allowed is None else _bit_set(allowed[base : base + leaf.reader().maxDoc()])
                scorer.score(collector.getLeafCollector(leaf), accepted, 0, END)
        hits = collector.topDocs()
        rows = jvm.fetch(jvm.call(_hit_column("doc", "I", "Int"), hits), np.int32)
        return rows, jvm.fetch(jvm.call(_hit_column("score", "F", "Double"), hits), np.float64)

    def _weight(self, query: Java, mode: Java) -> Java:
        return self._searcher.createWeight(self._searcher.rewrite(query), mode, 1.0)


def _bit_set(mask: np.ndarray) -> Java:
    bits = _lucene("util.FixedBitSet")(len(mask))
    packed = np.packbits(mask, bitorder="little")
    jvm.call(_bit_memory(), bits).copyFrom(jvm.memory(packed))
    return bits
