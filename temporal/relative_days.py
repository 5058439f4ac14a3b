"""Days counted from the day of writing: "yesterday", "three days ago"."""

import re
from datetime import date, timedelta

from temporal import nouns, verbs
from temporal.rules import Phrase, Reading, Rule
from temporal.story import Story
from temporal.tenses import Tense
from temporal.vocabulary import COUNT, PART_OF_DAY, PHRASE_ENDS, POSSESSIVE, WEEKDAY, WEEKDAYS, any_of, number
from temporal.weekdays import weekday_near
from temporal.years import valid

_OFFSETS = {"yesterday": -1, "today": 0, "tonight": 0, "tomorrow": 1}
_ROUGHLY = r"(?<!\b(?:about|around|some|nearly|almost|roughly|than|over|few|several|or|to|half) )"
_SPAN = rf"{_ROUGHLY}(?P<count>{COUNT}) (?P<unit>day|week|fortnight|month|year)s? "
_OF_THE_AGE = any_of(
    "world society economy youth young kids children teenagers generation standards money dollars prices terms"
    " environment climate technology leaders consumers politics culture media modern global digital man men"
)
_FOR_THE_MOMENT = re.compile(r"(?:is|are|am) (?:up|down|higher|lower|open|closed|here|back|out|(?:in|at) [A-Z])")
_ON_THE_DAY = ("from", "until", "by", "for", "also", "here", "open", "closed", "dead", "underway", "due")
_ON_THE_OCCASION = re.compile(
    r"\b(?:[Tt]hank(?:s| you)|[Jj]oin(?:s|ing) (?:me|us)|(?:I|[Ww]e)(?: am| are| ?['’]m| ?['’]re)"
    r" (?:very |so )?(?:here|(?:glad|pleased|proud|happy|delighted|honou?red) to))\b"
)
_OF_THE_NIGHT = any_of(
    "raids? attacks? clashes fighting violence shelling bombing airstrikes? strikes talks trade trading gains losses"
    " despite amid across near into following"
)


def shifted(day: date, count: int, unit: str) -> date | None:
    if unit in ("month", "year"):
        year, month = divmod(day.year * 12 + day.month - 1 + count * (12 if unit == "year" else 1), 12)
        return valid(year, month + 1, day.day)
    return day + timedelta(count * {"day": 1, "week": 7, "fortnight": 14}[unit])


def _read_word(phrase: Phrase, story: Story) -> Reading:
    offset = _OFFSETS[phrase.part("word")] * (2 if phrase.part("twice") else 1)
    return None if story.is_timeless else (story.today + timedelta(offset), "relative")


def _read_today(phrase: Phrase, story: Story) -> Reading:
    """A simple present that tells how things are makes "today" mean nowadays."""
    clause = phrase.clause
    if clause.verb and clause.tense is Tense.PRESENT and not (clause.modifies or story.in_headline(phrase)):
        one_occasion = (
            clause.speaks
            or clause.word in verbs.TIMETABLED
            or phrase.part("time")
            or clause.before[0] in _ON_THE_DAY
            or clause.before[0] in nouns.OF_ONE_DAY
            or (clause.before[1], clause.before[0]) in (("as", "of"), ("later", "on"), ("in", "court"))
            or _ON_THE_OCCASION.search(story.text, *story.sentences[phrase.sentence])
            or (story.text.startswith(" is ", phrase.end) and not clause.before[0].isalpha())
            or _FOR_THE_MOMENT.match(story.text, clause.verb[0], phrase.start)
        )
        if not one_occasion:
            return None
    return _read_word(phrase, story)


def _read_part_of_day(phrase: Phrase, story: Story) -> Reading:
    return None if story.is_timeless else (story.today - timedelta(phrase.part("which") == "last"), "relative")


def _read_overnight(phrase: Phrase, story: Story) -> Reading:
    """The night just gone is yesterday's, like "last night". With no plain tense the word means suddenly."""
    clause = phrase.clause
    denied = clause.verb and story.text.endswith(("not ", "n't ", "n’t ", "never ", "not be "), 0, clause.verb[0])
    if story.is_timeless or clause.modal or denied or clause.tense not in (Tense.PAST, Tense.PERFECT):
        return None
    return story.today - timedelta(1), "relative"


def _read_count(phrase: Phrase, story: Story) -> Reading:
    base = phrase.part("base")
    if base in WEEKDAYS:
        start = weekday_near(WEEKDAYS[base], story.today, 0 if phrase.part("ago") else 2)
    else:
        start = story.today + timedelta(_OFFSETS.get(base, 0))
    count = number(phrase.part("count"))
    found = shifted(start, -count if phrase.part("ago") else count, phrase.part("unit"))
    return (found, "relative") if found and not story.is_timeless else None


