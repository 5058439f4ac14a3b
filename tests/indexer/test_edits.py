import pytest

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
