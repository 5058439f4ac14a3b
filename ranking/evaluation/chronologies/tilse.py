"""The text files of T17, Crisis and tilse: a date on its own line, a sentence a line, then a rule of dashes."""

import re
from pathlib import Path

from ranking.evaluation.chronologies.headings import Heading, looks_dated, read_heading
from ranking.evaluation.chronologies.records import Chronology, Entry, gather, is_day, log, read_days, read_lines

_RULE = re.compile(r"-{4,}")
_MEANT_AS_DAY = re.compile(r"\d{1,4}([-/.])\d{1,2}\1\d{0,4}|(?:\d\d? [^\W\d]+|[^\W\d]+\.? \d\d?)[.,]? \d{4}:?")
_FIGURES_FIRST = re.compile(r"(\d{1,4}([-/.])\d\d?\2\d{1,4})[-–—:,.\s]+(.*)")
_ERRATA = {("bbc.co.uk.txt", "2011-04-0"): "2011-04-02"}
"""T17 was published with this slip. tilse mends it in the same way, so published results count that day."""


def read(file: Path) -> list[Chronology]:
    lines = [" ".join(line.split()) for line in read_lines(file)]
    ruled = sum(bool(_RULE.fullmatch(line)) for line in lines) > 1
    entries: list[Entry] = []
    above: list[str] = []
    sentences: list[str] = []
    after_rule = False
    for number, line in enumerate(lines, 1):
        place = f"{file}:{number}"
        if mended := _ERRATA.get((file.name, line)):
            log.warning("%s: read %s as %s, as tilse does", place, line, mended)
            line = mended
        if not line or _RULE.fullmatch(line):
            after_rule = bool(entries) if line else after_rule
            continue
        heading = read_heading(line)
        day, text = _opening(line, heading)
        # Between rules, a sentence that opens with a date is still a sentence, as tilse has it.
        if after_rule or (day and not (text and ruled and entries)):
            sentences = [text]
            entries.append(Entry(place, day or line, sentences))
        elif not entries:
            above.append(place)
        elif not ruled and heading and heading.year and heading.day is None:
            log.warning("%s: left out with its text, as it names no day", place)
            sentences = []
        else:
            if day or (not ruled and (heading or looks_dated(line))):
                log.warning("%s: %r is not read as a date", place, line[:40])
            sentences.append(line)
        after_rule = False
    events = gather(read_days(entries), file)
    if above:
        log.warning("%s: left out the text from here to the first date", above[0])
    return [Chronology(file.stem, events)]


def _opening(line: str, heading: Heading | None) -> tuple[str, str]:
    """The whole date that a line opens with, if any, and the text after it."""
    if _MEANT_AS_DAY.fullmatch(line) or is_day(line):
        return line, ""
    if heading and heading.year and heading.day is not None:
        return f"{heading.year}-{heading.month:02}-{heading.day:02}", heading.text
    figures = _FIGURES_FIRST.fullmatch(line)
    return (figures[1], figures[3]) if figures and is_day(figures[1]) else ("", line)
