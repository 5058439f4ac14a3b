"""Neighbours' stories that keep recalling the query's: reports from Egypt that mention the Tunisian revolution."""

from functools import cache

import numpy as np

from indexer.index import Index
from indexer.words import openings
from ranking import places
from ranking.concepts import Concept

OUTNUMBERED = 2


def at_home(index: Index, names: list[Concept], articles: np.ndarray, weight: np.ndarray) -> np.ndarray:
    """All the articles or, if those that open in the query's country are outnumbered by those abroad, only them."""
    named = [forms for name in names if (forms := places.forms(name.text)) in places.COUNTRIES]
    if len(named) != 1:
        return np.ones(len(articles), bool)
    words = index.articles.opening[articles]
    first = words[np.arange(len(words)), _any_country()[words].argmax(axis=1)]
    home = np.isin(first, _hashed(named[0]))
    abroad = _any_country()[first] & ~home
    return home if weight[abroad].sum() > OUTNUMBERED * weight[home].sum() else np.ones(len(articles), bool)


def _hashed(forms: tuple[str, ...]) -> np.ndarray:
    return openings([form for form in forms if form.isalpha()])[:, 0]


@cache
def _any_country() -> np.ndarray:
    """For each hashed word, whether it names a country."""
    table = np.zeros(1 << 16, bool)
    table[_hashed(sum(places.COUNTRIES, ()))] = True
    return table
