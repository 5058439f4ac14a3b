"""Sentences as bags of words, made for many at once."""

import numpy as np

BITS = 10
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


def _stems(sentences: list[str]) -> tuple[np.ndarray, np.ndarray]:
    """The first letters of each word as a number, and the word's sentence."""
    encoded = [sentence.encode() for sentence in sentences]
    text = (b" " + b" ".join(encoded) + b" " * 8).translate(_FOLD)
    letter = np.frombuffer(text, np.uint8) > 0
    edges = np.flatnonzero(letter[1:] != letter[:-1]) + 1
    starts, ends = edges[::2], edges[1::2]
    windows = np.ndarray(len(text) - 7, "<u8", text, strides=(1,))
    first = np.searchsorted(starts, np.cumsum([0] + [len(sentence) + 1 for sentence in encoded]) + 1)
    return windows[starts] & _MASKS[np.minimum(ends - starts, STEM)], np.repeat(np.arange(len(encoded)), np.diff(first))


def _hashed(stems: np.ndarray, bits: int) -> np.ndarray:
    return (stems * np.uint64(0x9E3779B97F4A7C15) >> np.uint64(64 - bits)).astype(np.intp)


_STOPPED = np.zeros(1 << 18, bool)
_STOPPED[_hashed(_stems([_STOP_WORDS])[0], 18)] = True


def vectors(sentences: list[str], filled: np.ndarray) -> np.ndarray:
    """A unit vector of hashed content words for each cell that `filled` marks, in order; zeros elsewhere."""
    stems, sentence = _stems(sentences)
    content = ~_STOPPED[_hashed(stems, 18)]
    cell = np.flatnonzero(filled)[sentence[content]]
    bags = np.zeros((filled.size, 1 << BITS), np.float32)
    words = _hashed(stems[content], BITS)
    bags[cell, words] = 1
    bags[cell, words] = 1 / np.sqrt(bags.sum(axis=1)[cell])
    return bags.reshape(*filled.shape, -1)


def openings(texts: list[str]) -> np.ndarray:
    """The first OPENING content words of each text, hashed to 16 bits; 0 fills a short row."""
    stems, text = _stems(texts)
    content = ~_STOPPED[_hashed(stems, 18)]
    stems, text = stems[content], text[content]
    place = np.arange(len(text)) - np.searchsorted(text, text)
    kept = place < OPENING
    words = np.zeros((len(texts), OPENING), np.uint16)
    words[text[kept], place[kept]] = _hashed(stems[kept], 16)
    return words
