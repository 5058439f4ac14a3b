"""Dates that belong to the page and not to the story: datelines, stamps, credits and copyright lines."""

import re
from datetime import date

from temporal.rules import Phrase
from temporal.story import Story
from temporal.vocabulary import PREPOSITIONS, SHORT_WEEKDAYS, WEEKDAYS

_HEAD = 400
"""Characters. Datelines and most stamps lie this near the start."""

_PLACE = re.compile(r"(?:^|\s)[A-Z][A-Z.'’/ -]{2,40}(?: ?, [A-Z][\w. ]{1,25})?(?: ?,| \([A-Z]\w+\)) \Z")
_AGENCY = re.compile(r"\.? ?(?:\(|-LRB- )[A-Z][\w /-]{1,25}(?:\)| -RRB-) ?(?:[-–—_:]|\Z)")
_DASH = re.compile(r"\.? ?(?:--?|[–—_]) ")
_LABEL = re.compile(
    r"(?:(?:\b(?:[Ll]ast|[Ff]irst|[Oo]riginally) (?:[Uu]pdated|[Mm]odified|[Pp]ublished|[Pp]osted)"
    r"|\b(?:updated|published|posted)(?= ?:)"
    r"|(?:^|[|(·•:.\n] ?|[A-Z]\w+ )"
    r"(?:Updated|UPDATED|Published|PUBLISHED|Posted|POSTED|Modified|Retrieved|Accessed|Filed))"
    r"(?: online| on| at| ?:| ?-)*(?: [\d:.]+ ?(?:[apAP]\.?[mM]\.?)?)?(?: [A-Z]{2,4})?(?: ?,| on)?"
    r"|(?:©|\([cC]\)|\bCopyright\b|\bCOPYRIGHT\b|\b(?:Photo(?:graph)?|PHOTO|Credit|Image|Picture)s? ?(?::|/| by\b)"
    r"|\b(?:REUTERS|AFP|EPA)/|\b(?:Picture|Photo) taken\b)(?:\b[A-Z]\w+|[^a-z\n]|\b(?:by|on|of|and|via|for)\b){0,60}+"
    r"|\barticle was (?:amended|corrected|updated) on) ?\Z"
)
_SENTENCE_GOES_ON = re.compile(r" ?, (?:the|a|an|it|this|his|her|its|their)\b")
_CREDIT_FOLLOWS = re.compile(r" ?\.? ?\(?(?:REUTERS ?\\?/|AP Photo|AFP (?:PHOTO|Photo)|Photograph ?:|Getty Images)")
_COMMENT_FOLLOWS = re.compile(r" at \d\d?:\d\d ?[ap]m ?(?:\||\n|\Z)|(?<=\d{4}) ?, \S+ wrote ?:")
_TIME_FOLLOWS = re.compile(r"(?: \d\d)? ?[,;|@-]? ?\d\d?[:.]\d\d(?!\d)| ?\| By\b")
_TIME_LEADS = re.compile(r"\d:\d\d ?(?:[apAP]\.?[mM]\.?)? ?(?:[A-Z]{2,4})? ?,? \Z")


def is_dateline(phrase: Phrase, story: Story) -> bool:
    """As in "LONDON, Jan 3 (Reuters) -"."""
    text = story.text
    if _AGENCY.match(text, phrase.end):
        return phrase.clause.before[0] in (",", "")
    return (
        phrase.start < _HEAD
        and _DASH.match(text, phrase.end) is not None
        and _PLACE.search(text, max(0, phrase.start - 70), phrase.start) is not None
    )


def runs_a_day_ahead(story: Story) -> bool:
    """Whether the story tells of tomorrow's weekday as past: it was filed from further east, or updated later.

    Six days back is the other reading, but news leads with what has just happened.
    """
    tomorrow = (story.today.weekday() + 1) % 7
    weekdays = [phrase for phrase in story.phrases if phrase.rule.name == "Friday"]
    told = [p for p in weekdays if p.clause.lean == -2 and WEEKDAYS[p.part("weekday")] == tomorrow]
    if not told or story.today == date.max or any(phrase.rule.name == "yesterday" for phrase in story.phrases):
        return False
    if any(phrase.start < _HEAD and is_dateline(phrase, story) for phrase in story.phrases[:2]):
        return False
    if told[0].sentence == 0 and _AGENCY.search(story.text, 0, 100):
        return True
    return len(story.sentences) >= 8 and ((told[0] is weekdays[0] and told[0].sentence <= 2) or len(told) >= 3)


def is_stamp(phrase: Phrase, day: date, story: Story) -> bool:
    """As in "Last updated 3 May 2010", "Mon May 3, 2010 7:16pm EDT" and "Photograph: AP, 3 May"."""
    text, (sentence_start, _) = story.text, story.sentences[phrase.sentence]
    before = text[max(sentence_start, phrase.start - 80) : phrase.start]
    if _LABEL.search(before) and not _SENTENCE_GOES_ON.match(text, phrase.end):
        return True
    if _CREDIT_FOLLOWS.match(text, phrase.end) or _COMMENT_FOLLOWS.match(text, phrase.end):
        return True
    if phrase.part("weekday") in SHORT_WEEKDAYS and not before.strip() and _TIME_FOLLOWS.match(text, phrase.end):
        return True
    # Otherwise a stamp is about the day of publication, and no word ties it into a sentence.
    previous = before.rsplit(maxsplit=1)[-1] if before.strip() else ""
    if abs((day - story.today).days) > 2 or previous.lower() in PREPOSITIONS:
        return False
    if _TIME_FOLLOWS.match(text, phrase.end) or (_TIME_LEADS.search(before) and " at " not in before[-25:]):
        return True
    if not phrase.parts.get("year") or (previous.isalpha() and previous.islower()):
        return False
    return phrase.clause.verb is None or phrase.start < _HEAD // 2
