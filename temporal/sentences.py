"""Sentence splitting, for raw and for pre-tokenised text."""

import re
from collections.abc import Iterator

from sentencex import get_sentence_boundaries

from temporal.mentions import Span

MAX_SENTENCE = 1_000
"""Characters. A longer run of text is cut at a space."""

_PIECE = 4_000
"""The most that sentencex reads at once: its time grows faster than its input on text that is all full stops."""

_LINE = re.compile(r"[^\n]+")
_PARAGRAPH_BREAK = re.compile(r"\n[ \t\r]*\n")
_RUNS_ON = re.compile(r"\n(?<!\n\n)[ \t]{0,20}[a-z]")
_TOKENISED_STOP = re.compile(r" \.(?: ''| \"| -RRB-| \))?\r?(?:\n|\Z)")
_RAW_STOP = re.compile(r"\.(?<=[a-z]{4}\.)(?:\s|\Z)")

# What sentencex takes for the end of a sentence, and is not.
_CLOCK = ("a.m.", "p.m.", "A.M.", "P.M.")
_AFTER_CLOCK = re.compile(r"[(\d]|[A-Z]{2,4}\b|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|Eastern|Central|Pacific")
_SHORT_DATE_WORD = re.compile(
    r"\b(?:jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec|mon|tues?|wed|thu(?:rs?)?|fri|sat|sun)\.\Z", re.IGNORECASE
)


def split(text: str) -> list[Span]:
    """The sentences of an article, in order, trimmed of white space, none longer than `MAX_SENTENCE`."""
    sentences: list[Span] = []
    if is_tokenised(text):
        for line in _LINE.finditer(text):
            _add(sentences, text, *line.span())
        return sentences
    for paragraph in _paragraphs(text):
        for start, end in _cut(text, *paragraph, _PIECE, ". "):
            _split_paragraph(sentences, text, start, end)
    return sentences


def is_tokenised(text: str) -> bool:
    """Whether the text has one sentence a line, with spaces round its punctuation."""
    head = text[:2_000]
    return " ." in head and len(_TOKENISED_STOP.findall(head)) > len(_RAW_STOP.findall(head))


def _paragraphs(text: str) -> Iterator[Span]:
    """A line is a paragraph, unless the text is hard-wrapped: then only a blank line ends one."""
    breaks = text.count("\n")
    if (
        breaks
        and len(text) < 130 * (breaks + 1)
        and 6 * len(_RUNS_ON.findall(text)) >= breaks - 2 * text.count("\n\n") > 0
    ):
        start = 0
        for gap in _PARAGRAPH_BREAK.finditer(text):
            yield start, gap.start()
            start = gap.end()
        yield start, len(text)
    else:
        yield from (line.span() for line in _LINE.finditer(text))


def _split_paragraph(sentences: list[Span], text: str, start: int, end: int) -> None:
    piece = text[start:end].replace("\n", " ")
    if not piece.isascii():
        piece = piece.encode(errors="replace").decode()  # sentencex refuses a lone surrogate
    opened = start
    for boundary in get_sentence_boundaries("en", piece)[1:]:
        at = start + boundary["start_index"]
        if opened < at < end and not _runs_on(text, at):
            _add(sentences, text, opened, at)
            opened = at
    _add(sentences, text, opened, end)


def _runs_on(text: str, at: int) -> bool:
    following = text[at]
    if following.islower():
        return True
    before = text[max(0, at - 9) : at].rstrip()
    if following.isdigit() and _SHORT_DATE_WORD.search(before):
        return True
    return before.endswith(_CLOCK) and _AFTER_CLOCK.match(text, at) is not None


def _add(sentences: list[Span], text: str, start: int, end: int) -> None:
    if end - start > MAX_SENTENCE:
        for piece in _cut(text, start, end, MAX_SENTENCE, " "):
            _add(sentences, text, *piece)
        return
    sentence = text[start:end].lstrip()
    if sentence:
        start = end - len(sentence)
        sentences.append((start, start + len(sentence.rstrip())))


def _cut(text: str, start: int, end: int, limit: int, separator: str) -> Iterator[Span]:
    """Pieces of at most `limit` characters, each ending with `separator` if its second half has one."""
    while end - start > limit:
        found = text.rfind(separator, start + limit // 2, start + limit)
        stop = found + len(separator) if found >= 0 else start + limit
        yield start, stop
        start = stop
    yield start, end
