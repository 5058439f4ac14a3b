import pytest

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
