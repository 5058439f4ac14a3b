"""Days counted from a day that the passage has just named: "the next day", "two days later"."""

import re

from temporal.relative_days import shifted
from temporal.rules import Phrase, Reading, Rule
from temporal.story import Story
from temporal.tenses import Tense
from temporal.vocabulary import CLOCK, COUNT, MONTH, PHRASE_ENDS, ZONE, any_of, number
from temporal.years import valid

_PARTS = ["day", "morning", "afternoon", "evening", "night"]
_ORDINALS = ["0st", "00st", "0nd", "00nd", "0rd", "00rd", "0th", "00th"]
_BACKWARDS = ("previous", "preceding", "earlier", "before", "previously")
_ELSEWHEN = re.compile(
    r"\b(?:19|20)[0-9][0-9]\b|\b[Ll]ast (?:week|month|year)| ago\b|“|``|(?<!\S)\"\w"
    r"|\b(?:Jan|Febr)uary|\b(?:March|April|May|June|July|August)\b|\b(?:Septem|Octo|Novem|Decem)ber"
)
_ALONE = r"(?= ?(?:[,.;)]|$))"


def _read_step(phrase: Phrase, story: Story) -> Reading:
    anchor, way = story.anchor(phrase), phrase.part("way")
    count = number(phrase.part("count") or "1") if way else 0
    if not anchor and way in _BACKWARDS and count == 1 and _is_of_the_day(phrase, story):
        anchor = story.main_day
    if not anchor:
        return None
    found = shifted(anchor, -count if way in _BACKWARDS else count, phrase.part("unit") or "day")
    return (found, "anaphoric") if found else None


def _is_of_the_day(phrase: Phrase, story: Story) -> bool:
    """Whether the journalist is still telling the day's news: no quotation, and no other time named of late."""
    start = story.sentences[max(0, phrase.sentence - 2)][0]
    return bool(story.told) and not story.is_history and not _ELSEWHEN.search(story.text, start, phrase.start)


def _read_clock(phrase: Phrase, story: Story) -> Reading:
    """With no zone, a time is as often a habit's or a memory's. It must be narrated, straight after its day."""
    if phrase.clause.tense is not Tense.PAST or not story.told:
        return None
    earlier, mention = story.told[-1]
    following = story.following(phrase)
    if phrase.sentence - earlier.sentence != 1 or (following and following[0].sentence == phrase.sentence):
        return None
    plain = earlier.clause.tense is Tense.PAST and not (earlier.clause.speaks or earlier.clause.of_noun)
    return (mention.day, "anaphoric") if plain and not earlier.is_aside else None


def _dates_its_verb(phrase: Phrase, story: Story) -> bool:
    """Whether the phrase has a verb to which no other phrase gives a day."""
    neighbours = [*story.following(phrase), *(earlier for earlier, _ in story.told[-1:])]
    return phrase.clause.verb is not None and all(other.clause.verb != phrase.clause.verb for other in neighbours)


def _read_session(phrase: Phrase, story: Story) -> Reading:
    """A story quotes prices as they stand, whatever days it has named."""
    if story.is_history or not _dates_its_verb(phrase, story):
        return None
    return story.today if story.today.weekday() < 5 else story.main_day, "anaphoric"


def _read_same_day(phrase: Phrase, story: Story) -> Reading:
    """A time of day belongs to the passage's day, which in news is the day of the story."""
    told, clause = story.told[-1] if story.told else None, phrase.clause
    if not _dates_its_verb(phrase, story):
        return None
    if story.is_history:
        return _read_step(phrase, story)
    if told and told[0].sentence == phrase.sentence and not (told[0].clause.modifies or told[0].is_aside):
        return told[1].day, "anaphoric"
    if clause.tense is not Tense.PAST:
        return story.today, "anaphoric"
    if told and phrase.sentence - told[0].sentence == 1 and 0 <= (story.today - told[1].day).days <= 3:
        return (story.main_day if told[0].clause.modifies else told[1].day), "anaphoric"
    return story.main_day, "anaphoric"


def _read_deadline(phrase: Phrase, story: Story) -> Reading:
    anchor = story.anchor(phrase)
    plain = anchor and anchor > story.today and phrase.sentence - story.told[-1][0].sentence <= 1
    return (anchor, "anaphoric") if anchor and plain else None


def _read_day_of_month(phrase: Phrase, story: Story) -> Reading:
    anchor = story.anchor(phrase)
    found = valid(anchor.year, anchor.month, number(phrase.part("nth"))) if anchor else None
    return (found, "anaphoric") if found else None


def _read_day_of_near_month(phrase: Phrase, story: Story) -> Reading:
    month = shifted(story.today.replace(day=1), {"last": -1, "this": 0, "next": 1}[phrase.part("which")], "month")
    found = valid(month.year, month.month, number(phrase.part("nth"))) if month else None
    return (found, "relative") if found and not story.is_history else None


