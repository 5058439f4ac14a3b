import subprocess
import sys
from dataclasses import replace
from itertools import permutations

import pytest

from indexer import analysis, manifest, readers
from indexer.building import reading
from indexer.building.workers import Workers
from indexer.errors import RedletterError
from indexer.readers import Options

URL = "https://example.org/2020/harbour-strike"


def article(text, day=4, **fields):
    return {"id": "x", "date": f"2020-03-{day:02}", "text": text} | fields


def test_bad_records_are_reported_and_the_rest_indexed(desk, story):
    file = desk.save("a.jsonl", story(1), {"text": "No date."}, story(2), story(2, id="again", date="2021-01-01"))
    summary = desk.build()
    assert (summary.added, summary.articles, summary.skipped) == (2, 2, {"no date": 1, "duplicate": 1})
    undated, copy = desk.report()
    assert undated["place"].startswith(str(file)) and undated["place"].endswith("2")
    assert copy["detail"].startswith("again~") and " is a copy of a2~" in copy["detail"]
    desk.save("b.jsonl", story(3))
    assert desk.build().skipped == {}
    assert desk.report() == [undated, copy]


def test_strict_fails_and_changes_nothing(desk, story):
    desk.save("a.jsonl", story(1))
    desk.build(strict=True)
    desk.save("b.jsonl", story(2), {"text": "No date."})
    with pytest.raises(RedletterError, match=r"strict.*b\.jsonl.*no date"):
        desk.build(strict=True)
    assert len(desk.held()) == 1
    desk.build()
    with pytest.raises(RedletterError, match="no date"):
        desk.build(strict=True)


def test_no_input_is_an_error(desk):
    with pytest.raises(RedletterError, match="no files"):
        desk.build()
    assert not desk.index.exists()
    desk.save("a.jsonl", {"text": "No date.", "date": ""})
    with pytest.raises(RedletterError, match=r"No article could be read.*no date"):
        desk.build()
    with pytest.raises(RedletterError, match="no index"):
        manifest.read(desk.index)


@pytest.mark.parametrize(
    ("records", "expected"),
    [
        pytest.param([article("Same.", 6), article("Same.", 4), article(" Same.\n", 5)], [("Same.", 4)], id="copies"),
        pytest.param([article("Same.", source="A"), article("Same.", source="B")], [("Same.", 4)] * 2, id="sources"),
        pytest.param([article("One."), article("Two.")], [("One.", 4), ("Two.", 4)], id="a shared id"),
        pytest.param([article("Old.", 4, url=URL), article("New.", 5, url=URL)], [("New.", 5)], id="revision"),
        pytest.param([article("Same.", 4, url=URL), article("Same.", 5, url=URL)], [("Same.", 4)], id="reissue"),
        pytest.param([article("A.", url=URL), article("B.", url=URL)], [("A.", 4), ("B.", 4)], id="neither later"),
        pytest.param(
            [article("Old.", 4, url=URL), article("Old.", 6), article("New.", 5, url=URL)],
            [("New.", 5), ("Old.", 6)],
            id="a copy outlives its revised twin",
        ),
        pytest.param(
            [
                article("Old.", 4, url=URL, title="Fire"),
                article("New.", 5, url=URL, title="Fire is out"),
                article("Other.", url=URL, title="Vote", date="2021-05-06"),
            ],
            [("New.", 5), ("Other.", 6)],
            id="a revised page is used again",
        ),
        pytest.param([article("Wrong.", url=URL), article("", 5, url=URL, status="canceled")], [], id="cancellation"),
        pytest.param(
            [article("Right.", 6, url=URL), article("", 5, url=URL, status="canceled")],
            [("Right.", 6)],
            id="issued after a cancellation",
        ),
    ],
)
def test_the_order_of_arrival_does_not_matter(new_desk, records, expected):
    results = []
    for order in permutations(records):
        desk = new_desk()
        for number, record in enumerate(order):
            desk.build(desk.save(f"{number}.jsonl", record))
        results.append(desk.held())
    assert all(result == results[0] for result in results)
    assert sorted((each.text, each.published.day) for each in results[0].values()) == expected


@pytest.mark.parametrize(
    ("after", "expected"),
    [
        pytest.param({"text": "Edited."}, [("Edited.", 4)], id="text edited"),
        pytest.param({"date": "2020-03-09"}, [("First.", 9)], id="date corrected"),
        pytest.param({"id": "y"}, [("First.", 4)], id="renumbered"),
        pytest.param({"id": "y", "date": "2020-03-09"}, [("First.", 4)], id="a later copy"),
        pytest.param({"text": "Other.", "title": "Other"}, [("First.", 4), ("Other.", 4)], id="id used again"),
        pytest.param({"text": "Other.", "date": "2020-03-05"}, [("First.", 4), ("Other.", 5)], id="next day's file"),
    ],
)
def test_a_file_is_overwritten(desk, after, expected):
    desk.save("a.jsonl", article("First.", title="Title"))
    desk.build()
    desk.save("a.jsonl", article("First.", title="Title") | after)
    desk.build()
    assert sorted((each.text, each.published.day) for each in desk.held().values()) == expected


