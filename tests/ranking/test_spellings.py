import pytest
from hypothesis import given
from hypothesis import strategies as st

from indexer.lucene import stems
from ranking import rowsets, spellings
from ranking.query import parse
from ranking.request import Request
from ranking.search import search

TEXTS = [
    "A report on AIDS came out on Monday.",
    "Donors sent aid on Monday.",
    "More aid and hearing aids came on Monday.",
    "The navy aided them on Monday.",
    "A no vote won on Monday.",
    "A yes vote won on Monday.",
    "Fans met Will Smith on Monday.",
    "Fans met John Smith on Monday.",
    "OIL SLIPS. The price of oil fell on Monday.",
    "Oil rose on Monday, as oil does.",
    "Some oil leaked on Monday.",
    "Crude oil sank on Monday.",
    "It’s the œuvre of the café in Zürich that AT&T and the U.S. bought on Monday.",
    "Deaths from Aids fell in Großenhain on Monday, at the ﬁnal count.",
]


@pytest.fixture(scope="module")
def index(indexed):
    return indexed(*((f"2011-03-{number + 1:02}", text) for number, text in enumerate(TEXTS)))


def matched(index, query):
    rows = rowsets.rows(spellings.sentences(index, parse(query).terms[0]))
    return sorted({int(id.split("~")[0][1:]) for id in index.field("article_id", index.article_of[rows])})


@pytest.mark.parametrize(
    ("query", "texts"),
    [
        ("AIDS", [0, 13]),
        ("AIDS's", [0, 13]),
        ('"in Grossenhain"', [13]),
        ('"the final count"', [13]),
        ("aids", [0, 1, 2, 3, 13]),
        ("OIL", [8, 9, 10, 11]),
        ("DONORS", [1]),
        ('"no vote"', [4]),
        ('"NO votes"', [4]),
        ('"the vote"', []),
        ('"prices of oil"', [8]),
        ('"price for oil"', []),
        ('"the cafe in zurich"', [12]),
    ],
)
def test_the_text_settles_what_stems_cannot(index, query, texts):
    assert matched(index, query) == texts


@given(st.sampled_from(TEXTS), st.integers(0, 14), st.integers(1, 6))
def test_a_quotation_finds_its_sentence(index, text, start, length):
    phrase = " ".join(text.removeprefix("OIL SLIPS.").split()[start : start + length])
    assert (TEXTS.index(text) in matched(index, f'"{phrase or "the"}"')) == bool(stems(phrase))


@pytest.mark.parametrize(
    ("query", "texts"),
    [("Will Smith", [6]), ('vote -"no vote"', [5]), ("came -AIDS", [2]), (f'"{"the oil " * 60}"', [])],
)
def test_searches_and_exclusions_follow_the_spelling(index, query, texts):
    dates = search(index, Request(q=query)).dates
    shown = {sentence.text for each in dates for sentence in each.sentences}
    assert shown == {TEXTS[number] for number in texts}
