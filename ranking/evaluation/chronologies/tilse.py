"""The text files of T17, Crisis and tilse: a date on its own line, a sentence a line, then a rule of dashes."""

import re
from pathlib import Path

from ranking.evaluation.chronologies.records import Chronology, Entry, gather, is_day, log, read_days, read_lines

_RULE = re.compile(r"-{4,}")
_MEANT_AS_DAY = re.compile(r"\d{1,4}([-/.])\d{1,2}\1\d{0,4}")
_ERRATA = {("bbc.co.uk.txt", "2011-04-0"): "2011-04-02"}
"""T17 was published with this slip. tilse mends it in the same way, so published results count that day."""


def read(file: Path) -> list[Chronology]:
    entries: list[Entry] = []
    above: list[str] = []
    after_rule = False
    for number, line in enumerate(map(str.strip, read_lines(file)), 1):
        place = f"{file}:{number}"
        if mended := _ERRATA.get((file.name, line)):
            log.warning("%s: read %s as %s, as tilse does", place, line, mended)
            line = mended
        if _RULE.fullmatch(line):
            after_rule = bool(entries)
        elif line and (after_rule or _MEANT_AS_DAY.fullmatch(line) or is_day(line)):
            entries.append(Entry(place, line, []))
            after_rule = False
        elif entries:
            entries[-1].sentences.append(line)
        elif line:
            above.append(place)
    events = gather(read_days(entries), file)
    if above:
        log.warning("%s: left out the text from here to the first date", above[0])
    return [Chronology(file.stem, events)]
