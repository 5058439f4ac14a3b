"""The whole analysis: sentences, then phrases, then their clauses, then their days and contexts."""

from collections.abc import Sequence
from datetime import date, timedelta

from temporal.clauses import read_clauses
from temporal.contexts import contexts
from temporal.furniture import is_dateline, is_stamp, runs_a_day_ahead
from temporal.governors import Window
from temporal.mentions import Analysis, Mention
from temporal.rules import Phrase
from temporal.scan import find_phrases
from temporal.sentences import split
from temporal.speech import is_quoted
from temporal.story import Story

VERSION = 1
"""Raised whenever the same article would be analysed differently, so that an index knows to analyse it again."""

_DATELINE_DRIFT = 31
"""Days. A dateline further than this from publication heads a quoted story, not this one."""


def analyse(articles: Sequence[tuple[str, date]]) -> list[Analysis]:
    """The sentences and mentions of each text, given its publication day. A batch is only faster, never different."""
    stories = []
    for text, published in articles:
        sentences = split(text)
        stories.append(Story(text, sentences, find_phrases(text, sentences), published))
    phrases = [(story, phrase) for story in stories for phrase in story.phrases]
    clauses = read_clauses([_window(story, phrase) for story, phrase in phrases])
    for (_, phrase), clause in zip(phrases, clauses, strict=True):
        phrase.clause = clause
    for story in stories:
        if runs_a_day_ahead(story):
            story.today += timedelta(1)
        for phrase in story.phrases:
            _tell(story, phrase)
    return [Analysis(story.sentences, [mention for _, mention in story.told]) for story in stories]


def _window(story: Story, phrase: Phrase) -> Window:
    """A list of dates stands in its clause as one phrase."""
    series = phrase.series or [phrase]
    return Window.around(story.text, story.sentences[phrase.sentence], series[0].start, series[-1].end)


def _tell(story: Story, phrase: Phrase) -> None:
    """Adds the phrase to the story's mentions, if it names a day of the story."""
    try:
        reading = phrase.rule.read(phrase, story) if phrase.rule.read else None
    except OverflowError:  # a day before the year 1 or after 9999
        return
    if not reading:
        return
    day, kind = reading
    if "year" in phrase.parts or phrase.rule.name == "at 14:30 GMT":
        if is_dateline(phrase, story):
            if not story.told and abs((day - story.today).days) <= _DATELINE_DRIFT:
                story.today = day
            return
        if is_stamp(phrase, day, story):
            return
    quoted = is_quoted(story.text, story.sentences[phrase.sentence], phrase.start)
    found = contexts(phrase.clause, day, story.today, quoted=quoted)
    story.told.append(
        (phrase, Mention(phrase.start, phrase.end, day, kind, found, phrase.rule.name, phrase.clause.verb))
    )
