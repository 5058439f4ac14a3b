"""Dates that name their month, in words or in figures."""

from temporal.rules import Phrase, Reading, Rule
from temporal.story import Story
from temporal.vocabulary import (
    ABOUT,
    COUNT,
    EVERY,
    FAR_YEAR,
    FULL_YEAR,
    MONTH,
    MONTHS,
    ORDINALS,
    PHRASE_ENDS,
    SHORT_WEEKDAYS,
    UNIT,
    WEEKDAY,
    any_of,
)
from temporal.years import full_year, read_date, valid

_NUMBER = r"(?:[12]\d|3[01]|0?[1-9])(?:st|nd|rd|th)?"
_SPELT = rf"(?:(?:twenty|thirty)(?: ?- ?| ))?{any_of(' '.join(ORDINALS))}"
_NO_AMOUNT = rf"\b(?![.:]\d|,\d{{3}}\b| ?{UNIT}| ?[ap]\.?m\b| ?- ?(?:year|month|week|day|point|member)\b)"
_DAY_AFTER = rf"(?P<day>{_NUMBER})(?:{_NO_AMOUNT}|(?= week\b)(?<=\bthe \S+ \d+))"
_DAY_BEFORE = rf"(?<![\w$£€#]|\d[.,:/])(?P<day>{_NUMBER})"
_MONTH = rf"(?P<month>{MONTH})"
_WEEKDAY = (
    rf"(?:(?P<weekday>{WEEKDAY}|{any_of(' '.join(SHORT_WEEKDAYS))}(?-i:(?<=[A-Z]\w+))\.?)"
    rf"(?: {any_of('morning afternoon evening night dawn')})?(?: ?(?:[,(]|-LRB-) ?| of | )(?:the )?"
    rf"|{any_of('today yesterday tomorrow')} ?[,(] ?|(?P<side>\blast|\bnext) )?"
)
_ANY_YEAR = rf"(?:{FULL_YEAR}|{FAR_YEAR})"
_YEAR = (
    rf"(?:(?: ?, ?| of | (?:in|of) the year | ){_ANY_YEAR}| (?-i:in) (?=\d{{4}}{PHRASE_ENDS}){_ANY_YEAR}"
    rf"|(?: ?,)? ?(?P<year>['’]\d\d)\b"
    rf"|(?: ?,| of)? (?P<which>last|this|next|that|that same|the same|the following|the previous) year\b(?! ?['’]s)"
    rf"|(?: |(?=, [^,]{{0,30}} ago ?[,.]), )(?:{ABOUT} )?(?P<ago>{COUNT}) years? ago\b"
    rf"| \d\d:\d\d:\d\d (?:(?-i:[A-Z]{{3,4}}) )?{_ANY_YEAR})"
)
_JOINED = rf"(?: ?[-–—&] ?| {any_of('to and or through thru until till')} (?:the )?)"
_MORE_DAYS = (
    rf"(?:[-–/]{_DAY_AFTER}(?! {MONTH})"
    rf"|(?: ?, {_DAY_AFTER})*(?: ?,)?{_JOINED}{_DAY_AFTER}(?! (?:of )?{MONTH})(?:{PHRASE_ENDS}|(?= {_ANY_YEAR})))?"
)
_EARLIER_DAYS = rf"(?:(?:{_DAY_BEFORE} ?, )*{_DAY_BEFORE}(?:{_JOINED}|/))?"
_DATED_NOUN = any_of("elections? polls? primar(?:y|ies) trading talks testimony remarks comments letters? filings?")
_IS_NAME = any_of(
    "alliance coalition movement bloc camp forces youth brigades? martyrs street square avenue bridge city stadium"
)


def _read_figures(phrase: Phrase, story: Story) -> Reading:
    first, second = int(phrase.part("first")), int(phrase.part("second"))
    day_first = first > 12 if first == second or max(first, second) > 12 else story.day_first
    if day_first is None:
        return None
    month, day = (second, first) if day_first else (first, second)
    found = valid(full_year(phrase.part("year"), story.today), month, day)
    return (found, "absolute") if found else None


def _read_iso(phrase: Phrase, story: Story) -> Reading:
    found = valid(int(phrase.part("year")), int(phrase.part("mm")), int(phrase.part("dd")))
    return (found, "absolute") if found else None


