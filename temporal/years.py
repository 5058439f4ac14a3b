"""The year of a day and month."""

import re
from datetime import date

import regex

from temporal.passages import focus, last_year_named
from temporal.rules import Phrase, Reading
from temporal.story import Story
from temporal.vocabulary import COUNT, MONTHS, SHORT_WEEKDAYS, number

_AHEAD_COSTS = {-3: 100.0, -2: 9.0, -1: 3.0, 0: 1.5, 1: 0.6, 2: 0.15}
"""By lean: how many days back are as likely as one day ahead."""

_FRESH = 45
"""Days. A date this near to publication belongs to the news, unless the passage has plainly left it."""

_LONGEST_LIST = 20
_YEARS = range(1000, 2200)
_YEAR_LEADS = re.compile(
    r"(?:\b(?:In (?P<year>[0-9]{3,5})|(?P<which>Last|This|Next) year)(?: ?,)?"
    r"|(?<!\bfor)(?<!\bof)(?<!since)(?<!from)(?<!than) (?:in (?P<passing>[0-9]{4})|(?P<near>last|next) year))"
    r" on \Z|(?<![a-z,] )\b(?P<heading>[0-9]{4}) ?[-–—:]+ On \Z"
)
_YEARS_AGO_LEAD = regex.compile(
    rf"(?:(?<![\w,] |\w)(?P<opening>{COUNT}) years? ago ?,"
    rf"|(?<!(?:from|with|versus|(?<!more )than) )(?P<count>{COUNT}) years? ago) on \Z",
    regex.IGNORECASE | regex.ASCII,
)
_OF_LAST_YEAR = re.compile(r"\b(?:year[- ](?:ago|earlier)|prior[- ]year)(?: [a-z-]+){1,3}(?: ?,)?(?: which)? ended \Z")


def valid(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day)
    except ValueError:
        return None


def full_year(written: str, today: date) -> int:
    """A two-digit year lies at most ten years ahead. One out of range is 0, in which no day is valid."""
    digits = written.lstrip("'’")
    if len(digits) == 2:
        return today.year + 10 - (today.year + 10 - int(digits)) % 100
    return int(digits) if int(digits) in _YEARS else 0


def nearest(month: int, day: int, around: date, lean: int) -> date | None:
    """The likeliest year's, for a clause that leans so."""
    days = [found for year in range(around.year - 1, around.year + 2) if (found := valid(year, month, day))]
    return min(days, key=lambda found: _distance(found, around, lean), default=None)


def _distance(day: date, around: date, lean: int) -> float:
    ahead = (day - around).days
    return ahead * _AHEAD_COSTS[lean] if ahead > 0 else -ahead


def month_and_day(phrase: Phrase) -> tuple[int, int]:
    return MONTHS[phrase.part("month").rstrip(". \t\r\n\xa0\u2009\u202f\f\v")], number(phrase.part("day"))


def read_date(phrase: Phrase, story: Story) -> Reading:
    return read_month_and_day(phrase, story, *month_and_day(phrase))


def read_month_and_day(phrase: Phrase, story: Story, month: int, day: int) -> Reading:
    """A day and month take the year written with them, else their list's, else the passage's, else the likeliest."""
    if day > 31 or not valid(2000, month, day):
        return None
    if _has_year(phrase) or _take_leading_year(phrase, story):
        return _stated(phrase, story, month, day)
    if any(other.parts.get("far") for other in phrase.series[:_LONGEST_LIST]):
        return None
    return _in_series(phrase, story, month, day) or _place_in_time(phrase, story, month, day)


def _has_year(phrase: Phrase) -> bool:
    parts = phrase.parts
    return bool(parts.get("year") or parts.get("which") or parts.get("far") or parts.get("ago"))


def _take_leading_year(phrase: Phrase, story: Story) -> bool:
    """As in "Last year, on May 3" and "in the year-earlier quarter ended May 3"."""
    start, (first, *others) = max(0, phrase.start - 70), phrase.clause.before
    if first == "ended" and _OF_LAST_YEAR.search(story.text, start, phrase.start):
        latest = nearest(*month_and_day(phrase), story.today, -3) if "month" in phrase.parts else None
        phrase.parts["year"] = str(latest.year - 1) if latest else None
    elif first == "on" and "ago" in others:
        ago = _YEARS_AGO_LEAD.search(story.text, start, phrase.start)
        phrase.parts["ago"] = (ago["opening"] or ago["count"]) if ago else None
    elif first == "on" and any(word == "year" or word.isdigit() for word in others):
        found = _YEAR_LEADS.search(story.text, start, phrase.start)
        # "reported a loss in 2010 on March 3" names the year of the loss.
        if found and not (found["passing"] and abs(int(found["passing"]) - story.today.year) < 2):
            year = found["year"] or found["passing"] or found["heading"]
            phrase.parts |= {"year": year, "which": found["which"] or found["near"]}
    return _has_year(phrase)


