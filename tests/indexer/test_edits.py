import pytest

from indexer.build import build
from indexer.readers import Options
from indexer.upkeep import remove

HEADER = "id,date,title,text,status\n"
FIRST, OTHER = "a1,2020-03-04,Fire,Zanzibar burned.,\n", "a2,2020-03-04,Rain,It rained.,\n"


def index_rows(desk, *rows):
    (desk.folder / "a.csv").write_text(HEADER + "".join(rows))
    desk.build()
    return desk.texts()


@pytest.mark.parametrize(
    ("row", "stays"),
    [
        ("a1,2020-03-04,Fire,Zanzibar burned.,retracted\n", False),
        ("a1,2020-03-04,Fire,Zanzibar burned.,unpublished\n", False),
        ("a1,2020-03-04,Retracted,We were wrong.,retracted\n", False),
        ("a1,,,,retracted\n", False),
        ("a1,2020-03-05,Snow,The id is used again.,retracted\n", True),
        ("a1,2020-03-04,Snow,The id is used again.,draft\n", True),
    ],
)
def test_a_row_is_retracted_in_place(desk, row, stays):
    index_rows(desk, FIRST, OTHER)
    assert index_rows(desk, OTHER, row) == ["It rained.", *["Zanzibar burned."] * stays]
    assert desk.on_disk("Zanzibar") == stays


def test_a_files_only_row_is_retracted_and_restored(desk):
    index_rows(desk, FIRST)
    assert index_rows(desk, FIRST.replace(",\n", ",retracted\n")) == []
    assert index_rows(desk, FIRST) == ["Zanzibar burned."]


def briefs(*texts):
    return [f",2020-03-04,Briefs,{text},\n" for text in texts]


@pytest.mark.parametrize(
    ("after", "expected"),
    [
        pytest.param(["B.", "Redacted."], ["B.", "Redacted."], id="edited"),
        pytest.param(["C.", "A.", "B."], ["A.", "B.", "C."], id="added under the same title"),
        pytest.param(["B."], ["A.", "B."], id="left the file"),
    ],
)
def test_titled_rows_without_ids_shift(desk, after, expected):
    index_rows(desk, *briefs("A.", "B."))
    assert index_rows(desk, OTHER, *briefs(*after)) == sorted([*expected, "It rained."])


def test_a_removal_holds_for_an_edit_on_another_row(desk):
    index_rows(desk, *briefs("A."), OTHER)
    remove(desk.index, ["a.csv:2"])
    assert index_rows(desk, OTHER, *briefs("Edited.")) == ["It rained."]


@pytest.mark.parametrize(
    ("day", "title", "both"),
    [
        ("2021-05-04", "Vote", True),
        ("2021-05-04", "Fire", False),
        ("2021-05-04", "", False),
        ("2020-03-09", "Vote", False),
    ],
)
def test_a_live_page_is_used_again(new_desk, day, title, both):
    old = {"url": "https://example.org/live/updates", "date": "2020-03-04", "title": "Fire", "text": "Old."}
    new = old | {"date": day, "title": title, "text": "New."}
    for order in ([old, new], [new, old]):
        desk = new_desk()
        for number, record in enumerate(order):
            desk.build(desk.save(f"{number}.jsonl", record))
        assert desk.texts() == ["New.", *["Old."] * both]


@pytest.mark.parametrize("indexed_between", [True, False])
@pytest.mark.parametrize(
    ("row", "removed", "expected"),
    [
        ("a1,2020-03-04,Fire,A town burned.,\n", False, ["A town burned."]),
        ("a1,2020-03-04,Fire,Zanzibar burned.,withdrawn\n", False, []),
        ("a1,2020-03-04,Fire,Zanzibar burned again.,\n", True, []),
        ("", False, ["Zanzibar burned."]),
    ],
    ids=["edited", "withdrawn", "removed", "left"],
)
def test_a_renamed_file_is_the_same_file(desk, row, removed, expected, indexed_between):
    index_rows(desk, FIRST, OTHER)
    if removed:
        remove(desk.index, ["a1"])
    renamed = (desk.folder / "a.csv").rename(desk.folder / "b.csv")
    if indexed_between:
        assert "duplicate" not in desk.build().skipped
    renamed.write_text(HEADER + row + OTHER)
    desk.build()
    assert desk.texts() == sorted([*expected, "It rained."])


def test_a_copy_is_not_a_move(desk):
    index_rows(desk, FIRST, OTHER)
    (desk.folder / "b.csv").write_text(HEADER + FIRST.replace("Zanzibar", "A town") + OTHER)
    desk.build()
    assert desk.texts() == ["A town burned.", "It rained.", "Zanzibar burned."]


def test_a_later_copy_does_not_redate_a_deleted_files_article(desk):
    index_rows(desk, FIRST)
    (desk.folder / "a.csv").rename(desk.folder / "b.csv").write_text(HEADER + FIRST.replace("03-04", "03-09"))
    desk.build()
    assert [str(article.published) for article in desk.held().values()] == ["2020-03-04"]


def test_a_days_file_is_edited_after_it_was_filed_away(desk):
    index_rows(desk, FIRST)
    filed = (desk.folder / "a.csv").rename(desk.folder / "filed.csv")
    index_rows(desk, OTHER)
    filed.write_text(HEADER + FIRST.replace("Zanzibar", "A town"))
    desk.build()
    assert desk.texts() == ["A town burned.", "It rained."]


@pytest.mark.parametrize("change", [{"date": "2020-03-09"}, {"source": "Wire"}])
def test_rows_without_ids_are_corrected_and_sorted(new_desk, change):
    desk, fresh = new_desk(), new_desk()
    first, second = ({"date": "2002-03-09", "title": text, "text": text} for text in ("A.", "B."))
    desk.build(desk.save("a.jsonl", first, second))
    for each in desk, fresh:
        each.build(each.save("a.jsonl", second, first | change))
    assert desk.held() == fresh.held()


def test_the_right_column_replaces_the_wrong_one(desk):
    for text in "Yesterday's.", "Today's.":
        file = desk.save("today.jsonl", {"date": "2020-03-04", "text": f"{text} In short.", "whole": text})
        desk.build()
    build([file], desk.index, Options(text_column="whole"), workers=1)
    assert desk.texts() == ["Today's.", "Yesterday's. In short."]


def test_a_removal_spares_a_new_article_under_the_same_title(desk):
    index_rows(desk, *briefs("A."), OTHER)
    remove(desk.index, ["a.csv:2"])
    assert index_rows(desk, *briefs("A."), OTHER, *briefs("B.")) == ["B.", "It rained."]


def test_a_removal_spares_a_later_use_of_the_page(desk):
    old = {"id": "a1", "url": "https://example.org/live/updates", "date": "2020-03-04", "title": "Fire", "text": "Old."}
    desk.build(desk.save("a.jsonl", old))
    remove(desk.index, ["a1"])
    later = {"date": "2021-05-04", "title": "Vote", "text": "New."}
    desk.build(desk.save("b.jsonl", old | {"date": "2020-03-05", "text": "Revised."}, old | later))
    assert desk.texts() == ["New."]
