"""Every format, in every container, gives the same articles."""

import bz2
import gzip
import lzma

import pytest

from indexer.readers import Options, limits, read
from indexer.readers.containers import FAULT, zstd
from indexer.records import Article, Skipped
from tests.indexer.readers import writers
from tests.indexer.readers.writers import ARTICLES, FORMATS

EXPECTED = [(article["date"], article["text"]) for article in ARTICLES]
CONTAINERS = {
    ".gz": lambda name, content: gzip.compress(content),
    ".bz2": lambda name, content: bz2.compress(content),
    ".xz": lambda name, content: lzma.compress(content),
    ".zst": lambda name, content: zstd.compress(content),
    ".zip": lambda name, content: writers.zipped({f"a/{name}": content, "__MACOSX/._a": b"\0"}),
    ".tar.gz": lambda name, content: gzip.compress(writers.tarred({f"./{name}": content})),
}


@pytest.mark.parametrize("name", FORMATS)
def test_a_format_gives_its_articles(records_of, name):
    content = FORMATS[name](ARTICLES)
    found = records_of(name, content)
    assert [(str(article.published), article.text) for article in found] == EXPECTED
    if name != "texts.tar":
        assert [article.title for article in found] == [article["title"] for article in ARTICLES]
    for suffix, pack in CONTAINERS.items():
        assert records_of(name + suffix, pack(name, content)) == found, suffix


@pytest.mark.parametrize("name", FORMATS)
def test_content_tells_the_format(records_of, name):
    assert [(str(a.published), a.text) for a in records_of("download", FORMATS[name](ARTICLES))] == EXPECTED


@pytest.mark.parametrize("name", sorted(set(FORMATS) - {"pages.zip", "crawl.warc.gz"}))
def test_a_file_of_many_blocks_is_read_whole_with_progress(tmp_path, name):
    articles = [
        article | {"id": f"story-{n}", "text": f"{n} {article['text']}"} for n in range(150) for article in ARTICLES
    ]
    file, steps = tmp_path / name, []
    file.write_bytes(FORMATS[name](articles))
    assert [article.text for article in read(file, Options(), steps.append)] == [a["text"] for a in articles]
    assert sum(steps) == file.stat().st_size


@pytest.mark.parametrize("name", FORMATS)
def test_a_file_cut_anywhere_gives_records_or_a_cause(records_of, name):
    content = FORMATS[name](ARTICLES)
    for end in range(0, len(content), len(content) // 9):
        found = records_of(name, content[:end])
        assert found
        assert not [record for record in found if isinstance(record, Skipped) and record.cause == FAULT]


@pytest.mark.parametrize("name", ["lines.jsonl", "array.json", "ninjs.json", "newsml-1.xml", "feed.rss"])
def test_what_precedes_damage_is_kept(outcomes, name):
    content = FORMATS[name](ARTICLES)
    assert outcomes(name, content[: content.index(b"engineers")]) == ["2011-01-14", "damaged"]


def test_a_cut_download_keeps_its_start(records_of):
    content = gzip.compress(writers.json_lines([{"date": "2011-01-14", "text": f"Story {n}."} for n in range(1000)]))
    *articles, last = records_of("a.jsonl.gz", content[:-300])
    assert len(articles) > 800
    assert all(isinstance(article, Article) for article in articles)
    assert (last.cause, last.detail.endswith("the rest of the file is not read")) == ("damaged", True)


def test_a_bad_member_costs_only_itself(records_of):
    members = {"bad.xml": b"<NewsML><a></NewsML>", "photo.png": b"\0" * 99, "good.csv": writers.table(ARTICLES)}
    bad, photo, *good = records_of("a.zip", writers.zipped(members))
    assert (bad.cause, photo.cause, len(good)) == ("damaged", "unknown format", 2)
    assert bad.place.endswith("a.zip!bad.xml")


def test_a_damaged_tar_header_is_reported(outcomes):
    content = bytearray(writers.tarred(writers.dated_texts(ARTICLES)))
    content[content.index(b"2011-02-03/")] ^= 1
    assert outcomes("a.tar", content) == ["2011-01-14", "damaged"]


@pytest.mark.parametrize(("name", "extra"), [("table.xlsx", "office"), ("crawl.warc.gz", "web"), ("pages.zip", "web")])
def test_a_missing_extra_gives_the_install_command(records_of, monkeypatch, name, extra):
    monkeypatch.setattr(limits, "find_spec", lambda module: None)
    assert f"pip install 'redletter[{extra}]'" in records_of(name, FORMATS[name](ARTICLES))[0].detail


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", b"", "no articles"),
        ("a.csv", b"date,text\n", "no articles"),
        ("a.json", b"[]", "no articles"),
        ("a.zip", writers.zipped({}), "no articles"),
        ("a.pdf", b"%PDF-1.4", "unknown format"),
        ("a.xml", b"<invoice/>", "unknown format"),
        ("a.docx", writers.zipped({"word/document.xml": b"<d><p><t>A letter.</t></p></d>"}), "unknown format"),
        ("a.csv", "date,text".encode("utf-16"), "wrong encoding"),
    ],
    ids=range(8),
)
def test_a_file_that_yields_nothing_says_why(outcomes, name, content, cause):
    assert outcomes(name, content) == [cause]


@pytest.mark.parametrize("name", ["README.md", "readme.txt", "README_first.txt", "LICENSE"])
def test_a_folders_notes_are_no_article_even_with_an_example_table(outcomes, name):
    assert outcomes(f"2011-01-14/{name}", "Columns\ndate,text\n2011-01-14,An example\n") == ["not an article"]
