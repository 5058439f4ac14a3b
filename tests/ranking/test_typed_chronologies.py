"""Text files and tables as people type them."""

import pytest

from indexer.errors import RedletterError
from ranking.evaluation.chronologies import read_chronologies


@pytest.fixture
def events(tmp_path):
    def save_and_read(name, lines):
        (tmp_path / name).write_text(lines.replace("|", "\n"))
        [chronology] = read_chronologies(tmp_path / name)
        return {str(day): sentences for day, sentences in chronology.events.items()}

    return save_and_read


@pytest.mark.parametrize(
    "opening", ["2010-08-22 ", "2010-08-22: ", "22/08/2010 - ", "22-23 August 2010|", "Aug. 22, 2010: "]
)
def test_ways_to_open_a_day(events, opening, caplog):
    assert events("a.txt", f"2010-08-05|It falls.|{opening}A note.") == {
        "2010-08-05": ["It falls."],
        "2010-08-22": ["A note."],
    }
    assert not caplog.text


@pytest.mark.parametrize(
    ("lines", "kept", "warning"),
    [
        ("September 2010|Drilling.", [], "a.txt:2: left out"),
        ("22 August: A note.", ["22 August: A note."], "a.txt:2: '22 August: A note.' is not read"),
        ("2010-08-22 was calm.|----|2010-10-13|----", ["2010-08-22 was calm."], "a.txt:2: '2010-08-22 was"),
    ],
)
def test_a_line_that_may_be_a_date_is_reported(events, lines, kept, warning, caplog):
    assert events("a.txt", f"2010-08-05|{lines}")["2010-08-05"] == kept
    assert warning in caplog.text


@pytest.mark.parametrize(
    ("lines", "days"),
    [
        ("Published,Date of event,Text|2010-08-07,2010-08-05,a", "2010-08-05"),
        ("Date,Event date,Text|2010-08-07,2010-08-05,a", "2010-08-05"),
        ("Start,End,Event|2010-08-05,2010-08-06,a", "2010-08-05"),
        ("Published,Text|2010-08-05,a", "2010-08-05"),
        ("2010-08-05,2010-08-22,2010-10-13,", "2010-08-05 2010-08-22 2010-10-13"),
    ],
)
def test_which_cells_are_the_dates(events, lines, days):
    assert list(events("a.csv", lines)) == days.split()


def test_rows_above_a_header_are_reported(events, caplog):
    assert list(events("a.csv", "2010-08-05,a|date,text|2010-08-22,b")) == ["2010-08-22"]
    assert "a.csv:2: left out the lines above" in caplog.text


@pytest.mark.parametrize(
    ("name", "lines", "message"),
    [
        ("a.txt", "5 August 2010|a|14 Ocotber 2010|b", "a.txt:3: unreadable date"),
        ("a.csv", "Published,Happened,Text|2010-08-07,2010-08-05,a", "a.csv:2: several columns hold dates"),
        ("a.csv", "2010-08-05,2010-08-06|2010-08-22,2010-08-23", "a.csv:1: several columns hold dates"),
    ],
)
def test_refusals(events, name, lines, message):
    with pytest.raises(RedletterError, match=message):
        events(name, lines)
