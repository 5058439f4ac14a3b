from datetime import date, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ranking.periods import first_day, last_day


@pytest.mark.parametrize(
    ("value", "first", "last"),
    [
        (2010, "2010-01-01", "2010-12-31"),
        (" 2010 ", "2010-01-01", "2010-12-31"),
        ("2011-03", "2011-03-01", "2011-03-31"),
        ("2012-02", "2012-02-01", "2012-02-29"),
        ("March 2011", "2011-03-01", "2011-03-31"),
        ("03/2011", "2011-03-01", "2011-03-31"),
    ],
)
def test_a_year_or_month_has_two_ends(value, first, last):
    assert (str(first_day(value)), str(last_day(value))) == (first, last)


@pytest.mark.parametrize(
    "value",
    [
        "2011-01-14",
        "2011/1/14",
        "20110114",
        "2011-01-14T23:30:00-05:00",
        "14 Jan 2011",
        "Friday, January 14th, 2011",
        "14/01/2011",
        "01/14/2011",
        date(2011, 1, 14),
        datetime(2011, 1, 14, 23, 30),
    ],
)
def test_a_day_is_both_ends(value):
    assert first_day(value) == last_day(value) == date(2011, 1, 14)


@pytest.mark.parametrize("value", [None, "", "  "])
def test_nothing_is_no_limit(value):
    assert first_day(value) is last_day(value) is None


def test_now_is_today():
    assert date.today() <= last_day("Now") <= date.today()


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("01/02/2011", "ambiguous: write 2011-01-02 or 2011-02-01"),
        ("March 11", "no four-digit year"),
        ("yesterday", "no four-digit year"),
        ("2011-02-30", "not in the calendar"),
        ("2011-13", "not in the calendar"),
        ("2011-01-00", "not in the calendar"),
        ("31 Feb 2011", "not a date"),
        ("2010-2011", "not a date"),
        ("Q2 2011", "not a date"),
        ("2011-W02", "not a date"),
        ("14 janvier 2011", "not a date"),
        (2011.5, "a float is not a date"),
        ("2011 " * 20, "at most 60 characters"),
    ],
)
def test_a_refusal_says_why(value, cause):
    with pytest.raises(ValueError, match=cause):
        first_day(value)


@settings(max_examples=40)
@given(st.dates(date(1500, 1, 1)), st.sampled_from(["%Y-%m-%d", "%d %b %Y", "%B %d, %Y", "%Y %b %d"]))
def test_a_written_day_reads_back(day, form):
    assert first_day(day.strftime(form)) == day
