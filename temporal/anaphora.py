"""Days counted from a day that the passage has just named: "the next day", "two days later"."""

from temporal.relative_days import shifted
from temporal.rules import Phrase, Reading, Rule
from temporal.story import Story
from temporal.tenses import Tense
from temporal.vocabulary import CLOCK, COUNT, MONTH, PHRASE_ENDS, ZONE, any_of, number
from temporal.years import valid

_PARTS = ["day", "morning", "afternoon", "evening", "night"]
_BACKWARDS = ("previous", "preceding", "earlier", "before", "previously")
_ALONE = r"(?= ?(?:[,.;)]|$))"


def _read_step(phrase: Phrase, story: Story) -> Reading:
    anchor, way = story.anchor(phrase), phrase.part("way")
    if not anchor:
        return None
    count = number(phrase.part("count") or "1") if way else 0
    found = shifted(anchor, -count if way in _BACKWARDS else count, phrase.part("unit") or "day")
    return (found, "anaphoric") if found else None


def _read_same_day(phrase: Phrase, story: Story) -> Reading:
    """A time of day belongs to the passage's day, which in news is the day of the story."""
    told, clause = story.told[-1] if story.told else None, phrase.clause
    neighbours = [*story.following(phrase), *([told[0]] if told else [])]
    if clause.verb is None or any(other.clause.verb == clause.verb for other in neighbours):
        return None
    if story.is_history:
        return _read_step(phrase, story)
    if told and told[0].sentence == phrase.sentence and not told[0].clause.modifies:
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
        r"[a-z]+\b(?! ?-| (?:as|that|when)\b)",
        _read_step,
        {"He landed on 3 March. Later that day he was arrested.": "2011-03-03 2011-03-03"},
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
        after=r"(?:\b(?:earlier|later|early|late) in |(?-i:For) |\b(?:start|end|close) of (?=the day(?! ?,))"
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
        "on the 9th",
        ["0st", "00st", "0nd", "00nd", "0rd", "00rd", "0th", "00th"],
        rf"(?P<nth>\d+[a-z]+)(?! of {MONTH}| (?:and|to|or) )(?: of (?:that|the same) month|(?! of ){PHRASE_ENDS})",
        _read_day_of_month,
        {"The siege began on 3 May 1990. The town fell on the 9th.": "1990-05-03 1990-05-09"},
        after=rf"{any_of('on by until night morning evening')}(?: of)? ",
        lead="the ",
    ),
]
