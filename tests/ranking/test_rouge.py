from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ranking.evaluation.rouge import alignment_rouge, sentences_per_day

REFERENCE = {
    date(2010, 8, 5): ["The San Jose mine collapses , trapping 33 miners .", "Rescuers start searching the mine ."],
    date(2010, 8, 22): ["A drill reaches the miners' shelter; the first note says all 33 are well."],
    date(2010, 10, 13): ["All 33 miners are rescued in a 22-hour operation ."],
}
TIMELINE = {
    date(2010, 8, 5): ["Miners were trapped when the mine collapsed , Reuters news said on Aug 5 ."],
    date(2010, 8, 13): ["A drill reaches the miners' shelter; the first note says little."],
    date(2010, 8, 23): ["Drills reached the shelter .", "Miners asked for food , and more food ."],
    date(2010, 10, 12): ["The operation to rescue the 33 miners starts ."],
}


@pytest.mark.parametrize(("n", "expected"), [(1, (0.3739130, 0.275)), (2, (0.1315789, 0.0952381))])
def test_the_scores_are_those_that_tilse_gives(n, expected):
    assert alignment_rouge(TIMELINE, REFERENCE, n) == pytest.approx(expected)


@pytest.mark.parametrize("days", [0, 1, 9])
def test_the_right_words_on_the_wrong_day_are_discounted(days):
    late = {day + timedelta(days): sentences for day, sentences in REFERENCE.items()}
    assert alignment_rouge(late, REFERENCE, 2) == pytest.approx((1 / (1 + days),) * 2)


@pytest.mark.parametrize("empty", [{}, {date(2010, 8, 5): []}, {date(2010, 8, 5): ["It is what it is ."]}])
def test_no_words_score_zero(empty):
    assert alignment_rouge(empty, REFERENCE, 1) == alignment_rouge(REFERENCE, empty, 1) == (0, 0)


def test_sentences_per_day_is_the_rounded_mean():
    assert sentences_per_day(REFERENCE) == 1
    assert sentences_per_day({day: sentences * 2 for day, sentences in REFERENCE.items()}) == 3


sentences = st.lists(st.sampled_from(["mine", "miners", "the", "drill", "."]), max_size=6).map(" ".join)
timelines = st.dictionaries(st.dates(date(2010, 8, 1), date(2010, 8, 9)), st.lists(sentences, max_size=2), max_size=4)


@given(timelines, timelines, st.sampled_from([1, 2]))
def test_swapping_the_timelines_swaps_precision_and_recall(ours, theirs, n):
    precision, recall = alignment_rouge(ours, theirs, n)
    assert 0 <= precision <= 1
    assert alignment_rouge(theirs, ours, n) == pytest.approx((recall, precision))
