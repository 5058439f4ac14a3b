"""The dates that open a chronology's paragraphs: "DECEMBER", "- 17 -", "Dec. 17, 2010:"."""

import re
from typing import NamedTuple

from temporal.vocabulary import MONTHS, SHORT_WEEKDAYS, WEEKDAYS

_MONTH = rf"(?:{'|'.join(MONTHS)})\b\.?"
_WEEKDAY = rf"(?:{'|'.join(WEEKDAYS | SHORT_WEEKDAYS)})\.?"
_DASH = "[-–—]"
_START = rf"[-–—*•=\s]*(?:{_WEEKDAY},? )?"
_ORDINAL = r"(?:st|nd|rd|th)?"
_DAY = rf"(?P<day>\d\d?){_ORDINAL}"
_DAYS = rf"{_DAY}(?:\s?(?:{_DASH}|/|,|&|to|and)\s?(?:{_MONTH} )?\d\d?{_ORDINAL}){{0,3}}"
_YEAR = r"(?P<year>(?:1[5-9]|2[01])\d\d)"
_ISO = rf"{_YEAR}-(?P<month>0[1-9]|1[0-2])-(?P<day>\d\d)"
_ASIDE = rf"(?: \({_WEEKDAY}\)|,? {_WEEKDAY})?"
_END = rf"{_ASIDE}(?:\s?:(?!\d)|\s?{_DASH}+(?=\s|$)|\s{_DASH}+|\s?[.=*]*$)"
_NEW_SENTENCE = rf"{_ASIDE}(?:\. |,? (?=[\"“']?(?-i:[A-Z])))"
_FORMS = [
    re.compile(_START + form, re.IGNORECASE)
    for form in (
        rf"{_ISO}(?:{_END}|,? )",
        rf"(?P<month>{_MONTH}) {_DAYS}(?:,? {_YEAR})?{_END}",
        rf"{_DAYS} (?:of )?(?P<month>{_MONTH})(?:,? {_YEAR})?(?:{_END}|{_NEW_SENTENCE})",
        rf"(?P<month>{_MONTH}) {_DAY}(?:{_DASH}\d\d?)?(?:,? {_YEAR})?{_NEW_SENTENCE}",
        rf"{_YEAR}(?:[,:]| {_DASH})? (?P<month>{_MONTH}) {_DAYS}{_END}",
        rf"(?!^\d+ ?{_DASH} ?\d+ \w){_DAYS}{_END}(?<!\.)",  # but not "20 - 30 people are hurt"
        rf"(?:(?:early|mid|late)[ -])?(?P<month>{_MONTH})(?:,? {_YEAR})?{_END}",
        _YEAR + _END,
    )
]
_LOOK_ALIKE = re.compile(
    rf"{_DASH}+\s?(?:\d|{_MONTH})|[^:]{{0,20}}\d:(?!\d)|\d+ ?{_DASH} ?\d+ "
    rf"|{_START}(?:(?:on )?(?:{_MONTH} ?\d\d?|{_DAYS} {_MONTH})(?!\d)|\d+[-/.]\d\d?[-/.]\d"
    rf"|(?:\w+\.? \d\d?|\d\d?{_ORDINAL} \w+\.?)(?:,? \d{{4}})?(?::(?!\d)| {_DASH}|$))",
    re.IGNORECASE,
)


class Heading(NamedTuple):
    """The parts that are written. Of several days, the first."""

    year: int | None
    month: int | None
    day: int | None
    text: str
    """The rest of the paragraph."""


def read_heading(paragraph: str) -> Heading | None:
    match = next(filter(None, (form.match(paragraph) for form in _FORMS)), None)
    if match is None:
        return None
    parts = {name: part.lower().rstrip(".") for name, part in match.groupdict().items() if part}
    numbers = {name: int(part) if part.isdecimal() else MONTHS.get(part) for name, part in parts.items()}
    return Heading(numbers.get("year"), numbers.get("month"), numbers.get("day"), paragraph[match.end() :])


def looks_dated(paragraph: str) -> bool:
    """Whether a paragraph that has no heading may have been meant to."""
    return bool(_LOOK_ALIKE.match(paragraph))
