"""Days that have a name: "Christmas Day", "Good Friday"."""

from collections.abc import Callable
from datetime import date, timedelta

from dateutil.easter import easter

from temporal.rules import Phrase, Reading, Rule
from temporal.story import Story
from temporal.vocabulary import FAR_YEAR, FULL_YEAR, MONTHS, any_of
from temporal.weekdays import weekday_beside
from temporal.years import read_date, read_month_and_day

_FIXED = {
    "christmas eve": (12, 24),
    "christmas": (12, 25),
    "boxing": (12, 26),
    "new year eve": (12, 31),
    "new year": (1, 1),
    "valentine": (2, 14),
    "patrick": (3, 17),
    "may": (5, 1),
    "bastille": (7, 14),
    "halloween": (10, 31),
    "armistice": (11, 11),
}
_MOVABLE: dict[str, Callable[[int], date]] = {
    "good friday": lambda year: easter(year) - timedelta(2),
    "easter sunday": easter,
    "easter monday": lambda year: easter(year) + timedelta(1),
    "thanksgiving": lambda year: weekday_beside(3, date(year, 11, 21), ahead=True),
}
_YEAR = rf"(?:(?: ?,| of| in)? (?:{FULL_YEAR}|{FAR_YEAR})|(?: of)? (?P<which>last|this|next) year\b)?"
_OF_THE_ATTACKS = any_of("attacks? terror terrorists? hijack[a-z]+ plot[a-z]* mastermind commission victims")
_SIDE = r"(?:\b(?P<side>last|next) )?"


def _read_fixed(phrase: Phrase, story: Story) -> Reading:
    name = " ".join([*phrase.part("name").split(), *phrase.part("eve").split()])
    month, day = _FIXED[name]
    phrase.parts |= {"month": next(name for name in MONTHS if MONTHS[name] == month), "day": str(day)}
    return read_date(phrase, story)


def _read_movable(phrase: Phrase, story: Story) -> Reading:
    feast = _MOVABLE[" ".join(phrase.part("name").split())]
    usual = feast(story.today.year)
    reading = read_month_and_day(phrase, story, usual.month, usual.day)
    return (feast(reading[0].year), reading[1]) if reading else None


def _read_september_11(phrase: Phrase, story: Story) -> Reading:
    day = date(2001, 9, 11)
    return (day, "anaphoric") if story.today >= day else None


RULES = [
    Rule(
        "Christmas Day",
        ["christmas", "boxing", "valentine", "valentines", "patrick", "may", "bastille", "armistice", "halloween"],
        r"(?:(?P<name>christmas) (?:(?P<eve>eve)|day|morning|night)|(?<=\bon )(?P<name>halloween)"
        r"|(?P<name>boxing|valentine|patrick|(?-i:May)|bastille|armistice)(?: ?['’]?s)? (?-i:Day|DAY))\b" + _YEAR,
        _read_fixed,
        {
            "The plane landed on Christmas Day.": "2010-12-25",
            "The wave struck on Boxing Day 2004.": "2004-12-26",
            "He was crowned on Christmas Day 800.": "",
            "Unions will rally on May Day.": "2011-05-01",
            "Sales rose at Christmas.": "",
        },
        lead=_SIDE,
    ),
    Rule(
        "New Year's Eve",
        ["eve", "day"],
        rf"(?:(?P<eve>eve)|day){_YEAR}",
        _read_fixed,
        {"He quit on New Year's Eve.": "2010-12-31", "The law will apply from New Year 's Day .": "2012-01-01"},
        lead=rf"{_SIDE}(?P<name>new year)(?: ?['’]?s)? ",
    ),
    Rule(
        "Good Friday",
        ["easter", "good", "thanksgiving"],
        r"(?:(?P<name>(?-i:Good) friday|easter (?:sunday|monday))|(?P<name>thanksgiving)(?: day|(?<=\bon \w+)))\b"
        rf"(?! {any_of('agreement accords? peace deal weekend')}){_YEAR}",
        _read_movable,
        {
            "Markets will shut on Good Friday.": "2011-04-22",
            "He was freed on Thanksgiving Day.": "2010-11-25",
            "They signed the Good Friday Agreement.": "",
        },
    ),
    Rule(
        "the September 11 attacks",
        ["september", "sept", "sep"],
        r"\w+(?: ?\.)?(?: 11(?:th)?|(?<=\b11(?:th)? \w+))"
        rf"(?:(?= (?:[a-z]+ )?{_OF_THE_ATTACKS})"
        r"(?<!\bon (?:\S+ ){1,2}\S+)|(?<=(?:attacks (?:of|on)|post ?-|pre ?-) ?(?:\S+ ){1,2}\S+)(?!\W*\d))",
        _read_september_11,
        {"Air travel slumped after the Sept. 11 attacks.": "2001-09-11", "He left on Sept. 11.": "2010-09-11"},
        lead=r"(?:\b11(?:th)? )?",
    ),
]
