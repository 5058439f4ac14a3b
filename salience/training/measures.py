"""The paper's measures (section 6.1), for each article, and its tests of one model against another."""

import numpy as np
from scipy.stats import permutation_test, rankdata

from salience.tokens import Flags, Floats, Ints

CUTOFFS = (1, 5, 10)
NAMES = (*(f"P@{k}" for k in CUTOFFS), *(f"R@{k}" for k in CUTOFFS), "AUC")


def auc(scores: Floats, positive: Flags) -> float:
    """The chance that a positive item outscores a negative one; a tie counts half."""
    hits, misses = int(positive.sum()), int((~positive).sum())
    return float((rankdata(scores)[positive].sum() - hits * (hits + 1) / 2) / (hits * misses))


def measure(scores: Floats, salient: Flags) -> list[float]:
    """`NAMES` for one article. Ties are broken at random, and this is the exact mean over all such orders."""
    _, tie = np.unique(-scores, return_inverse=True)
    found = np.cumsum((np.bincount(tie, salient) / np.bincount(tie))[np.sort(tie)]).take(
        np.subtract(CUTOFFS, 1), mode="clip"
    )
    return [*(found / CUTOFFS), *(found / salient.sum()), auc(scores, salient)]


def by_article(scores: Floats, salient: Flags, article: Ints) -> Floats:
    """A row of `NAMES` for each article that has both salient and other items: the rest have nothing to rank."""
    breaks = np.flatnonzero(np.diff(article)) + 1
    pairs = zip(np.split(scores, breaks), np.split(salient, breaks), strict=True)
    return np.array([measure(scores, salient) for scores, salient in pairs if 0 < salient.sum() < len(salient)])


def win_tie_loss(ours: Floats, theirs: Floats) -> tuple[int, int, int]:
    tie = np.isclose(ours, theirs)
    return int((~tie & (ours > theirs)).sum()), int(tie.sum()), int((~tie & (ours < theirs)).sum())


def significantly_better(ours: Floats, theirs: Floats) -> Flags:
    """For each measure, whether a paired two-sided permutation test finds a gain at p < 0.05."""
    test = permutation_test((ours - theirs,), np.mean, permutation_type="samples", n_resamples=1999, batch=250, rng=0)
    return np.asarray((test.pvalue < 0.05) & (test.statistic > 0))
