"""Sentence splitting, for raw and for pre-tokenised text."""

import re
from collections.abc import Iterator

from sentencex import get_sentence_boundaries

from temporal.mentions import Span

MAX_SENTENCE = 1_000
"""Characters. A longer run of text is cut at a space."""

_LINE = re.compile(r"[^\n]+")
_PARAGRAPH_BREAK = re.compile(r"\n[ \t\r]*\n")
_RUNS_ON = re.compile(r"\n(?<!\n\n)[ \t]{0,20}[a-z]")
_TOKENISED_STOP = re.compile(r" \.(?: ''| \"| -RRB-| \))?\r?(?:\n|\Z)")
_RAW_STOP = re.compile(r"\.(?<=[a-z]{4}\.)(?:\s|\Z)")

_MARKS = "\"'`()[]\r\n"
_HIDDEN = str.maketrans(_MARKS, " " * len(_MARKS))
_HIDDEN_MARK = re.compile(f"[{re.escape(_MARKS)}“”‘’«»\ud800-\udfff]")
_GAP = re.compile(r"[\"'”’»)\]]*\s+(?=\S)")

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
        _split_paragraph(sentences, text, *paragraph)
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
    # Hide quotes and brackets: sentencex never splits inside a pair, and one stray mark would pair the wrong ones.
    plain = text[start:end]
    plain = plain.translate(_HIDDEN) if plain.isascii() else _HIDDEN_MARK.sub(" ", plain)
    opened = start
    for boundary in get_sentence_boundaries("en", plain)[:-1]:
        stop = start + boundary["start_index"] + len(boundary["text"].rstrip())
        gap = _GAP.match(text, stop, end)
        if gap and opened < stop and not _runs_on(text, stop, gap.end()):
            _add(sentences, text, opened, gap.end())
            opened = gap.end()
    _add(sentences, text, opened, end)


def _runs_on(text: str, stop: int, following: int) -> bool:
    if text[following].islower():
        return True
    if text[following].isdigit() and _SHORT_DATE_WORD.search(text, max(0, stop - 7), stop):
        return True
    return text.endswith(_CLOCK, 0, stop) and _AFTER_CLOCK.match(text, following) is not None


def _add(sentences: list[Span], text: str, start: int, end: int) -> None:
    if 0 < end - start <= MAX_SENTENCE and not text[start].isspace():  # nearly every sentence
        sentences.append((start, start + len(text[start:end].rstrip())))
        return
    while start < end:
        stop = end
        if end - start > MAX_SENTENCE:
            limit = start + MAX_SENTENCE
            stop = text.rfind(" ", start + MAX_SENTENCE // 2, limit) + 1 or limit
        if sentence := text[start:stop].lstrip():
            start = stop - len(sentence)
            sentences.append((start, start + len(sentence.rstrip())))
        start = stop
