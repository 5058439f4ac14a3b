"""Fuzzes a group of readers with atheris. Anything but records and clean refusals is a finding.

python -m tests.fuzz.readers GROUP CORPUS_FOLDER -max_total_time=600
"""

import bz2
import gzip
import io
import lzma
import sys
import zipfile
from pathlib import Path, PurePath

import atheris

with atheris.instrument_imports(include=["indexer"]):
    from indexer.readers import Options, containers, limits, parquet, warc, workbooks  # noqa: F401
    from indexer.readers.sources import Source, metered
    from indexer.readers.urls import without_shared_urls
    from indexer.records import Article, Skipped

from tests.indexer.readers import writers
from tests.indexer.readers.writers import ARTICLES, FORMATS

SHEET = "xl/worksheets/sheet1.xml"
BOOK = zipfile.ZipFile(io.BytesIO(writers.workbook(ARTICLES)))
BOOK_PARTS = {name: BOOK.read(name) for name in BOOK.namelist()}
LINES = writers.json_lines(ARTICLES)
DATES = ["01/02/2011", "13.02.11 4:05 pm", "Mon, 17 Jan 2011 12:00:00 +0100", "1295000000000", "20110114T1200Z"]


def written(*names):
    return [(name, FORMATS[name](ARTICLES)) for name in names]


GROUPS = {
    "tables": [
        *written("lines.jsonl", "array.json", "ninjs.json", "table.csv", "table.tsv"),
        ("dates.csv", "\n".join(["News", "date;text", *(f"{date};Text." for date in DATES)]).encode()),
        ("columns.json", b'{"data": {"text": {"0": "A."}, "date": {"0": 1295000000}, "tags": {"0": ["a"]}}}'),
    ],
    "wires": written("newsml-1.xml", "newsml-g2.xml", "nitf.xml"),
    "feeds": written("feed.rss", "feed.atom", "wordpress.xml", "factiva.xml"),
    "exports": [
        *written("nexis.txt", "nexis.html", "factiva.html"),
        ("word part", writers.word_xml(ARTICLES)),
        ("file name", b"a/2011/01/14/14-Jan-2011_20110114.txt"),
        ("2011-01-14.txt", ARTICLES[0]["text"].encode()),
    ],
    "web": [
        ("page.html", writers.page(ARTICLES[0])),
        (
            "linked.html",
            b'<html><body><script type="application/ld+json">{"@graph": [{"datePublished": "x"}]}</script><article>'
            b'<time datetime="2011-01-14">Posted</time><p class="date">14 Jan 2011</p><p>Text.</p></article></body>',
        ),
        ("crawl.warc", gzip.decompress(writers.warc(ARTICLES[:1]))),
    ],
    "containers": [
        *written("table.parquet", "table.xlsx"),
        ("sheet part", BOOK_PARTS[SHEET]),
        ("a.tar", writers.tarred({"a.jsonl": LINES})[:2048]),
        ("a.zip", writers.zipped({"a.jsonl": LINES, "b.zip": writers.nexis_word(ARTICLES)})),
        ("a.jsonl.gz", gzip.compress(LINES)),
        ("a.jsonl.bz2", bz2.compress(LINES)),
        ("a.jsonl.xz", lzma.compress(LINES)),
        ("a.jsonl.zst", containers.zstd.compress(LINES)),
    ],
}


def as_file(name, content):
    """Parts of zip files are mutated unpacked, or the checksum would stop every mutation."""
    if name == "word part":
        return "a.docx", writers.zipped({"word/document.xml": content}, zipfile.ZIP_STORED)
    if name == "sheet part":
        return "a.xlsx", writers.zipped(BOOK_PARTS | {SHEET: content}, zipfile.ZIP_STORED)
    if name == "file name":
        return content.decode(errors="surrogateescape"), b"Text."
    return name, content


def check(seeds, data):
    """The first byte picks the file's name."""
    name, content = as_file(seeds[data[0] % len(seeds) if data else 0][0], data[1:])
    budget = limits.Budget(len(content))
    stream = metered(io.BytesIO(content), budget.consume, seekable=True)
    found = list(without_shared_urls(containers.records(Source(stream, "input", PurePath(name), Options(), budget))))
    assert found, "a file that yields nothing must say why"
    for record in found:
        if isinstance(record, Article):
            assert record.text.strip() and record.id and 1500 <= record.published.year < 2200, record
            "".join(
                [record.id, record.text, record.title, record.source, record.story or "", *record.keywords]
            ).encode()
        elif isinstance(record, Skipped):
            assert record.cause != containers.FAULT, record
            (record.place + record.detail).encode()


def main(group, corpus, *flags):
    seeds = GROUPS[group]
    Path(corpus).mkdir(parents=True, exist_ok=True)
    for number, (_, content) in enumerate(seeds):
        Path(corpus, f"seed-{number}").write_bytes(bytes([number]) + content)
    atheris.Setup([sys.argv[0], corpus, "-max_len=8192", *flags], lambda data: check(seeds, data))
    atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
