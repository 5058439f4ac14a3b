import json
import subprocess
import sys

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from app.cli import main
from indexer import manifest
from indexer.building import planning
from indexer.errors import RedletterError
from indexer.upkeep import compact, remove, undo

URL = "https://example.org/2020/harbour-strike"


def test_a_removal_erases_and_holds_until_undone(desk, story):
    secret = story(1, text="Quillfeather left the port.", title="Zymurgy", url=URL, date="2020-03-10")
    desk.save("a.jsonl", story(0), secret)
    desk.save("older.jsonl", story(1, id="old", text="Quillfeather is in port.", url=URL))
    desk.save("copy.jsonl", secret | {"id": "copy", "url": None, "date": "2020-03-20"})
    desk.build()
    before = desk.held()
    assert desk.on_disk("Quillfeather")
    (removed,) = remove(desk.index, ["a1"])
    assert not any(map(desk.on_disk, ["Quillfeather", "quillfeath", "Zymurgy"]))
    assert remove(desk.index, [removed]) == [removed]
    for file in desk.folder.iterdir():
        file.touch()
    assert desk.build().skipped == {"removed": 3}
    assert len(desk.held()) == 1 and not desk.on_disk("Quillfeather")
    assert undo(desk.index, [removed]) == [removed]
    desk.build()
    assert desk.held() == before


@pytest.mark.parametrize(("name", "change"), [("a.jsonl", {"url": None}), ("b.jsonl", {"date": "2020-04-01"})])
def test_a_removal_bars_edits_and_later_revisions(desk, story, name, change):
    desk.save("a.jsonl", story(1, url=URL))
    desk.build()
    remove(desk.index, ["a1"])
    desk.save(name, story(1, url=URL, text="Reworded.") | change)
    desk.build()
    assert desk.held() == {}
    undo(desk.index, ["a1"])
    desk.build()
    assert desk.texts() == ["Reworded."]


def test_a_cancellation_can_be_undone(desk, story):
    desk.save("a.jsonl", story(1, url=URL))
    notice = desk.save("b.jsonl", story(1, url=URL, status="canceled", date="2020-04-01"))
    assert desk.build().articles == 0
    undo(desk.index, ["a1"])
    notice.touch()
    assert desk.build().articles == 1


def test_an_id_must_name_one_article(desk, story):
    desk.save("a.jsonl", story(1), story(1, text="Another."), story(2))
    desk.build()
    first, second, third = sorted(desk.held())
    for ids, message in [(["a2", "a1"], "2 articles have the id"), (["a2", "a9"], "No article has the id 'a9'")]:
        with pytest.raises(RedletterError, match=message):
            remove(desk.index, ids)
    with pytest.raises(RedletterError, match="No removed or cancelled"):
        undo(desk.index, ["a2"])
    remove(desk.index, [first])
    assert sorted(desk.held()) == [second, third]


def test_appends_are_merged_in_tiers(desk, story, monkeypatch):
    monkeypatch.setattr(planning, "SMALLEST", 0)
    counts = []
    for number in range(40):
        desk.build(desk.save(f"{number}.jsonl", story(number)))
        counts.append(len(manifest.read(desk.index).shards))
    assert 2 < max(counts) <= 5
    before = desk.timelines()
    assert compact(desk.index) == (counts[-1], 1)
    assert desk.timelines() == before


_records = st.tuples(st.integers(0, 11), st.integers(1, 6), st.sampled_from([None, None, 1, 2]), st.booleans())


@settings(max_examples=15)
@given(st.lists(st.lists(_records, min_size=1, max_size=6), min_size=2, max_size=5), st.randoms())
def test_any_history_ranks_as_a_fresh_build(new_desk, story, files, chance):
    def record(number, day, url, flag):
        fields = {"status": "canceled"} if url == 2 and flag else {"source": "Other Wire"} if flag else {}
        return story(number, date=f"2020-03-1{day}", url=url and f"{URL}-{url}", **fields)

    grown, fresh = new_desk(), new_desk()
    saved = [grown.save(f"{number}.jsonl", *(record(*each) for each in file)) for number, file in enumerate(files)]
    saved.append(grown.save("steady.jsonl", *map(story, range(20, 30))))
    chance.shuffle(saved)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(planning, "SMALLEST", 0)
        patch.setattr(planning, "LARGEST", 2000)
        for file in saved:
            grown.build(file)
            if chance.random() < 0.3:
                compact(grown.index)
            if chance.random() < 0.3 and grown.held():
                undo(grown.index, remove(grown.index, [chance.choice(sorted(grown.held()))]))
        grown.build()
        remove(grown.index, ["a25"])
    grown.save("steady.jsonl", *(story(number) for number in range(20, 30) if number != 25))
    fresh.build(grown.folder)
    assert grown.held() == fresh.held()
    assert grown.timelines() == fresh.timelines()


def test_the_commands(desk, story):
    def run(*arguments):
        result = CliRunner().invoke(main, [*map(str, arguments), "--index", str(desk.index)])
        assert result.exit_code == 0, result.output
        return result.output

    desk.save("a.jsonl", story(1), story(2), {"text": "No date."})
    assert "Added 2 articles" in (printed := run("index", desk.folder)) and "1 no date" in printed
    assert "Removed a1~" in run("remove", "a1")
    assert json.loads(run("info", "--format", "json"))["sources"] == {"Harbour Wire": 1}
    assert "Allowed a1~" in run("remove", "--undo", "a1")
    assert "holds 2 articles" in run("index", desk.folder)
    assert "already compact" in run("compact")
    assert "2020-03-05 to 2020-03-06" in run("info", "--check")


def test_upkeep_does_not_load_spacy():
    code = "import sys, indexer.inventory, indexer.upkeep; sys.exit('spacy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def rows(*texts):
    return [{"date": "2020-03-04", "text": text} for text in texts]


@pytest.mark.parametrize(
    ("after", "expected"),
    [
        (["X.", "Y."], ["A.", "B.", "C.", "X.", "Y."]),
        (["A.", "C."], ["A.", "B.", "C."]),
        (["A.", "B, edited.", "C."], ["A.", "B, edited.", "C."]),
    ],
    ids=["overwritten", "row deleted", "edited"],
)
def test_a_row_number_alone_replaces_nothing(desk, after, expected):
    desk.save("today.jsonl", *rows("A.", "B.", "C."))
    desk.build()
    desk.save("today.jsonl", *rows(*after))
    desk.build()
    assert desk.texts() == expected


def test_a_removal_spares_the_article_that_moves_up_a_row(desk):
    desk.save("a.jsonl", *rows("A.", "B."))
    desk.build()
    remove(desk.index, ["a.jsonl:1"])
    desk.save("a.jsonl", *rows("B.", "A."))
    desk.build()
    assert desk.texts() == ["B."]


def test_nor_does_an_items_number_inside_a_wrapper(desk):
    for texts in (["A.", "B."], ["X.", "Y."]):
        desk.save("today.json", {"results": rows(*texts)})
        desk.build()
    assert desk.texts() == ["A.", "B.", "X.", "Y."]


def test_removing_one_use_of_a_live_page_spares_the_other(desk, story):
    url = "https://example.org/live/updates"
    desk.save("a.jsonl", story(1, url=url), story(2, url=url, date="2021-05-04"))
    desk.build()
    remove(desk.index, ["a2"])
    assert desk.texts() == [story(1)["text"]]