def _place_in_time(phrase: Phrase, story: Story, month: int, day: int) -> Reading:
    """The year of a day and month that are written without one."""
    today, lean = story.today, story.lean(phrase)
    if side := phrase.part("side"):
        ahead = side == "next"
        found = valid(today.year, month, day)
        if not found or (found <= today if ahead else found >= today):
            found = valid(today.year + (1 if ahead else -1), month, day)
        return (found, "relative") if found else None
    likeliest = nearest(month, day, today, lean)
    passage = _from_passage(phrase, story, month, day, likeliest)
    weekday = SHORT_WEEKDAYS.get(phrase.part("weekday")[:3])
    if weekday is not None and not (passage and passage.weekday() == weekday):
        days = [found for year in range(today.year - 6, today.year + 3) if (found := valid(year, month, day))]
        fitting = [found for found in days if found.weekday() == weekday]
        # A wrong weekday beside a date of this very week is a slip, not another year.
        if fitting and not story.is_history and not (likeliest and abs((likeliest - today).days) < 7):
            return min(fitting, key=lambda found: _distance(found, today, lean)), "relative"
    if passage:
        return passage, "anaphoric"
    if "anniversary" in phrase.clause.before and phrase.clause.modifies:
        return None
    return (likeliest, "relative") if likeliest else None


def _stated(phrase: Phrase, story: Story, month: int, day: int) -> Reading:
    if phrase.parts.get("far"):
        return None
    if year := phrase.part("year"):
        found = valid(full_year(year, story.today), month, day)
        return (found, "absolute") if found else None
    if ago := phrase.part("ago"):
        return _years_ago(number(ago), month, day, story.today)
    which = phrase.part("which").split()[-1]
    if which in ("last", "this", "next"):
        found = valid(story.today.year + {"last": -1, "this": 0, "next": 1}[which], month, day)
        return (found, "relative") if found else None
    named = last_year_named(phrase, story)
    found = valid(named.year + {"following": 1, "previous": -1}.get(which, 0), month, day) if named else None
    return (found, "anaphoric") if found else None


def _years_ago(count: int, month: int, day: int, today: date) -> Reading:
    """In January, "20 December two years ago" may count calendar years or whole ones, and so gives no day."""
    found = valid(today.year - count, month, day)
    return (found, "relative") if found and abs(month - today.month) < 6 else None


def _in_series(phrase: Phrase, story: Story, month: int, day: int) -> Reading:
    """The dates of a list or range run forwards, also across New Year."""
    if not phrase.series:
        return None
    dated = next((p for p in phrase.series if p.start > phrase.start and _has_year(p)), None)
    if dated and dated.parts.get("month") and (last := _stated(dated, story, *month_and_day(dated))):
        crosses = (month, day) > (last[0].month, last[0].day)
        found = valid(last[0].year - crosses, month, day)
        return (found, last[1]) if found else None
    if story.told and story.told[-1][0].series is phrase.series:
        first = story.told[-1][1]
        found = nearest(month, day, first.day, 2)
        return (found, first.kind) if found else None
    return None


def _from_passage(phrase: Phrase, story: Story, month: int, day: int, likeliest: date | None) -> date | None:
    fresh = likeliest is not None and abs((likeliest - story.today).days) <= _FRESH
    passage = focus(phrase, story)
    if passage and passage.year <= story.today.year and (story.is_history or passage.plain or not fresh):
        year = passage.year
        if passage.month:  # from December to January is a step forwards
            year += (passage.month - month > 6) - (month - passage.month > 9)
        found = valid(year, month, day)
        if story.is_history or (found != likeliest and (passage.plain or year < story.today.year)):
            return found
    stated = story.stated_years.get((phrase.part("month")[:3], phrase.part("day")))
    if stated and phrase.clause.modifies and not fresh:
        found = valid(full_year(stated, story.today), month, day)
        return found if found != likeliest else None
    return None
