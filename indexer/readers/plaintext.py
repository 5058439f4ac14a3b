"""A text file that is one article, dated by its name or its folder."""

import re
from collections.abc import Iterator
from pathlib import PurePath

from indexer.readers import limits
from indexer.readers.drafts import Draft
from indexer.readers.sources import Source

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
_YEAR = r"(?:1[5-9]|2[01])\d\d"
_SPELLED = re.compile(
    rf"(?<!\d)(?:{_YEAR}([-._ ])\d\d?\1\d\d?|\d\d?([-._ ])\d\d?\2{_YEAR}"
    rf"|\d\d?[-_ ]?{_MONTH}[-_ ]?{_YEAR}|{_MONTH}[-_ ]\d\d?,?[-_ ]{_YEAR})(?!\d)",
    re.IGNORECASE,
)
_COMPACT = re.compile(r"(?<!\d)(?:19|20)\d\d(?:0[1-9]|1[0-2])[0-3]\d(?!\d)")
_NESTED = re.compile(rf"(?:^|/)({_YEAR})[/-](\d\d?|{_MONTH})/(\d\d?)(?:/[^/]+){{1,2}}$", re.IGNORECASE)


def read(source: Source) -> Iterator[Draft]:
    text = source.text(newline=None).read(limits.TEXT_CHARACTERS + 1)
    day = day_in(source.path)
    advice = "" if day else "put it in a folder named like 2011-01-14, or start its name so"
    yield Draft(source.place, source.name, text=text, date=day, detail=advice if text.strip() else "")


def day_in(path: PurePath) -> str:
    """The date in a file's name, else the one that starts its folder's name or the next folder's.

    Folders further up, and names like `export-2024-03-01`, more often tell when the archive was saved.
    A worded date inside a name may be the headline's, and eight digits may be an id, so they come last.
    """
    named = _SPELLED.search(path.name)
    in_headline = named and named.start() and re.search(_MONTH, named[0], re.IGNORECASE)
    found = None if in_headline else named
    for folder in path.parts[-2:-4:-1]:
        found = found or _SPELLED.match(folder) or _COMPACT.match(folder)
        if not found and (nested := _NESTED.search("/".join(path.parts[-5:]))):
            return "-".join(nested.groups())
    found = found or named or _COMPACT.search(path.name)
    return found[0].replace("_", "-") if found else ""