RULES = [
    Rule(
        "the next day",
        _PARTS,
        r"(?-i:[a-z]+|[A-Z]+)\b(?! ?-| or (?:two|so))",
        _read_step,
        {
            "He was arrested on 3 March. The next day he was charged.": "2011-03-03 2011-03-04",
            "He was charged on 3 March. He had been arrested the previous night.": "2011-03-03 2011-03-02",
            "The next day he was charged.": "",
        },
        after=r"(?<!\b(?:within|over|in) )",
        lead=r"\bthe (?:very )?(?P<way>next|following|previous|preceding) ",
    ),
    Rule(
        "two days later",
        ["day", "days"],
        rf"days? (?:(?P<way>later|earlier|previously)\b(?! than)|(?P<way>before|after|afterwards){_ALONE})",
        _read_step,
        {
            "The rig exploded on April 20, 2010. It sank two days later.": "2010-04-20 2010-04-22",
            "It fell on 3 March. It had risen the day before.": "2011-03-03 2011-03-02",
            "It fell on 3 March. It rose a few days later.": "2011-03-03",
        },
        after=r"(?<!\b(?:about|around|some|nearly|almost|than|or|to) )",
        lead=rf"(?:(?P<count>{COUNT})|\bthe(?= day )) ",
    ),
    Rule(
        "that day",
        _PARTS,
        r"[a-z]+\b(?! ?-| (?:as|that|when)\b"
        r"|(?<=[a-z] the same \w+)(?<!^on the same \w+) (?-i:[A-Z][a-z]|(?:he|she|it|they|the|an?)\b))",
        _read_step,
        {
            "He landed on 3 March. Later that day he was arrested.": "2011-03-03 2011-03-03",
            "He landed on 3 March. The news came the same day Lee resigned.": "2011-03-03",
        },
        lead=r"\b(?:that(?: same| very)?|the same) ",
    ),
    Rule(
        "by then",
        ["then", "time", "date"],
        r"then|(?<=that )(?:time|date)",
        _read_deadline,
        {"Bids close on 3 May. Until then, talks go on.": "2011-05-03 2011-05-03", "Until then, talks go on.": ""},
        after=r"\b(?:by|until|before|(?:on|after)(?= that date)) ",
        lead="(?:that )?",
    ),
    Rule(
        "later in the day",
        ["day"],
        r"day(?! ?-| (?:before|after|of|that|when|he|she|it|they|the)\b)",
        _read_same_day,
        {
            "Shares fell on Tuesday. They rose later in the day.": "2011-03-15 2011-03-15",
            "It is the order of the day.": "",
        },
        after=r"(?:\b(?:earlier|later|early|late) in |(?-i:For) "
        r"|\b(?:start|end|close) of (?=the day(?! ?,))(?<!\bat the end of )"
        r"|\b(?:(?:end|finish|start|open)(?:ed|ing)?|clos(?:e|ed|ing)|began) "
        r"|(?:\d|%|percent|points|up|down|high|low) (?:on|for|of) )",
        lead="the ",
    ),
    Rule(
        "at 14:30 GMT",
        ["gmt", "utc", "est", "edt", "bst"],
        rf"(?P<zone>{ZONE})",
        _read_same_day,
        {"The plane left on Tuesday. It landed at 14:30 GMT.": "2011-03-15 2011-03-15"},
        after=r"\b(?:at|as of|by|around|about) ",
        lead=rf"{CLOCK} ",
    ),
    Rule(
        "in afternoon trading",
        ["morning", "afternoon", "midday"],
        r"[a-z]+(?= (?:(?-i:[A-Z])\w+ ){0,4}trad(?:e|ing)\b)",
        _read_session,
        {"Its rivals fell in late morning trading.": "2011-03-16", "It fell in morning trade on Monday.": "2011-03-14"},
        after=r"\bin ",
        lead=r"(?:(?:early|late|mid)(?: |-))?",
    ),
    Rule(
        "at 3 a.m.",
        ["m", "am", "pm", "0am", "0pm", "00am", "00pm"],
        rf"(?:m\b\.?(?<=\d ?[ap]\.m\.?)|\d*[ap]m\b)(?! \(?{ZONE})",
        _read_clock,
        {
            "A shop burned on Monday. The fire began at about 3 a.m. in a shed.": "2011-03-14 2011-03-14",
            "The fire began at about 3 a.m. in a shed.": "",
        },
        after=r"\b(?:at|around|about|before|after) ",
        lead=r"(?=\d)(?:\d\d?[:.])?(?:\d\d? ?)?(?:[ap]\.)?",
    ),
    Rule(
        "the 9th of this month",
        _ORDINALS,
        r"(?P<nth>\d+[a-z]+) of (?P<which>this|last|next) month\b",
        _read_day_of_near_month,
        {"He arrives on the 20th of this month.": "2011-03-20", "He left on the 2nd of last month.": "2011-02-02"},
        lead=r"\bthe ",
    ),
    Rule(
        "on the 9th",
        _ORDINALS,
        rf"(?P<nth>\d+[a-z]+)(?! of {MONTH}| (?:and|to|or) )(?: of (?:that|the same) month|(?! of ){PHRASE_ENDS})",
        _read_day_of_month,
        {"The siege began on 3 May 1990. The town fell on the 9th.": "1990-05-03 1990-05-09"},
        after=rf"{any_of('on by until night morning evening')}(?: of)? ",
        lead="the ",
    ),
]
