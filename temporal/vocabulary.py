"""The words of the calendar, and the pieces of pattern that several rules share."""


def _numbered(names: str, first: int) -> dict[str, int]:
    return {word: number for number, words in enumerate(names.split(), first) for word in words.split("/")}


def any_of(words: str) -> str:
    """A pattern for any one of the space-separated words."""
    return rf"(?:\b(?:{'|'.join(words.split())})\b)"


MONTHS = _numbered(
    "january/jan february/feb march/mar april/apr may june/jun july/jul august/aug september/sept/sep october/oct"
    " november/nov december/dec",
    1,
)
WEEKDAYS = _numbered("monday tuesday wednesday thursday friday saturday sunday", 0)
SHORT_WEEKDAYS = _numbered("mon tue/tues wed thu/thur/thurs fri sat sun", 0)
COUNTS = _numbered(
    "a/one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
    " eighteen nineteen twenty",
    1,
) | {"thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "ninety": 90}
ORDINALS = _numbered(
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth"
    " sixteenth seventeenth eighteenth nineteenth twentieth",
    1,
) | {"thirtieth": 30}

PREPOSITIONS = ("on", "by", "of", "from", "since", "until", "to", "for", "the", "before", "after", "and")
"""The words that tie a date into a sentence."""

_FULL_MONTHS = "january|february|march|april|may|june|july|august|september|october|november|december"
MONTH = rf"(?:(?:{_FULL_MONTHS})\b|(?:jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\b(?: ?\.(?= ?,? ?['’]?\d))?)"
WEEKDAY = any_of(" ".join(WEEKDAYS))
_SPELT_COUNT = any_of(" ".join(COUNTS))
COUNT = rf"(?:(?<![\d,.])\b\d{{1,3}}|(?:{any_of('twenty thirty forty fifty')}(?: ?- ?| ))?{_SPELT_COUNT})"
PART_OF_DAY = any_of("morning afternoon evening night lunchtime")
ABOUT = any_of("about around some nearly almost roughly exactly just")
EVERY = r"(?: of)? (?:every|each) (?:other )?"
POSSESSIVE = r"(?: ?['’]s\b)"
ZONE = any_of("gmt utc bst cet cest est edt cst cdt mst mdt pst pdt et")
CLOCK = rf"(?:\b\d\d?(?:[:.]\d\d){{0,2}} ?[ap]\.?m\b\.?|\b\d\d?:\d\d(?::\d\d)?|\b\d\d[.]?\d\d(?= {ZONE}))"

UNIT = (
    r"(?:%| ?per ?cent|"
    + any_of(
        "million billion trillion thousand hundred pct bn cents? dollars? euros? pounds? yen points? basis"
        " tonnes? tons? barrels? miles? km kilomet(?:er|re)s? met(?:er|re)s? feet years? months? weeks? days?"
        " hours? minutes? times people men women soldiers troops workers civilians protesters others"
    )
    + ")"
)
"""What follows an amount, and never a day or a year."""

PHRASE_ENDS = (
    r"(?= ?(?:$|[^\w\s'’-])| "
    + any_of(
        "a an the and or but in at on of to for with by from as when after before that which while he she it they we"
        " was were is are will would has have had this last next respectively"
    )
    + ")"
)
"""No noun follows, so a number here counts nothing."""

_NO_QUANTITY = rf"\b(?![.:,]\d| ?{UNIT}| {ZONE}| hrs)"
_BC = r" ?(?:bce?\b|b\.c\.)"
FULL_YEAR = rf"(?:a\.?d\.? )?(?P<year>1\d\d\d|2[01]\d\d)(?!{_BC}){_NO_QUANTITY}"
FAR_YEAR = (
    rf"(?P<far>\d+(?:{_BC}| ?(?-i:AD|CE)\b| a\.d\.)|(?-i:AD|A\.D\.) \d+\b|\d{{4,}}(?! local){_NO_QUANTITY}"
    rf"|\d\d\d{_NO_QUANTITY}(?= ?(?:$|[.,;:)])| {any_of('in at by when the he she it they')}))"
)
"""A year that `FULL_YEAR` does not take: before 1000 or after 2199. Its date gives no day, not a guessed one."""


def number(written: str) -> int:
    """The value of "3", "3rd", "three", "third" or "twenty-third"."""
    if written[0].isdigit():
        return int(written.lower().rstrip("stndrh"))
    return sum(COUNTS.get(word) or ORDINALS[word] for word in written.lower().replace("-", " ").split())
