"""Each reader's throughput on the same articles, and its time as a multiple of a bare parser's on the same bytes.

python -m benchmarks.readers ../shared/data/reuters/2008.jsonl.xz
"""

import csv
import gzip
import io
import json
import tarfile
import time
import zipfile
from collections.abc import Callable, Iterable
from importlib import import_module
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import openpyxl
import orjson
import pyarrow.parquet
import trafilatura
from lxml import etree
from warcio.archiveiterator import ArchiveIterator

from indexer.readers import Options, read
from indexer.records import Article

PAGES = 100
"""Web pages are so much slower that fewer are read."""


def _unzipped(file: Path) -> Iterable[bytes]:
    with zipfile.ZipFile(file) as archive:
        yield from map(archive.read, archive.namelist())


def _untarred(file: Path) -> list[bytes]:
    with tarfile.open(file, "r|") as archive:
        return [stream.read() for member in archive if (stream := archive.extractfile(member))]


def _crawled(file: Path) -> Iterable[bytes]:
    return (record.content_stream().read() for record in ArchiveIterator(gzip.open(file)))


def _rows(file: Path, separator: str) -> list[list[str]]:
    return list(csv.reader(io.StringIO(file.read_bytes().decode(), newline=""), delimiter=separator))


PEERS: dict[str, tuple[str, Callable[[Path], object]]] = {
    ".jsonl": ("orjson", lambda file: [orjson.loads(line) for line in file.read_bytes().splitlines()]),
    ".json": ("json", lambda file: json.loads(file.read_bytes())),
    ".csv": ("csv", lambda file: _rows(file, ",")),
    ".tsv": ("csv", lambda file: _rows(file, "\t")),
    ".xlsx": ("openpyxl", lambda file: list(openpyxl.load_workbook(file, read_only=True).worksheets[0].values)),
    ".parquet": ("pyarrow", lambda file: pyarrow.parquet.read_table(file, use_threads=False).to_pylist()),
    ".html": ("lxml", lambda file: etree.HTML(file.read_bytes())),
    ".zip": ("trafilatura", lambda file: [trafilatura.extract(page) for page in _unzipped(file)]),
    ".gz": ("trafilatura", lambda file: [trafilatura.extract(page) for page in _crawled(file)]),
    ".txt": ("str.split", lambda file: file.read_bytes().decode().split()),
    ".docx": ("lxml", lambda file: [etree.XML(part) for part in _unzipped(file)]),
    ".tar": ("tarfile", _untarred),
    **dict.fromkeys([".xml", ".rss", ".atom"], ("lxml", lambda file: etree.XML(file.read_bytes().lstrip()))),
}


def _articles(file: Path) -> Iterable[Article]:
    return (record for record in read(file, Options()) if isinstance(record, Article))


def _best_seconds(job: Callable[[Path], object], file: Path) -> float:
    times = []
    for _ in range(3):
        start = time.process_time()
        job(file)
        times.append(time.process_time() - start)
    return min(times)


@click.command()
@click.argument("archive", type=click.Path(exists=True, path_type=Path))
@click.option("--articles", default=1000)
def main(archive: Path, articles: int) -> None:
    rows = [
        {"id": a.id, "date": str(a.published), "title": a.title or "Untitled", "text": a.text}
        for a in islice(_articles(archive), articles)
    ]
    click.echo("| file | million words a CPU-second | time against | the bare |\n|---|---|---|---|")
    with TemporaryDirectory() as folder:
        for name, write in import_module("tests.indexer.readers.writers").FORMATS.items():
            file = Path(folder, name)
            peer, parse = PEERS[file.suffix]
            written = rows[:PAGES] if peer == "trafilatura" else rows
            file.write_bytes(write(written))
            words = [len(article.text.split()) for article in _articles(file)]
            if len(words) != len(written):
                raise click.ClickException(f"{name}: read {len(words)} of {len(written)} articles")
            seconds = _best_seconds(lambda file: sum(1 for _ in _articles(file)), file)
            click.echo(
                f"| {name} | {sum(words) / seconds / 1e6:.2f} | {seconds / _best_seconds(parse, file):.1f}× | {peer} |"
            )


if __name__ == "__main__":
    main()
