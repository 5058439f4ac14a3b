"""Group the content words of each article by lemma. An event, the item that models rank, is one such group."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from salience.candidates import Words
from salience.lexicon import FUNCTION, NOUN
from salience.tokens import Ints, codes


@dataclass(frozen=True, slots=True)
class Groups:
    """Groups are numbered by their first member, so their order in an article does not depend on the batch."""

    of: Ints
    """For each member, its group."""
    first: Ints
    """For each group, its first member."""
    size: Ints


@dataclass(frozen=True, slots=True)
class Terms:
    content: Ints
    """The places of the content words among the tokens."""
    terms: Groups
    """Of the content words, by article and lemma."""
    mentions: Ints
    """The places of the event mentions among the content words."""
    events: Groups
    """Of the event mentions, by article and lemma."""

    @property
    def heads(self) -> Ints:
        """For each event, the place of its first mention among the tokens."""
        return self.content[self.mentions[self.events.first]]


def find(words: Words) -> Terms:
    content = np.flatnonzero(words.role > FUNCTION)
    article = words.article(content)
    terms = group(article.astype(np.int64) << 32 | words.lemma[content])
    mentions = np.flatnonzero(words.role[content] >= NOUN)
    return Terms(content, terms, mentions, group(terms.of[mentions]))


def group(keys: Ints) -> Groups:
    buffer = pa.py_buffer(np.ascontiguousarray(keys, np.int64))
    of = codes(pa.Array.from_buffers(pa.int64(), len(keys), [None, buffer]).dictionary_encode())
    first = np.flatnonzero(np.diff(np.maximum.accumulate(of), prepend=-1))
    return Groups(of, first, np.bincount(of))
