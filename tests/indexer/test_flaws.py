from datetime import date

import pyarrow as pa
import pytest

from indexer.analysis import analyse
from indexer.flaws import Flaw, flaws, is_limit
from indexer.records import Article


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("Dockers walked out at the port of Hull on March 3, 2011.", 0),
        ("The strike at the docks began March 3, 2011.", 0),
        ("He left on Monday.", Flaw.DANGLING),
        ("The union, founded on May 3, elected him on Monday.", Flaw.DANGLING),
        ("The union that Ruiz founded elected him on Monday.", 0),
        ("Dockers tell us that we lost.", Flaw.QUOTATION),
        ("Dockers walk out", Flaw.FRAGMENT),
        ("Photograph: the docks.", Flaw.DEBRIS),
        ("Cranes stand idle in this file photo.", Flaw.DEBRIS),
        ("Dockers march in Hull, England, March 3, 2011.", Flaw.DEBRIS),
        ("Dockers march near New Holland , March 3 2011 .", Flaw.DEBRIS),
    ],
)
def test_a_sentence_has_its_flaws(sentence, expected):
    assert flaws(pa.array([sentence]))[0] == expected


@pytest.mark.parametrize(
    ("before", "expected"), [("The port shut on ", False), ("The port is shut until ", True), ("Idle since ", True)]
)
def test_a_date_that_bounds_a_period_is_a_limit(before, expected):
    assert is_limit(before + "Monday.", len(before)) == expected


def test_a_day_counted_back_within_a_sentence_is_a_limit():
    text = "The dam burst on Monday, having cracked three days earlier. The next day it fell."
    tables = analyse([Article(id="dam", text=text, published=date(2011, 3, 9))], ["dam"])
    assert tables.mentions["limit"].to_pylist() == [0, 1, 0]
