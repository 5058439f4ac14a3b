import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ranking import rowsets
from ranking.candidates import distinct
from ranking.features import Days
from ranking.query import Query, Term, parse
from ranking.request import Request
from ranking.runs import RUNS
from ranking.search import search

ROWS = st.sets(st.integers(0, 319))


def rowset(rows):
    return np.packbits(np.isin(np.arange(384), list(rows)), bitorder="little").view(np.uint64)


@given(ROWS, ROWS, st.lists(st.tuples(st.integers(0, 320), st.integers(0, 320)).map(sorted), min_size=1))
def test_rowsets_act_as_sets(rows, others, spans):
    bits, probes = rowset(rows), np.array(sorted(others), np.int64)
    assert rowsets.size(bits) == len(rows)
    assert rowsets.rows(bits).tolist() == sorted(rows)
    assert rowsets.holds(bits, probes).tolist() == [row in rows for row in probes]
    assert rowsets.rows(rowsets.without(bits, probes)).tolist() == sorted(rows - others)
    starts, ends = np.array(spans).T
    assert rowsets.Spans(starts, ends).count(bits).tolist() == [len(rows & set(range(*span))) for span in spans]
    assert rowsets.ranges(starts, ends - starts).tolist() == [row for span in spans for row in range(*span)]


@given(st.lists(st.integers(-40, 40), min_size=1), st.integers(0, 9))
def test_sums_over_neighbouring_days(numbers, reach):
    days, slots = distinct(np.array(numbers))
    assert days.tolist() == sorted(set(numbers)) and days[slots].tolist() == numbers
    counts = np.bincount(slots).astype(float)
    near = [[numbers.count(other) for other in range(day - reach, day + reach + 1)] for day in days]
    assert Days(days).sum(counts, -reach, reach).tolist() == list(map(sum, near))
    assert Days(days).before(counts).tolist() == [numbers.count(day - 1) for day in days]
    assert Days(days).after(counts).tolist() == [numbers.count(day + 1) for day in days]


@pytest.mark.parametrize(
    ("text", "terms", "excluded"),
    [
        ("Strauss-Kahn trial", [Term("Strauss-Kahn"), Term("trial")], []),
        (
            '“oil  spill” -BP -"gulf coast"',
            [Term("oil spill", quoted=True)],
            [Term("BP"), Term("gulf coast", quoted=True)],
        ),
        ('oil - "spill (AT&T)', [Term("oil"), Term("spill"), Term("AT&T")], []),
        ('"" *:* \0', [], []),
    ],
)
def test_queries_are_repaired(text, terms, excluded):
    assert parse(text) == Query(tuple(terms), tuple(excluded))


WORDS = ["Tunisia", "Ben", "Ali", "the", "mine", "president", "Japan", "2011", '"', "-", "é", "中国", "Mr", "'s"]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=5), max_size=7), st.sampled_from(list(RUNS)))
def test_any_query_gets_a_sound_answer(demo, words, model):
    dates = search(demo, Request(q=" ".join(words) or " ", model=model, explain=True)).dates
    scores = [each.score for each in dates]
    assert scores == sorted(scores, reverse=True) and all(0 <= score < np.inf for score in scores)
    assert len({each.date for each in dates}) == len(dates)
    assert all(each.sentences for each in dates)
