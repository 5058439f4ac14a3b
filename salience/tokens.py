"""Cut a whole batch of articles into tokens at once, with no Python loop over tokens."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from temporal.mentions import Span

type Ints = NDArray[np.integer]
type Floats = NDArray[np.floating]
type Flags = NDArray[np.bool_]

_MARKS = dict.fromkeys("“”„«»", '"') | dict.fromkeys("‘’ʼ", "'") | dict.fromkeys("‐‑–—", "-")
# Each keeps its length. Pre-tokenised text then reads like raw text, and "won't" holds no "won".
_RESPELLINGS = ((b"``", b'" '), (b"''", b'" '), (b"-LRB-", b"(    "), (b"-RRB-", b")    "), (b"n't", b"n_t"))
_SPACE, _MARK, _LETTER = range(3)
_KINDS = bytes(
    _LETTER if chr(byte).isalnum() or chr(byte) == "_" else _MARK if 32 < byte < 127 else _SPACE for byte in range(256)
)


@dataclass(frozen=True, slots=True)
class Tokens:
    """A token is a run of letters and digits, or one punctuation mark. Sentences are numbered through the batch."""

    spellings: list[str]
    """The distinct tokens, folded to ASCII."""
    spelling: Ints
    start: Ints
    end: Ints
    sentence: Ints
    article_of_sentence: Ints


def tokenise(texts: Sequence[str], sentences: Sequence[Sequence[Span]]) -> Tokens:
    """Offsets count the characters of each token's own article."""
    joined = b" ".join([b"", *map(_fold, texts), b""])
    for old, new in _RESPELLINGS:
        joined = joined.replace(old, new)
    kinds = np.frombuffer(joined.translate(_KINDS), np.uint8)
    visible, letter = kinds != _SPACE, kinds == _LETTER
    cut = ~(letter[1:] & letter[:-1])
    start = np.flatnonzero(visible[1:] & cut)
    end = np.flatnonzero(visible[:-1] & cut)

    bounds = np.zeros(len(start) + 1, np.int64)
    np.cumsum(end - start, out=bounds[1:])
    packed = joined.translate(None, bytes(byte for byte in range(256) if _KINDS[byte] == _SPACE))
    coded = pa.LargeStringArray.from_buffers(len(start), pa.py_buffer(bounds), pa.py_buffer(packed)).dictionary_encode()

    # An article's first sentence starts where the article does, so that every token has a sentence.
    origins = np.cumsum([0, *(len(text) + 1 for text in texts)])[:-1]
    article = np.repeat(np.arange(len(texts)), [len(spans) or 1 for spans in sentences])
    openings = np.array([at for spans in sentences for at in (0, *(span[0] for span in spans[1:]))], np.int64)
    lengths = np.diff(np.searchsorted(start, openings + origins[article]), append=len(start))
    origin = np.repeat(origins[article], lengths)
    return Tokens(
        spellings=coded.dictionary.to_pylist(),
        spelling=codes(coded),
        start=start - origin,
        end=end - origin,
        sentence=np.repeat(np.arange(len(article)), lengths),
        article_of_sentence=article,
    )


def codes(coded: pa.DictionaryArray) -> Ints:
    """Not by `to_numpy`, which imports pandas if it is installed and so delays the first answer by a second."""
    return np.from_dlpack(coded.indices).astype(np.intp)


def beside(values: Ints, sentence: Ints, at: Ints, step: int, edge: int) -> Ints:
    """The value `step` places on from each of `at`, or `edge` where that lies outside the sentence."""
    other = at + step
    inside = (other >= 0) & (other < len(values)) & (sentence.take(other, mode="clip") == sentence[at])
    return np.asarray(np.where(inside, values.take(other, mode="clip"), edge))


def _fold(text: str) -> bytes:
    """One ASCII byte for each character, so that offsets carry over."""
    if text.isascii():
        return text.encode()
    points = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)
    return _folding().take(points, mode="clip").tobytes()


@cache
def _folding() -> NDArray[np.uint8]:
    """Accents are dropped and other alphabets become `_`; all that follows General Punctuation is a space."""

    def fold(character: str) -> str:
        plain = _MARKS.get(character) or unicodedata.normalize("NFD", character)[0]
        return plain if plain.isascii() else "_" if unicodedata.category(plain)[0] in "LM" else " "

    return np.frombuffer("".join(fold(chr(point)) for point in range(0x2070)).encode(), np.uint8)
