from math import log

import pytest

from ranking import paper
from ranking.request import Request
from ranking.search import search


@pytest.fixture(scope="module")
def port(indexed):
    """Eight sentences. 7 March 2011 was a Monday."""
    return indexed(
        ("2011-03-08", "The port closed on Monday. The port had opened on 3 May 1999. Nobody was hurt."),
        ("2011-03-09", "The port will reopen on Friday. Rain fell on Monday.", {"source": "Daily"}),
        ("2011-03-09", "The port closed on 7 March 2011. The next day the port was searched. Tea is dear."),
    )


def ranked(index, q="port", **parameters):
    return {str(each.date): each for each in search(index, Request(q=q, **parameters)).dates}


@pytest.mark.parametrize(
    ("model", "counts"),
    [  # f(d) and df(d)
        ("dct", {"2011-03-08": (2, 3), "2011-03-09": (3, 5)}),
        ("abs", {"1999-05-03": (1, 1), "2011-03-07": (1, 1)}),
        ("mix", {"1999-05-03": (1, 1), "2011-03-07": (1, 1), "2011-03-08": (1, 2), "2011-03-09": (2, 4)}),
        ("sd", {"1999-05-03": (1, 1), "2011-03-07": (2, 3), "2011-03-11": (1, 1)}),
    ],
)
def test_scores_are_the_papers_formula(port, model, counts):
    found = ranked(port, model=model)
    assert {day: each.score for day, each in found.items()} == pytest.approx(
        {day: f * log(8 / df) for day, (f, df) in counts.items()}
    )
    assert [each.score for each in found.values()] == sorted((each.score for each in found.values()), reverse=True)


def test_ml_is_probability_times_the_tfidf_of_sd(port):
    plain, learned = ranked(port, model="sd"), ranked(port, model="ml")
    assert learned.keys() == plain.keys()
    for day, each in learned.items():
        assert 0 < each.probability < 1
        assert each.score == pytest.approx(each.probability * plain[day].score)


@pytest.mark.parametrize(
    ("parameters", "days"),
    [
        ({"exclude": ["future"]}, {"1999-05-03", "2011-03-07"}),
        ({"from": "2011"}, {"2011-03-07", "2011-03-11"}),
        ({"to": "7 March 2011"}, {"1999-05-03", "2011-03-07"}),
        ({"published_to": "2011-03-08"}, {"1999-05-03", "2011-03-07"}),
        ({"source": "daily"}, {"2011-03-11"}),
        ({"q": "port -rain"}, {"1999-05-03", "2011-03-07"}),
        ({"q": '"port closed"'}, {"2011-03-07"}),
        ({"q": "zebra reopen"}, {"2011-03-11"}),
        ({"q": "zebra"}, set()),
        ({"q": 'AND ( ~ * "'}, set()),
    ],
)
def test_filters(port, parameters, days):
    assert set(ranked(port, model="sd", **parameters)) == days


def test_article_filters_apply_before_the_cut(port, monkeypatch):
    monkeypatch.setattr(paper, "HITS", 1)
    assert set(ranked(port, model="dct", published_to="2011-03-08")) == {"2011-03-08"}
    assert set(ranked(port, model="dct", published_from="2011-03-09")) == {"2011-03-09"}
    assert sum(each.mentions for each in ranked(port, model="dct").values()) == 1


def test_ties_at_the_cut_do_not_depend_on_the_order_of_indexing(indexed, monkeypatch):
    monkeypatch.setattr(paper, "HITS", 4)
    articles = [(f"2011-03-{day:02}", f"The port closed. Berth {day} is quiet.") for day in range(1, 29)]
    forwards, backwards = (set(ranked(indexed(*order), model="dct")) for order in (articles, articles[::-1]))
    assert len(forwards) == 4
    assert forwards == backwards


def test_a_date_that_scores_zero_is_returned(indexed):
    index = indexed(("2011-03-08", "The port closed on Monday."))
    assert ranked(index, model="sd")["2011-03-07"].score == 0
    assert "2011-03-07" in ranked(index)
