"""How dates, credits and links are written, in every export and in the terminal."""

import datetime
import re
from urllib.parse import quote

from ranking.results import RankedDate, Sentence

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_WEB_ADDRESS = re.compile(r"https?://[^\s/]", re.IGNORECASE)


def printable(text: str) -> str:
    """Without the characters that command a terminal or turn text round."""
    return _CONTROL.sub("", text)


def one_line(text: str) -> str:
    return printable(" ".join(text.split()))


def day(date: datetime.date) -> str:
    return f"{date.day} {date:%B} {date.year}"


def heading(entry: RankedDate) -> str:
    return day(entry.date) + (" (planned)" if entry.planned else "")


def credit(sentence: Sentence) -> str:
    return ", ".join(filter(None, [sentence.source, day(sentence.published)]))


def link(sentence: Sentence) -> str | None:
    """The article's address if it is http or https, with nothing in it that could close a tag."""
    if sentence.url and _WEB_ADDRESS.match(sentence.url):
        return quote(sentence.url, safe="%/:?#[]@!$&()*+,;=")
    return None
