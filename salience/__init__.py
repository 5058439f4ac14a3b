"""Event salience: which of an article's events matter. May import `temporal`.

Importing this package is cheap: NumPy, XGBoost and the weights load on first use.
"""

from dataclasses import dataclass
from typing import Literal

ModelName = Literal["trees", "kce"]


@dataclass(frozen=True, slots=True)
class Event:
    """A word that names an event. Offsets count characters of the text, and the score runs from 0 to 1."""

    start: int
    end: int
    lemma: str
    score: float


def events(text: str, model: ModelName = "trees") -> list[Event]:
    """Every event mention in an article, the most salient first."""
    from salience.scoring import ranked

    return next(ranked([text], model))
