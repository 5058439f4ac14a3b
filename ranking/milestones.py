"""Words that mark a turn in any story: a post won or lost, a step in a trial, a birth or a death, a decision."""

from weakref import WeakKeyDictionary

import numpy as np

from indexer.index import Index

WORDS = """
elected re-elected sworn inaugurated appointed named nominated resigns resignation quit ousted fired sacked impeached
suspended dismissed arrested charged indicted pleaded convicted guilty acquitted sentenced verdict jailed released freed
extradited born birth engagement married wedding divorce died dies death killed wins won victory defeated seized
captured collapsed signed approved passed ruled filed dropped announced declared confirmed launched opened begins began
first
"""

_sentences: WeakKeyDictionary[Index, np.ndarray] = WeakKeyDictionary()


def sentences(index: Index) -> np.ndarray:
    """The set of the sentences that have one of them, in any form."""
    if index not in _sentences:
        _sentences[index] = index.lucene.matching(*WORDS.split())
    return _sentences[index]
