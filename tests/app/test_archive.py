import datetime
import shutil
import subprocess
import sys

import pandas
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import redletter

QUERY = "Tunisian revolution"
FLIGHT = datetime.date(2011, 1, 14)


def days(timeline):
    return [entry.date for entry in timeline.dates]


def test_importing_loads_nothing_and_no_name_needs_a_module_called_app(index):
    script = f"""
import sys
sys.modules["app"] = None
import redletter
assert not {{"numpy", "pydantic"}} & set(sys.modules)
assert redletter.Archive({str(index)!r}).search("Ben Ali").export("html")
assert not {{"spacy", "fastapi"}} & set(sys.modules)
for name in redletter.__all__:
    getattr(redletter, name)
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_rows_make_a_data_frame(archive):
    timeline = archive.search(QUERY, from_=2011, to="Feb 2011", limit=5)
    frame = pandas.DataFrame(timeline.rows())
    assert list(frame["date"]) == days(timeline)
    assert FLIGHT in days(timeline)
    assert frame["score"].is_monotonic_decreasing
    assert list(frame["text"]) == [entry.sentences[0].text for entry in timeline.dates]


@pytest.mark.parametrize(
    ("parameters", "named"),
    [
        ({"limit": 0}, "limit"),
        ({"to": "soon"}, "to"),
        ({"lmit": 3}, "lmit"),
        ({"choose": ["2011-13-01:1:a"]}, "choose"),
    ],
)
def test_a_bad_parameter_is_one_line_that_names_it(archive, parameters, named):
    with pytest.raises(redletter.RedletterError, match=rf"^{named}: [^\n]+$"):
        archive.search(QUERY, **parameters)


@settings(max_examples=25)
@given(st.sets(st.integers(0, 29), max_size=5), st.sets(st.integers(0, 29), max_size=5), st.integers(1, 12))
def test_edits_change_which_dates_are_shown_and_no_score(archive, pins, drops, limit):
    everything = archive.search(QUERY, limit=5000, sentences=0).dates
    pin, drop = ([everything[rank].date for rank in ranks] for ranks in (pins, drops))
    edited = archive.search(QUERY, limit=limit, sentences=0, pin=pin, drop=drop).dates
    ranks = [everything.index(entry) for entry in edited]
    assert ranks == sorted(ranks)
    assert pins - drops <= set(ranks)
    assert len(ranks) == max(limit, len(pins - drops))
    unpinned = [rank for rank in ranks if rank not in pins]
    assert unpinned == [rank for rank in range(len(everything)) if rank not in pins | drops][: len(unpinned)]


def test_any_sentence_of_the_evidence_can_be_chosen(archive):
    for sentence in archive.evidence(QUERY, FLIGHT, limit=100).sentences:
        choice = f"{FLIGHT}:{sentence.position}:{sentence.article_id}"
        (entry,) = archive.search(QUERY, limit=1, pin=[FLIGHT], choose=[choice]).dates
        assert (entry.sentences[0].text, entry.sentences[0].article_id) == (sentence.text, sentence.article_id)
        assert entry.sentences[0].date_span == sentence.date_span or sentence.date_span is None
        assert len({(each.article_id, each.position) for each in entry.sentences}) == 3


@pytest.mark.parametrize("choice", ["1:gone", "999:linked"])
def test_a_choice_that_no_longer_exists_is_void(archive, choice):
    assert archive.search(QUERY, choose=[f"{FLIGHT}:{choice}"]) == archive.search(QUERY)


def test_highlights_are_the_forms_of_the_query_words(archive):
    timeline = archive.search("the Zorblat factory reopening -Fukushima", from_="2012-04", highlight=True)
    assert set(timeline.highlights) - {"reopens"} == {"Zorblat", "factories", "reopened"}


def test_pages_of_evidence_add_up_and_lie_in_their_articles(archive):
    whole = archive.evidence(QUERY, FLIGHT, limit=100)
    pages = [archive.evidence(QUERY, FLIGHT, offset=offset, limit=4) for offset in range(0, whole.total, 4)]
    assert len(pages) > 1
    assert [sentence for page in pages for sentence in page.sentences] == whole.sentences
    for sentence in whole.sentences:
        article = archive.article(sentence.article_id)
        assert [article.title, *(article.text[a:b] for a, b in article.sentences)][sentence.position] == sentence.text


@pytest.mark.parametrize(
    ("parameters", "expected"),
    [
        ({"by": "day"}, ["2012-03-06", "2012-04-03"]),
        ({"by": "week"}, ["2012-03-05", "2012-04-02"]),
        ({"by": "month"}, ["2012-03-01", "2012-04-01"]),
        ({"to": "2012-03-06"}, ["2012-03-06"]),
        ({"source": "example wire"}, ["2012-04-03"]),
        ({"from_": 2013, "by": "week"}, []),
    ],
)
def test_coverage(archive, parameters, expected):
    coverage = archive.coverage("Zorblat", **parameters)
    assert [(str(period.start), period.articles) for period in coverage.periods] == [(day, 1) for day in expected]


def test_statistics_suggest_searches_that_have_answers(archive):
    statistics = archive.statistics()
    assert statistics.articles == sum(statistics.sources.values())
    assert statistics.first_published == datetime.date(2010, 8, 6)
    assert any("Fukushima" in query for query in statistics.suggestions)
    assert all(archive.search(query).dates for query in statistics.suggestions)


def test_the_next_call_sees_an_update_and_a_lost_index_leaves_the_last_good_one(own_index, add, caplog):
    archive = redletter.Archive(own_index)
    before = archive.statistics().articles
    add(own_index, [{"date": "2013-05-02", "text": "Quuxville was flooded on 1 May 2013."}])
    assert archive.statistics().articles == before + 1
    shutil.rmtree(own_index)
    assert datetime.date(2013, 5, 1) in days(archive.search("Quuxville"))
    assert "no index" in caplog.text