RULES = [
    Rule(
        "may and march as verbs",
        ["may", "march", "mar"],
        r"(?-i:may|march|mar)\b(?! \d\d?(?:st|nd|rd|th)?,? \d{4}| \d{4}\b)(?<!\bon (?:\d\d? )?\w+)"
        rf"|may {any_of('be have not still also face never yet now well get go lose need')}",
        None,
        {"As many as 15 may still be trapped.": "", "UP TO 12 MAY BE DEAD": "", "They will march 20 miles.": ""},
    ),
    Rule(
        "May as a name",
        ["may", "march", "april", "june", "august"],
        r"\w+",
        None,
        {"The vote left Theresa May 8 short.": "", "They gave Mr March 10 to count.": ""},
        after=rf"{any_of('theresa cape mr mrs ms miss dr sir lady lord minister')}\.? ",
    ),
    Rule(
        "the March 14 alliance",
        MONTHS,
        rf"{MONTH}(?: {_NUMBER}|(?<=\d(?:st|nd|rd|th)? (?:of )?\w+)) {_IS_NAME}"
        r"(?:(?-i:(?<=[A-Z][a-z]+))|(?<!\b(?:on|by) \S+ \S+ \w+))",
        None,
        {"The March 14 alliance lost.": "", "He led the 6 April Youth Movement.": ""},
    ),
    Rule(
        "in May 12 banks",
        MONTHS,
        r"[a-z]+ \d\d? (?-i:[a-z])(?<!\b(?:ending|ended) in .*)"
        rf"(?!\w*(?: \w+)?(?<={_DATED_NOUN})\b)",
        None,
        {"In May 12 banks failed.": "", "They lost in March 6 local elections.": "2011-03-06"},
        after=r"\bin ",
    ),
    Rule(
        "May 1 every year",
        MONTHS,
        rf"\w++\.?(?: {_NUMBER})?{EVERY}year\b|(?<=\b(?:(?:every|each) year(?: ?,)?|annually) on (?:{_NUMBER} )?)\w+",
        None,
        {"The fee falls due on 6 April each year.": "", "They gather every year on May 1.": ""},
    ),
    Rule(
        "2009-Aug-23",
        MONTHS,
        rf"{_MONTH}[-/](?P<day>\d\d?)\b",
        read_date,
        {"It was stamped 2009-Aug-23.": "2009-08-23"},
        lead=r"\b(?P<year>\d{4})[-/]",
    ),
    Rule(
        "23-Aug-11",
        MONTHS,
        rf"{_MONTH}[-/.](?P<year>\d{{4}}|\d\d)\b",
        read_date,
        {"It was stamped 23-Aug-09.": "2009-08-23", "It was stamped 03/FEB/1998.": "1998-02-03"},
        lead=rf"{_DAY_BEFORE}[-/.]",
    ),
    Rule(
        "14 January",
        MONTHS,
        rf"{_MONTH}(?:{_YEAR}| (?P<year>[03-9]\d|(?<=\b[a-z]{{3}} )(?<!may )\d\d)(?= ?(?:[.,;)](?!\d)|$))"
        rf"|(?<=(?:\b(?:on|of|the|from|until|since|by|to|and) |\d[-–])\S+ (?:of )?\S+)|(?! {_DAY_AFTER}))",
        read_date,
        {
            "He fled on 14 January.": "2011-01-14",
            "It opened on 9th Oct '87.": "1987-10-09",
            "It began on the twenty-first of June, 1941.": "1941-06-21",
            "It took effect on 12 Nov. 1994 at last.": "1994-11-12",
            "They met on 5, 6 and 9 February.": "2011-02-05 2011-02-06 2011-02-09",
            "It ran from 28 December to 3 January 2009.": "2008-12-28 2009-01-03",
            "He resigned on Friday 13 June.": "2008-06-13",
            "She won on 7 May two years ago.": "2009-05-07",
            "It is dated 31 April 2010.": "",
            "The lease runs out on 1 January 2999.": "",
        },
        lead=rf"{_WEEKDAY}(?:{_EARLIER_DAYS}{_DAY_BEFORE}(?: of | |(?<=\d))|(?P<day>{_SPELT}) of )",
    ),
    Rule(
        "January 14",
        MONTHS,
        rf"{_MONTH}(?:(?: the)?(?: |(?<=\.)){_DAY_AFTER}{_MORE_DAYS}|(?: the)? (?P<day>{_SPELT})(?:{PHRASE_ENDS}))"
        rf"{_YEAR}?",
        read_date,
        {
            "The bank failed on Sept. 9, 2002.": "2002-09-09",
            "The rig sank on April 22 , 2010 .": "2010-04-22",
            "CLOSED ON OCT. 14, 2009 BY ORDER": "2009-10-14",
            "He was born on January 14 last year.": "2010-01-14",
            "She won last March 20.": "2010-03-20",
            "The vote will be held on January 9.": "2012-01-09",
            "The summit will run from October 5-6.": "2011-10-05 2011-10-06",
            "It lasted from December 31 to January 1, 2010.": "2009-12-31 2010-01-01",
            "On March 3, 12 people died.": "2011-03-03",
            "The rate rose on March 3 to 12 percent.": "2011-03-03",
            "In 1998 the rouble came under attack. On August 17, Russia defaulted.": "1998-08-17",
            "Claims fell in the March 5 week.": "2011-03-05",
            "Sales in the year to September 30 fell.": "2010-09-30",
            "Sales fell in March 2009.": "",
            "It is dated February 30, 2010.": "",
        },
        lead=_WEEKDAY,
    ),
    Rule(
        "2011-01-14",
        ["0000"],
        r"(?P<year>1[5-9]\d\d|2[01]\d\d)(?P<mark>[-/.])(?P<mm>\d\d?)(?P=mark)(?P<dd>\d\d?)"
        r"(?:T\d\d:\d\d[\d:.]*(?:Z|[-+]\d\d:?\d\d)?)?(?![\w/]|[-.]\d)",
        _read_iso,
        {"It was logged 2010-05-06T14:45:00-04:00.": "2010-05-06", "See example.org/2010/05/06/crash": ""},
        after=r"(?<![\w/.=-])",
    ),
    Rule(
        "27/03/2010",
        ["0", "00"],
        r"(?P<first>\d\d?)(?:(?P<mark>[-/.]|\\/)(?P<second>\d\d?)(?P=mark)(?P<year>1[5-9]\d\d|2[01]\d\d)"
        r"|\\?/(?P<second>\d\d?)\\?/(?P<year>\d\d))(?![\w/]|[-.]\d)",
        _read_figures,
        {
            "It was signed on 27.03.2010.": "2010-03-27",
            "It was signed on 10/31/89.": "1989-10-31",
            "It was signed on 03/04/2010.": "",
            "It was signed on 03/04/2010 and ratified on 25/06/2010.": "2010-04-03 2010-06-25",
            "They won 6-4-10 with version 1.12.10.": "",
        },
        after=r"(?<![\w/.=$-])",
    ),
]