def test_a_text_is_not_lost_with_the_file_of_its_next_copy(desk):
    desk.save("a.jsonl", article("Old.", 4, url=URL))
    gone = desk.save("b.jsonl", article("Old.", 6))
    desk.build()
    gone.unlink()
    desk.save("c.jsonl", article("New.", 5, url=URL))
    desk.build()
    assert desk.texts() == ["New.", "Old."]


def test_only_what_changed_is_read_and_analysed(desk, story, monkeypatch):
    desk.save("a.jsonl", story(1))
    desk.save("b.jsonl", story(2))
    desk.build()
    read, analysed, real_read, real_analyse = [], [], readers.read, analysis.analyse
    monkeypatch.setattr(readers, "read", lambda file, *rest: read.append(file.name) or real_read(file, *rest))
    monkeypatch.setattr(analysis, "analyse", lambda some, ids: analysed.extend(some) or real_analyse(some, ids))
    before = (desk.index / manifest.NAME).stat()
    assert (desk.build().unchanged_files, read) == (2, [])
    assert (desk.index / manifest.NAME).stat().st_ino == before.st_ino
    desk.save("b.jsonl", story(2), story(3))
    assert (desk.build().added, read, [each.id for each in analysed]) == (1, ["b.jsonl"], ["a3"])


def test_other_options_read_a_file_again(desk):
    desk.save("a.jsonl", article("First."))
    desk.build()
    (before,) = desk.held().values()
    desk.build(options=Options(source="Gazette"))
    assert list(desk.held().values()) == [replace(before, source="Gazette")]


def test_a_new_analysis_works_from_the_stored_text(desk, story, monkeypatch):
    gone = desk.save("a.jsonl", *map(story, range(5)))
    desk.build()
    before = desk.held()
    gone.unlink()
    desk.save("b.jsonl", story(0))
    monkeypatch.setattr(analysis, "VERSION", "next")
    summary = desk.build()
    assert (summary.reanalysed, summary.added, desk.held()) == (5, 0, before)
    assert {shard.analysis for shard in manifest.read(desk.index).shards} == {"next"}


def test_an_article_that_breaks_the_analysis_is_reported_and_tried_again(desk, story, monkeypatch):
    analyse = analysis.analyse
    desk.save("a.jsonl", *map(story, range(5)))
    with monkeypatch.context() as patch:
        patch.setattr(analysis, "analyse", lambda some, ids: [1 / (a.id != "a3") for a in some] and analyse(some, ids))
        assert [desk.build().skipped for _ in range(2)] == [{"analysis failed": 1}] * 2
        with pytest.raises(RedletterError, match=r"a3~.*ZeroDivisionError"):
            desk.build(strict=True)
    assert (len(desk.held()), len(desk.report())) == (4, 1)
    assert (desk.build().articles, desk.report()) == (5, [])


def test_analysing_while_reading_gives_the_same_index(new_desk, story, monkeypatch):
    early, plain, stages = new_desk(), new_desk(), []
    for desk in (early, plain):
        desk.save("a.jsonl", *map(story, range(20)), story(3, id="earlier", date="2020-03-01"))
    plain.build()

    def run(_, tasks, *, large, spare=lambda: None):
        return [task() for task in tasks] + [task() for task in iter(spare, None)]

    monkeypatch.setattr(Workers, "run", run)
    monkeypatch.setattr(reading, "BATCH_SIZE", 1000)
    early.build(progress=lambda *stage: stages.append(stage))
    assert all(total == 1 for stage, _, total in stages if stage == "Analysing")  # at most the earlier copy was left
    assert (early.held(), early.timelines()) == (plain.held(), plain.timelines())


def test_the_index_may_lie_inside_the_archive(desk, story):
    desk.index = desk.folder / "index"
    desk.save("a.jsonl", story(1))
    assert [desk.build().files for _ in range(2)] == [1, 1]


def test_a_script_needs_no_main_guard_for_workers(new_desk, story, tmp_path):
    pooled, local = new_desk(), new_desk()
    for desk in (pooled, local):
        desk.save("a.jsonl", *map(story, range(200)), story(3, id="early", date="2020-03-01"))
    script = tmp_path / "script.py"
    script.write_text(
        "import multiprocessing, sys\nfrom pathlib import Path\n"
        "from indexer.build import build\nfrom indexer.building import update\n"
        "update.LARGE_READING, seen = 0, set()\n"
        "note = lambda *_: seen.update(multiprocessing.active_children())\n"
        "build([Path(sys.argv[1])], Path(sys.argv[2]), workers=2, progress=note)\nprint(len(seen))\n"
    )
    run = subprocess.run([sys.executable, script, pooled.folder, pooled.index], capture_output=True, text=True)
    assert (run.stdout, run.stderr) == ("2\n", "")
    local.build()
    assert (pooled.held(), pooled.timelines()) == (local.held(), local.timelines())
