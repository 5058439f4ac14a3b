"""Sentences as bags of words, made for many at once."""

from collections.abc import Sequence

import numpy as np

BITS = 13
OPENING = 24
STEM = 5
"""A word is known by this many letters, which joins "protests" and "protesters"."""

_STOP_WORDS = """
a about after again against ago all also am an and any are as at be because been before being between both but by can
could did do does down during each for from had has have he her here him his how i if in into is it its just last lrb
more most mr mrs ms my n new no not now of off on once one only or other our out over rrb s said say says she should
since so some such t than that the their them then there these they this those through to told too two under until up
us very was we were what when where which while who will with would year years you reuters
monday tuesday wednesday thursday friday saturday sunday today yesterday
"""
_FOLD = bytes(b if b > 127 or chr(b).isalnum() else 0 for b in range(256)).lower()
_MASKS = (np.uint64(1) << np.arange(0, 8 * STEM + 1, 8, dtype=np.uint64)) - np.uint64(1)


def _stems(encoded: Sequence[bytes | memoryview]) -> tuple[np.ndarray, np.ndarray]:
    """The first letters of each word as a number, and the word's sentence."""
    text = (b" " + b" ".join(encoded) + b" " * 8).translate(_FOLD)
    letter = np.frombuffer(text, np.uint8) > 0
    edges = np.flatnonzero(letter[1:] != letter[:-1]) + 1
    starts, ends = edges[::2], edges[1::2]
    windows = np.ndarray(len(text) - 7, "<u8", text, strides=(1,))
    first = np.searchsorted(starts, np.cumsum([0, *map(len, encoded)]) + np.arange(1, len(encoded) + 2))
    return windows[starts] & _MASKS[np.minimum(ends - starts, STEM)], np.repeat(np.arange(len(encoded)), np.diff(first))


def _hashed(stems: np.ndarray, bits: int) -> np.ndarray:
    return np.asarray((stems * np.uint64(0x9E3779B97F4A7C15) >> np.uint64(64 - bits)).astype(np.intp))


_STOPPED = np.zeros(1 << 18, bool)
_STOPPED[_hashed(_stems([_STOP_WORDS.encode()])[0], 18)] = True


def bags(sentences: Sequence[bytes | memoryview]) -> tuple[np.ndarray, np.ndarray]:
    """Each sentence's distinct content words, hashed to BITS bits: a sentence and a word for each pair, in order."""
    stems, sentence = _content(sentences)
    pairs = np.sort(sentence << BITS | _hashed(stems, BITS))
    pairs = pairs[np.diff(pairs, prepend=-1) != 0]
    return pairs >> BITS, pairs & (1 << BITS) - 1


def _content(sentences: Sequence[bytes | memoryview]) -> tuple[np.ndarray, np.ndarray]:
    stems, sentence = _stems(sentences)
    content = np.flatnonzero(~_STOPPED[_hashed(stems, 18)])
    return stems[content], sentence[content]


def openings(texts: list[str]) -> np.ndarray:
    """The first OPENING content words of each text, hashed to 16 bits; 0 fills a short row."""
    stems, text = _content([text.encode() for text in texts])
    place = np.arange(len(text)) - np.searchsorted(text, text)
    kept = place < OPENING
    words = np.zeros((len(texts), OPENING), np.uint16)
    words[text[kept], place[kept]] = _hashed(stems[kept], 16)
    return words
