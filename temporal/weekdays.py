"""Days named by their weekday."""

from datetime import date, timedelta

from temporal.rules import Phrase, Reading, Rule
from temporal.story import Story
from temporal.tenses import Tense
from temporal.vocabulary import COUNT, EVERY, PART_OF_DAY, PHRASE_ENDS, POSSESSIVE, WEEKDAY, WEEKDAYS, any_of, number

_WEEKDAY = rf"(?P<weekday>[a-z]++\b)(?: {PART_OF_DAY})?"
"""The cue is a weekday already."""

_LATEST_PAST = {-3: 6, -2: 6, -1: 5, 0: 4, 1: 1, 2: 0}
"""By lean: how many days back a weekday may lie before next week's is likelier."""

_PAPERS = (
    "Times Telegraph Express Mirror Mail Herald Post Independent Star Sun People Tribune Observer Business Journal"
)
_NAMED_DAYS = "black bloody super cyber good palm ash holy maundy shrove fat"
_USUALLY = (" usually ", " normally ", " typically ", " traditionally ")


def weekday_near(weekday: int, around: date, lean: int) -> date:
    """The weekday of `around` itself is that very day, as in all news writing."""
    back = (around.weekday() - weekday) % 7
    return around + timedelta(-back if back <= _LATEST_PAST[lean] else 7 - back)


def weekday_beside(weekday: int, around: date, *, ahead: bool) -> date:
    """The first such weekday after `around`, or the last before it."""
    if ahead:
        return around + timedelta((weekday - around.weekday() - 1) % 7 + 1)
    return around - timedelta((around.weekday() - weekday - 1) % 7 + 1)


def _is_habit(phrase: Phrase, story: Story) -> bool:
    """As in "is usually collected on Monday"."""
    clause = phrase.clause
    if not clause.verb or clause.modifies or not story.text.endswith(_USUALLY, 0, clause.verb[0]):
        return False
    return clause.tense is Tense.PRESENT or clause.word in clause.before[:2]


def _is_the_club(phrase: Phrase, story: Story) -> bool:
    """An article on Sheffield Wednesday goes on to call them Wednesday."""
    return story.names_the_club and phrase.clause.before[0] != "on" and phrase.end - phrase.start == len("Wednesday")


def _read_by_tense(phrase: Phrase, story: Story) -> Reading:
    weekday = WEEKDAYS[phrase.part("weekday")]
    if _is_habit(phrase, story) or (weekday == WEEKDAYS["wednesday"] and _is_the_club(phrase, story)):
        return None
    if story.is_history and (anchor := story.anchor(phrase)) and abs((story.today - anchor).days) > 7:
        return weekday_near(weekday, anchor, 1), "anaphoric"
    if story.is_timeless and phrase.clause.lean < 2:
        return None
    if story.told and story.told[-1][0].series is phrase.series and phrase.series:
        first = story.told[-1][1].day
        following = weekday_beside(weekday, first, ahead=True)
        # "was meeting on Tuesday and Wednesday", written on Tuesday
        next_day = len(phrase.series) == 2 and following - first == timedelta(1)
        if following <= story.today or first > story.today or next_day or story.lean(phrase) >= 0:
            return following, "relative"
    lean = story.lean(phrase)
    written = story.main_day
    if written.weekday() == weekday and story.today - written == timedelta(1) and story.told[0][0].rule is phrase.rule:
        return written, "relative"  # published the day after it was written, so "will meet on Friday" is past too
    clause = phrase.clause
    if lean > 0 and clause.modal and not clause.of_noun:
        lean = 2
    elif lean == 0 or (clause.of_noun and lean == (-1 if clause.tense is Tense.PAST else 1)):
        elsewhere = weekday_near(weekday, story.today, story.plain_leans.get(weekday, lean))
        if abs((elsewhere - story.today).days) < 6:
            return elsewhere, "relative"
    return weekday_near(weekday, story.today, lean), "relative"


def _read_side(phrase: Phrase, story: Story) -> Reading:
    ahead = phrase.part("side") in ("next", "coming")
    return weekday_beside(WEEKDAYS[phrase.part("weekday")], story.today, ahead=ahead), "relative"


