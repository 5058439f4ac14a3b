import json
import os
import resource
import shutil
import subprocess
import sys
from itertools import count
from pathlib import Path

import psutil
import pytest

from indexer import analysis, manifest
from indexer.building import disk, reading
from indexer.building.writer import writing
from indexer.errors import RedletterError
from indexer.index import Index
from indexer.inventory import check
from indexer.upkeep import remove


@pytest.fixture
def built(desk, story):
    desk.save("a.jsonl", *map(story, range(5)))
    desk.build()
    desk.save("b.jsonl", *map(story, range(5, 12)))
    return desk


@pytest.mark.parametrize("first", [True, False], ids=["first build", "append"])
def test_an_interrupt_at_any_write_loses_nothing(new_desk, story, monkeypatch, first):
    sync = disk._sync
    for stop in count(0, 2):
        desk = new_desk()
        desk.save("a.jsonl", story(1))
        if not first:
            desk.build()
        desk.save("b.jsonl", story(2))
        calls = count()

        def interrupted(path, calls=calls, stop=stop):
            if next(calls) == stop:
                raise KeyboardInterrupt
            sync(path)

        with monkeypatch.context() as patch:
            patch.setattr(disk, "_sync", interrupted)
            try:
                desk.build()
                break
            except KeyboardInterrupt:
                pass
        if not first or (desk.index / manifest.NAME).exists():
            assert len(desk.held()) in ((2,) if first else (1, 2))
        desk.build()
        assert len(desk.held()) == 2
        assert len(list((desk.index / "shards").iterdir())) == 1 and not (desk.index / "work").exists()
    assert stop > 20


def test_a_run_resumes_where_the_last_one_stopped(built, monkeypatch):
    def stop(stage, done, _total):
        if (stage, done) == ("Analysing", 2):
            raise KeyboardInterrupt

    analysed, analyse = [], analysis.analyse
    monkeypatch.setattr(analysis, "analyse", lambda some, ids: analysed.extend(ids) or analyse(some, ids))
    monkeypatch.setattr(reading, "BATCH_SIZE", 600)
    with pytest.raises(KeyboardInterrupt):
        built.build(progress=stop)
    assert 0 < len(analysed) < 7
    monkeypatch.setattr(reading.readers, "read", None)
    assert built.build().added == len(analysed) == 7


def test_a_removal_also_erases_what_an_interrupted_run_left(built, story):
    def stop(stage, done, _total):
        if (stage, done) == ("Writing", 1):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        built.build(progress=stop)
    remove(built.index, ["a3"])
    assert built.on_disk("Berth 2 ") and not built.on_disk("Berth 3 ")


def test_random_kills_lose_nothing():
    script = Path(__file__).parents[2] / "benchmarks" / "kills.py"
    run = subprocess.run([sys.executable, script, "--kills", "2"], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr


def test_workers_die_with_their_parent():
    code = (
        "import time; from indexer.building.workers import Workers\n"
        "with Workers(2) as pool:\n"
        "    list(pool.run([lambda: print(flush=True) or time.sleep(600)] * 2, large=True))"
    )
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as parent:
        parent.stdout.read(2)
        assert len(psutil.Process(parent.pid).children()) >= 2
        parent.kill()
        parent.communicate(timeout=60)  # returns when the last process that shares the pipes has gone


@pytest.mark.parametrize("limit", [0, 1500, 3500])
def test_a_full_disk_leaves_the_index_intact(built, limit):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    with pytest.raises(RedletterError, match=r"Cannot write.*File too large"):
        resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limits[1]))
        try:
            built.build()
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert len(built.held()) == 5
    assert built.build().articles == 12


def test_a_second_writer_is_refused(built):
    with writing(built.index):
        for change in (built.build, lambda: remove(built.index, ["a1"])):
            with pytest.raises(RedletterError, match="Another process"):
                change()


@pytest.mark.parametrize("name", ["thesis.txt", "manifest.json", "shards/notes.txt", "work/notes.txt"])
def test_another_folder_is_never_touched(built, name):
    shutil.rmtree(built.index)
    (built.index / name).parent.mkdir(parents=True)
    (built.index / name).write_text("{}")
    before = sorted(built.index.rglob("*"))
    with pytest.raises(RedletterError, match="not a Redletter index"):
        built.build()
    assert sorted(built.index.rglob("*")) == before


def test_check_finds_one_wrong_byte_in_any_file(built):
    stored = [file for file in built.index.rglob("*") if file.is_file() and file.stat().st_size]
    for file in stored:
        content = bytearray(original := file.read_bytes())
        content[len(content) // 2] ^= 1
        file.write_bytes(content)
        with pytest.raises(RedletterError, match="damaged"):
            check(built.index)
        file.write_bytes(original)
    assert len(stored) > 15


@pytest.mark.parametrize("pattern", ["manifest.json", "shards/*/sentences.arrow", "shards/*/lucene/*.doc"])
@pytest.mark.parametrize("harm", [Path.unlink, lambda file: os.truncate(file, 40)], ids=["missing", "cut short"])
def test_a_damaged_index_is_named(built, pattern, harm):
    harm(next(built.index.glob(pattern)))
    for use in (built.build, lambda: Index(built.index)):
        with pytest.raises(RedletterError, match="damaged"):
            use()


def test_a_merge_does_not_hide_damage(built):
    file = next(built.index.glob("shards/*/sentences.arrow"))
    file.write_bytes(file.read_bytes().replace(b"Berth", b"Birth"))
    with pytest.raises(RedletterError, match="damaged"):
        built.build()


def test_a_newer_index_is_named(built):
    file = built.index / manifest.NAME
    file.write_text(json.dumps(json.loads(file.read_text()) | {"format": manifest.FORMAT + 1}))
    for use in (built.build, lambda: Index(built.index)):
        with pytest.raises(RedletterError, match="newer"):
            use()
