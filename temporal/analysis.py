"""The whole analysis: sentences, then phrases, then their clauses, then their days and contexts."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import batched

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

_WINDOWS = 2_000
"""How many are held in memory at once."""

_NEIGHBOURS = 4

_DATELINE_DRIFT = 31
"""Days. A dateline further than this from publication heads a quoted story, not this one."""


def analyse(articles: Sequence[tuple[str, date]]) -> list[Analysis]:
    """The sentences and mentions of each text, given its publication day. A batch is only faster, never different."""
    stories = []
    for text, published in articles:
        sentences = split(text)
        stories.append(Story(text, sentences, find_phrases(text, sentences), published))
    for batch in batched((pair for story in stories for pair in _windows(story)), _WINDOWS):
        for (series, _), clause in zip(batch, read_clauses([window for _, window in batch]), strict=True):
            for phrase in series:
                phrase.clause = clause
    for story in stories:
        if runs_a_day_ahead(story):
            story.today += timedelta(1)
        for phrase in story.phrases:
            _tell(story, phrase)
    return [Analysis(story.sentences, [mention for _, mention in story.told]) for story in stories]


def _windows(story: Story) -> Iterator[tuple[list[Phrase], Window]]:
    """A list of dates stands in its clause as one phrase. A window ends early in text that is nothing but dates."""
    groups = [p.series or [p] for p in story.phrases if not p.series or p.series[0] is p]
    for index, series in enumerate(groups):
        start, end = story.sentences[series[0].sentence]
        if index >= _NEIGHBOURS:
            start = max(start, groups[index - _NEIGHBOURS][-1].end)
        if index + _NEIGHBOURS < len(groups):
            end = min(end, groups[index + _NEIGHBOURS][0].start)
        yield series, Window.around(story.text, (start, end), series[0].start, series[-1].end)


def _tell(story: Story, phrase: Phrase) -> None:
    """Adds the phrase to the story's mentions, if it names a day of the story."""
    try:
        reading = phrase.rule.read(phrase, story) if phrase.rule.read else None
    except OverflowError:  # a day before the year 1 or after 9999
        return
    if not reading:
        return
    day, kind = reading
    if "year" in phrase.parts or "zone" in phrase.parts:
        if is_dateline(phrase, story):
            if not story.told and abs((day - story.today).days) <= _DATELINE_DRIFT:
                story.today = day
            return
        if is_stamp(phrase, day, story):
            return
    quoted = is_quoted(story.text, story.sentences[phrase.sentence], phrase.start)
    found = contexts(phrase.clause, day, story.today, quoted=quoted)
    mention = Mention(phrase.start, phrase.end, day, kind, found, phrase.rule.name, phrase.clause.verb)
    story.told.append((phrase, mention))
