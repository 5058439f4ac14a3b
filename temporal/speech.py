"""Who is speaking: verbs of declaration, attributed clauses and quotations."""

import re

from temporal import verbs
from temporal.governors import NEXT_FINITE, Window
from temporal.mentions import Span
from temporal.tenses import is_consequence

_LONGEST_QUOTATION = 600
_QUOTE_MARKS = ('"', "“", "”", "``", "''")

_CLAUSE_OF_SPEECH = re.compile(r"(?:[^DZBmew]|tr?[BZe]|e(?=i))*?(?<![tc])(?<![tc]r)[DZBme]")
_ASIDE_BEFORE = re.compile(r"[^DZBme,]*(?:,(?:i?w|[EGe])?[^,]*)?,$")
_SOURCE = re.compile(r"[DZe](?:id?[jnN9vz]+)+,?[eE]$")
_CLOSES_REPORT = re.compile(r",q?[dNnjvzi9]+$")
_SAID_AFTER = re.compile(r"(?:[,-]q?|q)[^,;cws]*(?:,[^,]*,)?$")
_NOTHING_BUT_A_CLAUSE = re.compile(r"(?:i@)?(?:$|[xsq,;]|[@dNnjvzi]+r?[DZm])")
_NEW_CLAUSE = re.compile(r"(?:,c|c(?=i@|r?[De]))[^DZBme]*[De]")


def speaks(window: Window, verb: int) -> bool:
    """Whether the word is a verb of declaration here."""
    word = window.words[verb].lower()
    if word not in verbs.SPEECH or window.letters[verb] not in "DZBEGe":
        return False
    if word in verbs.SPEECH_ONLY_BEFORE_A_CLAUSE:
        return _NOTHING_BUT_A_CLAUSE.match(window.letters, verb + 1) is not None
    return True


def names_source(window: Window) -> bool:
    """Whether the phrase dates the source, as in "according to a report on Friday"."""
    if "according" not in window.words and "According" not in window.words:
        return False
    before = [word.lower() for word in window.words[max(0, window.at - 16) : window.at]]
    return "according" in before and "," not in before[before.index("according") :]


def is_attributed(window: Window, governor: int) -> bool:
    """Whether another verb of speech, before or after, or "according to", gives the clause as someone's words."""
    words = window.words
    if "according" in words or "According" in words:
        return True
    others = [index for index, word in enumerate(words) if word in verbs.SPEECH and index != governor]
    if not others or _in_attribution(window, governor):
        return False
    return any(
        _introduces(window, other, governor) if other < governor else _follows(window, other, governor)
        for other in others
        if speaks(window, other)
    )


def _in_attribution(window: Window, governor: int) -> bool:
    """As in "..., he said on Friday" and "he said in a report issued on Friday": this part is the journalist's."""
    words, letters = window.words, window.letters
    source = _SOURCE.search(letters, 0, governor + 1)
    if source and words[source.start()] in verbs.SPEECH:
        return True
    return (
        words[governor] in verbs.SPEECH
        and _CLOSES_REPORT.search(letters, 0, governor) is not None
        and (not NEXT_FINITE.match(letters[governor + 1 :].partition(",")[0]))
    )


def _introduces(window: Window, speech: int, governor: int) -> bool:
    """As in "he said that talks resumed"."""
    words, letters = window.words, window.letters
    clause = _CLAUSE_OF_SPEECH.match(letters, speech + 1, governor + 1)
    if not clause or is_consequence(window, governor):
        return False
    opening = words[speech + 1 : clause.end()]
    if "that" not in opening:
        inverted = letters.endswith((",", "q"), 0, speech) and opening[0][0].isupper() and letters[speech] == "D"
        if letters[speech + 1] == "s" or (inverted and _ASIDE_BEFORE.match(letters, 0, speech) is None):
            return False  # "he said as he left", "..., said Ann Lee, who"
        if words[speech] not in verbs.SAYING and opening[0] not in verbs.SUBJECTS and letters[clause.end() - 1] != "m":
            return False  # "reported a loss for the year ended"
    # "said sales rose, but on Friday it fell" has left the report.
    turn = _NEW_CLAUSE.search(letters, clause.end(), governor + 1)
    return not turn or words[turn.end() - 1] in verbs.AUXILIARIES or "that" in words[turn.start() : turn.end()]


def _follows(window: Window, speech: int, governor: int) -> bool:
    """As in "talks resumed, he said": a verb of speech that reports what came before has nothing more to say."""
    letters = window.letters
    if letters[speech] not in "DZe" or not _SAID_AFTER.search(letters, max(governor, window.at), speech):
        return False
    if _ASIDE_BEFORE.match(letters, 0, speech) and "," in letters[:governor]:
        return False  # "Lee, speaking on Friday, said"
    if letters[speech - 1] in ",q":
        return not NEXT_FINITE.match(letters, speech + 1, letters.find(",", speech) % (len(letters) + 1))
    rest = letters[speech + 1 :].partition(",")[0]
    if window.words[speech] not in verbs.SAYING:
        return rest[:1] in ("", "x", "i", "@")
    return not NEXT_FINITE.match(rest) and "that" not in window.words[speech + 1 : speech + 2]


def is_quoted(text: str, sentence: Span, at: int) -> bool:
    """Whether a quotation is open at this place. It may have opened in an earlier sentence."""
    start = max(0, at - _LONGEST_QUOTATION)
    before = text[start:at]
    marks = [(start + before.rfind(mark), mark) for mark in _QUOTE_MARKS if mark[0] in before and mark in before]
    place, mark = max(marks) if marks else (-1, "")
    if place < 0 or mark in ("”", "''"):
        return False
    if mark == '"':
        if text[place - 1 : place].strip() not in ("", "(", ":"):
            return False
        if text[place + 1].isspace():  # pre-tokenised, so only counting tells
            return text.count('"', sentence[0], at) % 2 == 1
    return place >= sentence[0] or "\n\n" not in text[place:at]