def _read_in_week(phrase: Phrase, story: Story) -> Reading:
    weeks = {"last": -1, "this": 0, "next": 1}[phrase.part("week")]
    days = WEEKDAYS[phrase.part("weekday")] - story.today.weekday()
    return story.today + timedelta(days, weeks=weeks), "relative"


def _read_before_last(phrase: Phrase, story: Story) -> Reading:
    return weekday_beside(WEEKDAYS[phrase.part("weekday")], story.today, ahead=False) - timedelta(7), "relative"


def _read_with_number(phrase: Phrase, story: Story) -> Reading:
    """The one such day within a month of writing, if there is one."""
    nearest, nth = weekday_near(WEEKDAYS[phrase.part("weekday")], story.today, 0), number(phrase.part("nth"))
    days = (nearest + timedelta(weeks=weeks) for weeks in (0, -1, 1, -2, 2, -3, 3, -4, 4))
    found = next((day for day in days if day.day == nth), None)
    return (found, "relative") if found and not story.is_history else None


def _read_from_passage(phrase: Phrase, story: Story) -> Reading:
    anchor, weekday, side = story.anchor(phrase), WEEKDAYS[phrase.part("weekday")], phrase.part("side")
    if not anchor:
        return None
    if side in ("that", "same"):
        return weekday_near(weekday, anchor, 0), "anaphoric"
    return weekday_beside(weekday, anchor, ahead=side in ("following", "next", "after")), "anaphoric"


