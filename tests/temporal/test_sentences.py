import pytest

from temporal.sentences import MAX_SENTENCE, split


@pytest.mark.parametrize(
    "marked",
    [
        "Mr. Jobs left on Jan. 14. |He came back.",
        "It shut at 5 p.m. Monday. |It shut at 5 p.m. |Nobody came.",
        "CLOSED ON OCT. 14, 2009. |Go away.",
        "The Dow .DJI and Rio ( RIO.AX ) fell. |Gold rose.",
        '"We lost. |It hurt." |He left. |"Why?" he asked.',
        'A stray " mark. |Then more. |And "a quote" too.',
        "A headline\n|The first line is a paragraph. |So it goes.\n|Another",
        "This is wrapped\nat a narrow width, and\nNew York stays in it. |Then it\nends.\n\n|A heading\n\n|More.",
        "He left on April 20 , 2010 .\n|Mr. Strauss - Kahn did n't . ''\n|It -LRB- the U.S. -RRB- fell .",
        "Café 😀 closed. |It reopened.\r\n|Again.",
    ],
)
def test_sentences(marked):
    text = marked.replace("|", "")
    assert [text[start:end] for start, end in split(text)] == [sentence.strip() for sentence in marked.split("|")]


def test_blank_text_has_none():
    assert split(" \n\n\t") == []


@pytest.mark.parametrize("unit", ["word ", "x"])
def test_a_run_with_no_stop_is_cut_and_nothing_is_lost(unit):
    text = unit * 3_000
    pieces = [text[start:end] for start, end in split(text)]
    assert max(map(len, pieces)) <= MAX_SENTENCE
    assert "".join(pieces).replace(" ", "") == text.replace(" ", "")
    assert unit == "x" or {word for piece in pieces for word in piece.split()} == {"word"}
