import gzip
import json
import subprocess
import sys

import pytest

from indexer.readers.containers import zstd
from indexer.readers.limits import MB
from tests.indexer.readers import writers
from tests.indexer.readers.writers import ARTICLES

GOOD = writers.json_lines(ARTICLES[:1])
NITF = '<nitf><date.issue norm="20110114"/><body.content><p>It {} rained.</p></body.content></nitf>'
UNDER_A_CAP = """
import json, resource, sys
from pathlib import Path
from indexer.readers import Options, files, read
resource.setrlimit(resource.RLIMIT_DATA, (400 << 20, 400 << 20))
found = {file.name: list(read(file, Options())) for file in files([Path(sys.argv[1])])}
print(json.dumps({name: [f"{r.cause}: {r.detail}" for r in records] for name, records in found.items()}))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="the cap holds on Linux only")
def test_bombs_are_refused_under_a_memory_cap(tmp_path):
    gigabyte = gzip.compress(b"a" * (8 * MB)) * 128
    heads = {
        "a.jsonl.gz": b'{"text": "',
        "a.json.gz": b'[{"text": "',
        "a.csv.gz": b"date,text\n2011-01-14,",
        "a.xml.gz": b"<nitf><p>",
        "a.html.gz": b"<html>",
        "2011-01-14.txt.gz": b"",
        "nexis.txt.gz": b"1 of 2 DOCUMENTS\n\n",
    }
    for name, head in heads.items():
        (tmp_path / name).write_bytes(gzip.compress(head) + gigabyte)
    (tmp_path / "tags.xml.zst").write_bytes(zstd.compress(b"<nitf>" + b"<p>word</p>" * (3 * MB)))
    (tmp_path / "a.zip").write_bytes(writers.zipped({"xl/workbook.xml": b" " * (40 * MB)}))
    (tmp_path / "a.tar.gz").write_bytes(gzip.compress(writers.tarred({".a": bytes(40 * MB)})))
    run = subprocess.run([sys.executable, "-c", UNDER_A_CAP, tmp_path], capture_output=True, check=True)
    refusals = json.loads(run.stdout)
    assert len(refusals) == 10
    for name, [*_, refusal] in refusals.items():
        assert "too large" in refusal and "out of memory" not in refusal, (name, refusal)


@pytest.mark.parametrize(("name", "head"), [("a.jsonl.gz", GOOD), ("a.csv.gz", b"date,text")], ids=["json", "csv"])
def test_empty_lines_count_as_a_bomb(outcomes, name, head):
    assert outcomes(name, gzip.compress(head + b"\n" * (4 * MB)))[-1] == "too large"


def test_a_repeated_text_in_parquet_counts_each_time(outcomes):
    content = writers.parquet([{"date": "2011-01-14", "text": "a" * 500_000}] * 100, compression="zstd")
    assert outcomes("a.parquet", content)[-1] == "too large"


def test_a_large_record_costs_only_itself(outcomes):
    lines = [b'{"date": "2011-01-14", "text": "%s"}\n' % (b"a" * size) for size in (1_000_001, 17 * MB)]
    assert outcomes("a.jsonl", b"".join(lines) + GOOD) == ["too large", "too large", "2011-01-14"]


def test_a_wrapper_may_be_larger_than_a_record(outcomes):
    wrapper = {"data": {"articles": [{"date": "2011-01-14", "text": "a" * 900_000}] * 20}}
    assert outcomes("a.json", json.dumps(wrapper)) == ["2011-01-14"] * 20


def test_deep_nesting_is_refused(outcomes):
    assert outcomes("a.jsonl", GOOD + b"[" * 100_000 + b"\n" + GOOD) == [
        "2011-01-14",
        "too deeply nested",
        "2011-01-14",
    ]
    assert outcomes("a.json", '{"a":' * 100_000) == ["too deeply nested"]
    assert outcomes("a.xml", NITF.format("<b>" * 300 + "</b>" * 300)) == ["too deeply nested"]
    page = writers.page(ARTICLES[0]).replace(b"<p>Crews", b"<div>" * 300 + b"<p>Crews")
    assert outcomes("a.html", page) == ["too deeply nested"]
    content = GOOD
    for _ in range(5):
        content = gzip.compress(content)
    assert outcomes("a.gz", content) == ["too deeply nested"]


def test_xml_reads_no_other_file(records_of, tmp_path):
    (tmp_path / "secret").write_text("SECRET")
    (tmp_path / "broken.dtd").write_text("<<< loading this would be an error")
    dtd, secret = (tmp_path / "broken.dtd").as_uri(), (tmp_path / "secret").as_uri()
    doctype = f'<!DOCTYPE nitf SYSTEM "{dtd}" [<!ENTITY x SYSTEM "{secret}"><!ENTITY % p SYSTEM "{dtd}">%p;]>'
    assert [article.text for article in records_of("a.xml", doctype + NITF.format("&x; &eacute;"))] == [
        "It &x; é rained."
    ]


def test_an_entity_bomb_is_not_expanded(outcomes):
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    assert outcomes("a.xml", f'<!DOCTYPE nitf [<!ENTITY e0 "ha">{entities}]>' + NITF.format("&e10;")) == ["damaged"]


@pytest.mark.parametrize("pack", [writers.zipped, writers.tarred])
def test_members_are_never_written_out(outcomes, tmp_path, monkeypatch, pack):
    (tmp_path / "in").mkdir()
    monkeypatch.chdir(tmp_path / "in")
    assert outcomes("in/a", pack({"../up.jsonl": GOOD, f"{tmp_path}/absolute.jsonl": GOOD})) == ["2011-01-14"] * 2
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["a", "in"]
