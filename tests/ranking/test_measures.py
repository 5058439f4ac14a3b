from datetime import date, timedelta

import numpy as np
import pytest
import pytrec_eval
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from indexer.errors import RedletterError
from ranking.evaluation.measures import average_precision, date_f1, f1, precision_at
from ranking.evaluation.significance import confidence_interval, mark, paired_p_value
from ranking.evaluation.trec import write_qrels, write_run

DAYS = [date(2011, 1, 1) + timedelta(n) for n in range(30)]


@given(st.lists(st.sampled_from(DAYS), min_size=1, unique=True), st.sets(st.sampled_from(DAYS), min_size=1))
def test_trec_eval_reads_our_files_and_agrees(tmp_path_factory, ranked, reference):
    folder = tmp_path_factory.getbasetemp() / "trec"
    write_run(folder / "run", "sd all", {"t17/BP oil": ranked})
    write_qrels(folder / "qrels", {"t17/BP oil": reference})
    with (folder / "run").open() as run, (folder / "qrels").open() as qrels:
        evaluator = pytrec_eval.RelevanceEvaluator(pytrec_eval.parse_qrel(qrels), {"map", "P_10", "Rprec"})
        expected = evaluator.evaluate(pytrec_eval.parse_run(run))["t17/BP%20oil"]
    assert average_precision(ranked, reference) == pytest.approx(expected["map"])
    assert precision_at(10, ranked, reference) == pytest.approx(expected["P_10"])
    recall = expected["Rprec"]
    precision = recall * len(reference) / min(len(ranked), len(reference))
    assert date_f1(ranked, reference) == pytest.approx(f1(precision, recall))


def test_an_empty_ranking_scores_zero():
    assert average_precision([], set(DAYS)) == precision_at(10, [], set(DAYS)) == date_f1([], set(DAYS)) == 0


def test_a_date_cannot_score_twice():
    with pytest.raises(ValueError, match="twice"):
        average_precision([DAYS[0], DAYS[0]], {DAYS[0]})


def test_an_unwritable_run_is_one_line(tmp_path):
    with pytest.raises(RedletterError, match="cannot write"):
        write_run(tmp_path, "sd", {})


@pytest.mark.parametrize(("topics", "tolerance"), [(9, 1e-12), (17, 0.005)])
def test_the_p_value_is_scipys_with_one_task_a_topic(topics, tolerance):
    gains = np.random.default_rng(1).normal(0.03, 0.1, topics)
    expected = stats.permutation_test((gains,), np.mean, permutation_type="samples", n_resamples=np.inf, batch=4096)
    assert paired_p_value(gains, [0] * topics, range(topics)) == pytest.approx(expected.pvalue, abs=tolerance)


def test_more_chronologies_of_the_same_topics_prove_nothing_more():
    scores, topics = [0.5, 0.6, 0.7, 0.4], list("abcd")
    assert paired_p_value(scores * 9, [0.3] * 36, topics * 9) == paired_p_value(scores, [0.3] * 4, topics) == 2 / 16
    assert confidence_interval(scores * 9, topics * 9) == pytest.approx(confidence_interval(scores, topics))


def test_equal_runs_do_not_differ():
    assert paired_p_value([0.1, 0.7], [0.1, 0.7], "ab") == 1


def test_the_interval_is_scipys_with_one_task_a_topic():
    scores = np.random.default_rng(2).random(27)
    expected = stats.bootstrap((scores,), np.mean, method="percentile", rng=0).confidence_interval
    assert confidence_interval(scores, range(27)) == pytest.approx(tuple(expected), abs=0.005)
    assert confidence_interval(scores, range(27)) == confidence_interval(scores, range(27))


def test_the_papers_marks():
    assert [mark(p) for p in (0.009, 0.01, 0.049, 0.05)] == ["**", "*", "*", ""]