RULES = [
    Rule(
        "every Monday",
        WEEKDAYS,
        r"\w+",
        None,
        {
            "They meet every Monday and Thursday.": "",
            "It falls on the first Tuesday of the month.": "",
            "The list comes out weekly on Friday.": "",
        },
        after=rf"(?:{any_of('every each any one first second third fourth final typical given recent')}|every other"
        r"|(?:\b(?:every|each) (?:week|month|year)(?: ?,)?|(?<=(?:ed|s|out) )weekly) on"
        rf"|the last(?= \w+ (?:of|in|before)\b)|\b(?:on|was|is) a(?= \w+(?: {PART_OF_DAY})?{PHRASE_ENDS})"
        rf"|\bon an? (?!(?:week|fortnight) )(?-i:[a-z]+)(?<!ed)(?= \w+ {PART_OF_DAY}{PHRASE_ENDS}))"
        rf" (?:{WEEKDAY}(?: ?,| and| or| to| through) )*",
    ),
    Rule(
        "Monday each week, Monday two weeks ago",
        WEEKDAYS,
        rf"\w++(?:(?: ?,| and| or| to) {WEEKDAY}){{0,6}}+(?: {PART_OF_DAY})?+"
        rf"(?:{EVERY}(?:week|month|year){PHRASE_ENDS}| (?:{COUNT}|a few|several) (?:week|month|year)s ago)",
        None,
        {"It shuts on Monday and Tuesday every week.": "", "He left on Friday three weeks ago.": ""},
    ),
    Rule(
        "Black Monday",
        WEEKDAYS,
        r"\w+",
        None,
        {
            "Traders recalled Black Monday.": "",
            "He told the Mail on Sunday.": "",
            "Ruby Tuesday Inc fell.": "",
            "He signed for Sheffield Wednesday.": "",
        },
        after=rf"(?:{any_of(_NAMED_DAYS + ' easter ruby tgi')}(?-i:(?<=[A-Z]\w+))"
        r"|(?<!\bin )Sheffield(?= Wednesday)|(?-i:Giving)(?= Tuesday)|(?-i:Small Business)(?= Saturday)"
        rf"|(?-i:Mail|Independent|Scotland|Sun|Wales) on(?= Sunday)|(?-i:News)(?<=Fox News)(?= Sunday)) ",
    ),
    Rule(
        "the Sunday Times",
        WEEKDAYS,
        rf"(?:sunday|saturday) (?-i:{any_of(_PAPERS)})|\w+ (?-i:Night|Morning|Evening) (?-i:[A-Z][a-z])"
        rf"|\w+(?: (?:and|or) {WEEKDAY})? (?:morning|afternoon|evening|night)s\b"
        rf"|sunday (?:school|roast|trading laws)|friday prayers? leader"
        rf"|\w+(?: ?[-–] ?| to | through ){WEEKDAY}(?<=monday\W+(?:\w+ )?(?:friday|saturday))(?<!from \w+ \w+ \w+)"
        rf"|(?<=monday(?: ?[-–] ?| to | through ))(?<!from \w+ \w+ )(?:friday|saturday)",
        None,
        {"The Sunday Times broke the story.": "", "The shop opens Monday to Friday.": ""},
    ),
    Rule(
        "the previous Friday",
        WEEKDAYS,
        rf"{_WEEKDAY}(?:(?(side)|(?<=the \w+) (?P<side>before|after)(?= ?[.,;])))",
        _read_from_passage,
        {
            "He died on 4 May 2009. He had fallen ill the previous Friday.": "2009-05-04 2009-05-01",
            "He had fallen ill the previous Friday.": "",
        },
        lead=r"(?:\bthe (?P<side>previous|preceding|following|next|same) |(?<=\b(?:on|by|of|until) )(?P<side>that) )?",
    ),
    Rule(
        "Friday last week",
        WEEKDAYS,
        rf"{_WEEKDAY}(?(week)|(?: of)? (?P<week>last|this|next) week\b(?!{POSSESSIVE}))",
        _read_in_week,
        {"It fell on Monday last week.": "2011-03-07", "They will vote next week on Friday.": "2011-03-25"},
        lead=r"(?:\b(?P<week>last|next) week(?: ?,)? on )?",
    ),
    Rule(
        "the Friday before last",
        WEEKDAYS,
        rf"(?P<weekday>[a-z]++) before last{PHRASE_ENDS}",
        _read_before_last,
        {"He left the Friday before last.": "2011-03-04"},
        lead=r"(?:\bthe )?",
    ),
    Rule(
        "Friday the 4th",
        WEEKDAYS,
        rf"(?P<weekday>[a-z]++)(?: ?,)? the (?P<nth>\d\d?)(?:st|nd|rd|th)(?! of ){PHRASE_ENDS}",
        _read_with_number,
        {"He left on Friday the 4th.": "2011-03-04", "He never flies on Friday the 13th.": ""},
    ),
    Rule(
        "last Friday",
        WEEKDAYS,
        _WEEKDAY,
        _read_side,
        {
            "The union refused last Thursday.": "2011-03-10",
            "It began last Wednesday.": "2011-03-09",
            "He spoke this past Sunday.": "2011-03-13",
            "The vote was put off until next Monday.": "2011-03-21",
            "It goes before parliament this coming Thursday.": "2011-03-17",
        },
        lead=r"\b(?:(?:this|the) )?(?P<side>last|past|next|coming) ",
    ),
    Rule(
        "Friday",
        WEEKDAYS,
        _WEEKDAY,
        _read_by_tense,
        {
            "Rescuers reached the village on Friday.": "2011-03-11",
            "Talks will resume on Monday morning.": "2011-03-21",
            "The bank said on Wednesday it would close.": "2011-03-16",
            "The minister, who will retire soon, was arrested Saturday.": "2011-03-12",
            "On Monday, the man who will lead the party resigned.": "2011-03-14",
            "He said the hearing on Monday will be public.": "2011-03-21",
            "Shares fell ahead of Friday's vote.": "2011-03-18",
            "The judge adjourned the trial until Monday.": "2011-03-21",
            "Storm kills five on Sunday\n\nThe coast is bare.": "2011-03-13",
            "The firm would not comment on Tuesday.": "2011-03-15",
            "She is accused of stealing it on Saturday.": "2011-03-12",
            "He was picked for Saturday's match.": "2011-03-19",
            "The market opens on Fridays.": "",
            "The board usually meets on Monday.": "",
        },
        lead=r"(?:\bthis )?",
    ),
]
