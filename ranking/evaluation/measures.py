"""How well a ranking of dates matches a chronology. Tested against trec_eval."""

from collections.abc import Sequence, Set
from datetime import date


def average_precision(ranked: Sequence[date], reference: Set[date]) -> float:
    """trec_eval's `map`: it divides by all the reference's dates, ranked or not."""
    ranks = _ranks_of_hits(ranked, reference)
    return sum(found / rank for found, rank in enumerate(ranks, 1)) / len(reference) if reference else 0.0


def precision_at(k: int, ranked: Sequence[date], reference: Set[date]) -> float:
    """trec_eval's `P_k`: it divides by k, however short the ranking."""
    return len(_ranks_of_hits(ranked[:k], reference)) / k


def date_f1(ranked: Sequence[date], reference: Set[date]) -> float:
    """F1 of the first dates, as many as the reference has (Ghalandari and Ifrim 2020)."""
    chosen = ranked[: len(reference)]
    return 2 * len(_ranks_of_hits(chosen, reference)) / (len(chosen) + len(reference)) if reference else 0.0


def f1(precision: float, recall: float) -> float:
    return 2 * precision * recall / (precision + recall) if precision + recall else 0.0


def _ranks_of_hits(ranked: Sequence[date], reference: Set[date]) -> list[int]:
    if len(set(ranked)) < len(ranked):
        raise ValueError("a ranking lists a date twice")
    return [rank for rank, day in enumerate(ranked, 1) if day in reference]