RULES = [
    Rule(
        "a week ago today",
        ["ago"],
        r"(?P<ago>ago) "
        rf"(?:(?:on )?(?P<base>today|tonight|yesterday|tomorrow|{WEEKDAY})\b|to the day|this {PART_OF_DAY})",
        _read_count,
        {"It began a week ago today.": "2011-03-09", "He died ten years ago yesterday.": "2001-03-15"},
        lead=_SPAN,
    ),
    Rule(
        "three days ago",
        ["ago"],
        r"(?P<ago>ago)(?:(?<=days? ago)|(?<=exactly \S+ \w+ ago))",
        _read_count,
        {"It began three days ago.": "2011-03-13", "It began a few days ago.": "", "It began two years ago.": ""},
        lead=_SPAN,
    ),
    Rule(
        "a week from Friday",
        ["today", "tomorrow", *WEEKDAYS],
        r"(?P<base>\w+)(?<=(?:from \w+|(?:weeks?|fortnight) (?:today|tomorrow)|\ba week on \w+))(?!" + POSSESSIVE + ")",
        _read_count,
        {"Polls will open a week from Friday.": "2011-03-25", "It starts two weeks from today.": "2011-03-30"},
        after=r"(?<!\b(?:for|in|than|within|of|days?|hours?|times|twice|once|ended|capped|\d) )",
        lead=rf"{_SPAN}(?:from |on )?",
    ),
    Rule(
        "in three days' time",
        ["days"],
        r"(?P<unit>day)s(?: from now|(?<=\bin \S+ days) ?['’]? time)\b",
        _read_count,
        {"Polls open in three days' time.": "2011-03-19", "It ends two days from now.": "2011-03-18"},
        lead=rf"{_ROUGHLY}(?P<count>{COUNT}) ",
    ),
    Rule(
        "USA Today",
        ["today", "tonight", "tomorrow", "yesterday"],
        r"(?-i:(?<=[\w&] |[a-z] ?[\"“'‘`]+ ?)(?:Today|Tonight|Tomorrow|Yesterday))(?<!\b(?:earlier|later|but|and) \w+)"
        r"|(?<=\busa )today|\w+ ?[\"”']* (?:show|programme|program|newspaper)\b(?<=(?-i:T)\w+\W+\w+)",
        None,
        {"He told USA Today.": "", "She spoke on the Today programme.": ""},
    ),
    Rule(
        "today's world",
        ["today", "tomorrow", "yesterday"],
        rf"\w+{POSSESSIVE} {_OF_THE_AGE}"
        rf"|(?<=\b(?:even|still|no|better|(?:{_OF_THE_AGE}|cars|jobs|those) of) )\w+\b(?! ?['’])",
        None,
        {"It mattered little in today's world.": "", "They spent like there was no tomorrow.": ""},
    ),
    Rule(
        "today",
        ["today"],
        r"(?P<word>today)",
        _read_today,
        {
            "The court ruled today.": "2011-03-16",
            "The trial starts today.": "2011-03-16",
            "Her decision today is a relief.": "2011-03-16",
            "Thank you for coming today.": "2011-03-16",
            "Today, most people own a phone.": "",
        },
        lead=r"(?P<time>\b(?:earlier|later|early|late) )?",
    ),
    Rule(
        "yesterday",
        ["yesterday", "tomorrow", "tonight"],
        rf"(?P<word>[a-z]+)(?: {PART_OF_DAY})?",
        _read_word,
        {
            "He resigned yesterday afternoon.": "2011-03-15",
            "They vote tomorrow.": "2011-03-17",
            "They will vote the day after tomorrow.": "2011-03-18",
            "He speaks tonight.": "2011-03-16",
        },
        lead=r"(?P<twice>\b(?:the )?day (?:before(?= y)|after(?= tom)) )?",
    ),
    Rule(
        "this morning, last night",
        ["morning", "afternoon", "evening", "night", "lunchtime"],
        r"(?:(?<=last )(?:night|evening)|(?<=this )(?!night)[a-z]+)",
        _read_part_of_day,
        {"He left this morning.": "2011-03-16", "He left last night.": "2011-03-15", "It was his last night.": ""},
        after=r"(?<!\b(?:the|his|her|their|its|my|our) )",
        lead=r"\b(?P<which>this|last) ",
    ),
    Rule(
        "the night before last",
        ["night"],
        rf"night before last{PHRASE_ENDS}",
        lambda phrase, story: (story.today - timedelta(2), "relative"),
        {"It burned the night before last.": "2011-03-14"},
        lead=r"\bthe ",
    ),
    Rule(
        "overnight",
        ["overnight"],
        rf"overnight(?! (?:on |from |into |between )?{WEEKDAY}| on \d| and [a-z-]+ rates)"
        rf"(?:{PHRASE_ENDS}|(?= {_OF_THE_NIGHT})"
        r"|(?<!\b(?:the|an|its|his|her|their|key|of|in|on|for) \w+)(?= [a-z]+ing\b)(?! (?:lend|borrow|fund)))",
        _read_overnight,
        {
            "Troops shelled the town overnight.": "2011-03-15",
            "It cut the overnight lending rate.": "",
            "The change did not happen overnight.": "",
        },
        after=r"(?<!\b(?:almost|virtually|practically|literally|seemingly) )",
    ),
]
