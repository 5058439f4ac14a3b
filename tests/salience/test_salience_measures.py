from itertools import permutations

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from salience.training.measures import by_article, measure, significantly_better, win_tie_loss


def test_precision_divides_by_k_even_in_a_short_article():
    measured = measure(np.array([3.0, 2.0, 1.0]), np.array([True, False, True]))
    assert measured == pytest.approx([1, 2 / 5, 2 / 10, 1 / 2, 1, 1, 1 / 2])


@given(st.lists(st.tuples(st.integers(0, 2), st.booleans()), min_size=2, max_size=6))
def test_ties_give_the_mean_over_every_order(items):
    assume(len({salient for _, salient in items}) == 2)
    orders = np.array(
        [[salient for _, salient in sorted(order, key=lambda it: -it[0])] for order in permutations(items)]
    )
    pairs = [np.sign(high - low) / 2 + 0.5 for high, salient in items if salient for low, other in items if not other]
    scores, salient = map(np.array, zip(*items, strict=True))
    at_1, at_5, *_, auc = measure(scores, salient)
    assert (at_1, at_5, auc) == pytest.approx((orders[:, 0].mean(), orders[:, :5].sum(1).mean() / 5, np.mean(pairs)))


def test_articles_with_nothing_to_rank_are_left_out():
    salient = np.array([False, False, True, False, True])
    assert by_article(np.arange(5.0), salient, np.array([0, 0, 1, 1, 2]))[:, -1].tolist() == [0]


def test_win_tie_loss():
    assert win_tie_loss(np.array([1, 1, 0.5, 0]), np.array([0, 0.5, 0.5, 1])) == (2, 1, 1)


def test_only_a_steady_gain_is_significant():
    noise = np.tile([1.0, -1.0], 50)
    ours = np.column_stack([noise + 0.5, noise + 0.01, noise - 0.5])
    assert significantly_better(ours, np.zeros_like(ours)).tolist() == [True, False, False]
