from datetime import date, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from indexer.readers.days import read_day, read_moment, settle_order
from indexer.readers.limits import Refused

JANUARY_14 = [
    "2011-01-14",
    " 2011-01-14 23:59:59 ",
    "2011-01-14T23:30:00-05:00",
    "2011-01-14T00:30:00+0900",
    "2011-01-14 23:30:00 UTC",
    "2011-01-14 23:30:00 -0500",
    "2011-01-14T23:30:00.123+01:00[Europe/Paris]",
    "2011-01-14+01:00",
    "Jan 14, 2011 5pm Eastern",
    "20110114.0",
    "20110114",
    20110114,
    "20110114T125527Z",
    "20110114233000",
    "2011/1/14",
    "2011. 01. 14.",
    "14.01.2011",
    "1/14/2011 11:30 PM",
    "1/14/11",
    "Fri, 14 Jan 2011 23:30:00 -0500",
    "Fri, 14 Jan 2011 23:30:00 EST",
    "Fri Jan 14 23:30:00 +0000 2011",
    "Fri Jan 14 2011 00:30:00 GMT+0100 (Central European Time)",
    "Friday, January 14th, 2011 at 4:05 p.m. ET",
    "Jan. 14, 2011",
    "14-Jan-11",
    "14JAN2011",
    "2011-jan-14",
    "14 janvier 2011",
    "14. Januar 2011",
    1295000000,
    1295000000000,
    "1295000000.5",
    date(2011, 1, 14),
    datetime(2011, 1, 14, 23, 30),
]


@pytest.mark.parametrize("value", JANUARY_14)
def test_the_day_is_the_one_written(value):
    assert read_day(value) == date(2011, 1, 14)


@pytest.mark.parametrize(
    ("cause", "values"),
    {
        "no date": [None, "", "None", "NaN", "N/A"],
        "ambiguous date": ["01/02/2011", "1.2.11", "14-01-11"],
        "unreadable date": [
            *["2011", "2011-01", "January 2011", "January 14", "14 January 10:30", "Jan 11", "201101", "2011-W02"],
            *["yesterday", "2 days ago", "Friday", "12:30", "2011-02-30", "30 February 2011", "0001-01-01", 0, 40557],
            *["14-15 January 2011", "Week 3 2011", "Friday 14 2011", "2011011412"],
        ],
    }.items(),
)
def test_nothing_is_guessed(cause, values):
    for value in values:
        with pytest.raises(Refused) as refusal:
            read_day(value)
        assert refusal.value.cause == cause, value


@pytest.mark.parametrize(
    ("column", "order"),
    [
        (["01/02/2011", "13/02/2011"], "dmy"),
        (["01/02/2011", "", "2011-03-04", "junk", "02/13/2011"], "mdy"),
        (["01/02/2011", "03/04/2011"], None),
        (["13/02/2011", "02/13/2011"], None),
        (["11-01-14", "99-01-14"], "ymd"),
    ],
)
def test_a_column_settles_its_order(column, order):
    assert settle_order(column) == order


def test_a_date_against_the_given_order_is_refused():
    with pytest.raises(Refused, match="not in mdy order"):
        read_day("13/02/2011", "mdy")


def test_moments_compare_across_zones():
    assert read_moment("Fri, 14 Jan 2011 7:30 pm -0500").seconds == read_moment("2011-01-15T00:30:00Z").seconds


@given(
    st.dates(date(1900, 1, 1), date(2099, 12, 31)), st.sampled_from(["%d %B %Y", "%b %d, %Y", "%Y %b %d", "%d/%m/%Y"])
)
def test_any_day_survives_its_spelling(day, form):
    assert read_day(day.strftime(form), "dmy") == day
