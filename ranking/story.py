"""Finding the story: the articles that a query is about, and how far each is about it."""

from dataclasses import dataclass, replace
from functools import partial, reduce
from itertools import pairwise, product

import numpy as np

from indexer.index import Index
from ranking import places, rivals, rowsets
from ranking.candidates import distinct
from ranking.concepts import Concept, articles_of, spans
from ranking.scope import Scope

ARTICLES = 2500
"""The most that a search reads."""
CROWD = 60_000
"""Where a query's rarest name or word is in more sentences than this, only some of their articles are weighed."""
POOL = 15_000
"""How many are then drawn by lot, besides those with the query in their title."""
PASSING, SUBJECT = 0.2, 0.4
"""An article less about a concept than the first mentions it in passing; from the second, it is its subject."""
CLOSE = 5
"""Lucene's slop: "a tsunami off southern Peru" is within it of "Peru tsunami"."""
FEW = 20
"""Articles."""
LEAD = 3
"""Sentences."""
FEEDBACK_DAYS = 10
USUAL = 0.4
"""The share of a time's articles that must have the query's full wording, for a part of it to stand for the whole."""
REPORTING_DAYS = 2
"""A day's news is still being published this long after it."""


@dataclass(frozen=True)
class Story:
    articles: np.ndarray
    weight: np.ndarray
    """From 0, a passing mention, to 1."""
    named: np.ndarray
    """The sentences that name what the query names."""
    worded: np.ndarray
    """The sentences that hold the whole query."""
    covered: bool
    """Whether the archive reports the story, rather than mentions it in reports of others."""

    def where(self, chosen: np.ndarray) -> "Story":
        return replace(self, articles=self.articles[chosen], weight=self.weight[chosen])

    def relevance(self, owner: np.ndarray, rows: np.ndarray) -> np.ndarray:
        """Of sentences, given with their articles' places: 0 for one that may be about something else."""
        named = self.weight * self.covered
        other = named**2 * (named >= PASSING)
        level = np.maximum(rowsets.holds(self.named, rows), 2 * rowsets.holds(self.worded, rows))
        return np.asarray(np.stack([other, named, np.sqrt(self.weight)])[level, owner])


NOTHING = Story(np.zeros(0, np.int32), np.zeros(0), np.zeros(0, np.uint64), np.zeros(0, np.uint64), covered=False)


def find(index: Index, scope: Scope, concepts: list[Concept], every: bool = False) -> Story:
    """The articles that match. They need the query's names, or else its rarest word; other words count more or less."""
    names = [concept for concept in concepts if concept.name or concept.quoted]
    needed = names or [min(concepts, key=lambda concept: rowsets.size(concept.sure))]
    others = [concept for concept in concepts if not any(concept is each for each in needed)]
    named = reduce(np.bitwise_and, (concept.loose for concept in needed))
    worded = reduce(np.bitwise_and, (concept.loose for concept in concepts))

    about_all = partial(_about, index, scope, np.inf if every else CROWD, worded)
    articles, weight = about_all(needed)
    for place, concept in enumerate(needed):
        if concept.aliases:
            short = replace(concept, sure=reduce(np.bitwise_or, concept.aliases))
            articles, weight = _widened(
                index, articles, weight, *about_all([*needed[:place], short, *needed[place + 1 :]])
            )
    weight, telling = _with_others(index, articles, weight, others, anchored=bool(names))
    found = Story(articles, weight, named, worded, covered=False)
    here = rivals.at_home(index, names, articles, weight)
    if not (telling[here] >= SUBJECT).any():
        headed = found.where(here & _headed(index, articles, concepts))
        if len(concepts) > 1 and len(headed.articles):  # a short report has no room to repeat the words
            return replace(headed, weight=np.maximum(headed.weight, SUBJECT), covered=True)
        return _in_passing(index, concepts, found)
    articles, weight = articles[here], weight[here]
    if names and len(others) > 1 and not any(concept.quoted for concept in needed):
        rest, known = reduce(np.bitwise_and, (concept.sure for concept in others)), len(articles)
        articles, weight = _widened(index, articles, weight, *about_all([Concept("", rest, rest, name=False)]))
        named = named | rest if len(articles) > known else named
    if len(concepts) > 1:  # reports of an event repeat its label less than a profile repeats its subject's name
        weight = weight**0.7
    return Story(articles, weight, named, worded, covered=True).where(weight > 0)


def _with_others(
    index: Index, articles: np.ndarray, weight: np.ndarray, others: list[Concept], anchored: bool
) -> tuple[np.ndarray, np.ndarray]:
    """The weights once the query's other words count: with feedback, and by each article's own words alone."""
    if not others:
        return weight, weight
    within = spans(index, articles)
    about = [_aboutness(index, articles, within, concept) for concept in others]
    whole = np.min(about, axis=0) > 0
    own: np.ndarray = np.mean(about, axis=0)
    # Among many articles on a name, some will have any other word by chance; among few, that is a sign.
    telling = weight * whole * (own if len(articles) > FEW else 1)
    # "Libyan rebels" is the Libya war if most of that fortnight's articles on Libya say "war".
    usual = _share_at_the_time(index.articles.published[articles], weight, whole)
    if not anchored:  # a common word has other senses: a takeover in the food trade is no part of "food aid"
        usual[(usual <= USUAL) | ~whole] = 0
    own = np.sqrt(own)
    own[~whole] *= 0.5
    share: np.ndarray = np.maximum(own, usual)
    return weight * share, telling


def _headed(index: Index, articles: np.ndarray, concepts: list[Concept]) -> np.ndarray:
    """Whether each article's title and first sentence have the whole query between them."""
    first = index.articles.first_row[articles]
    return np.asarray(np.all([_opens(concept, first) for concept in concepts], axis=0))


def _opens(concept: Concept, first: np.ndarray) -> np.ndarray:
    return np.asarray(rowsets.holds(concept.loose, first) | rowsets.holds(concept.loose, first + 1))


def _in_passing(index: Index, concepts: list[Concept], story: Story) -> Story:
    """With no article on the story, only a sentence that has the query's words close together is about it."""
    worded = story.worded
    for left, right in pairwise(concepts):
        pairs = product(places.forms(left.text), places.forms(right.text))
        worded = worded & index.lucene.matching(*map(" ".join, pairs), slop=CLOSE)
    return replace(story, named=worded, worded=worded).where(spans(index, story.articles).count(worded) > 0)


def _widened(
    index: Index, articles: np.ndarray, weight: np.ndarray, extra: np.ndarray, extra_weight: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Adds the articles that have only an alias, at times when most that have it are already in the story.

    So "swine flu" is "H1N1 swine flu" and "Lehman" is "Lehman Brothers", but a namesake's week in the news is not.
    """
    known = np.isin(extra, articles, kind="table")
    usual = _share_at_the_time(index.articles.published[extra], extra_weight, known)
    new = ~known & (usual > USUAL)
    return np.append(articles, extra[new]), np.append(weight, (extra_weight * usual)[new])


def best(index: Index, scope: Scope, story: Story) -> Story:
    """The best articles among those that bear on the scope's days, in an order that no build changes."""
    story = story.where(_bears(index, scope, story.articles))
    if len(story.articles) > ARTICLES:
        story = story.where(story.weight >= np.partition(story.weight, -ARTICLES)[-ARTICLES])
    return story.where(np.lexsort((index.articles.key[story.articles], -story.weight))[:ARTICLES])


def _bears(index: Index, scope: Scope, articles: np.ndarray) -> np.ndarray:
    """Whether each article was published in the scope's days or names one of them."""
    published = index.articles.published[articles]
    bears: np.ndarray = (published >= scope.first) & (published <= scope.last + REPORTING_DAYS)
    outside = np.flatnonzero(~bears)
    counts = index.articles.mentions[articles[outside]]
    mentions = rowsets.ranges(index.articles.first_mention[articles[outside]], counts)
    bears[np.repeat(outside, counts)[scope.covers(index.mentions.day[mentions])]] = True
    return bears


def _drawn(index: Index, scope: Scope, worded: np.ndarray) -> np.ndarray:
    """Articles to weigh for very common words. The lot is among those in scope, so a quiet month loses none."""
    articles = index.articles
    pool = (articles.published >= scope.first) & (articles.published <= scope.last + REPORTING_DAYS)
    if not pool.all():
        pool[index.article_of[index.mentions.row[scope.covers(index.mentions.day)]]] = True
    if scope.readable is not None:
        pool &= scope.readable
    if (size := np.count_nonzero(pool)) > POOL:
        drawn = articles.key < np.uint64(POOL / size * 2**64)
        drawn[articles_of(index, worded & index.titles if rowsets.size(worded) > POOL else worded)] = True
        pool &= drawn
    return np.flatnonzero(pool)


def _about(
    index: Index, scope: Scope, crowd: float, worded: np.ndarray, concepts: list[Concept]
) -> tuple[np.ndarray, np.ndarray]:
    """The articles that have all the concepts, and how far each is about them."""
    rarest = min((concept.sure for concept in concepts), key=rowsets.size)
    articles = _drawn(index, scope, worded) if rowsets.size(rarest) > crowd else articles_of(index, rarest)
    if scope.readable is not None:
        articles = articles[scope.readable[articles]]
    within = spans(index, articles)
    if len(concepts) > 1:  # words that meet in a sentence are more surely about one thing
        together = reduce(np.bitwise_and, (concept.loose for concept in concepts))
        each = [_aboutness(index, articles, within, concept) for concept in concepts]
        apart: np.ndarray = np.prod(each, axis=0) ** (1 / len(each))
        joint = _aboutness(index, articles, within, Concept("", together, together, name=False))
        weight = np.sqrt(apart * (0.9 * joint + 0.1 * apart))
    else:
        weight = _aboutness(index, articles, within, concepts[0])
    kept = weight > 0
    return articles[kept], weight[kept]


def _aboutness(index: Index, articles: np.ndarray, within: rowsets.Spans, concept: Concept) -> np.ndarray:
    """From 0 to 1: the share of an article's sentences that hold the concept, its title and lead counting more."""
    first, sentences = index.articles.first_row[articles], index.articles.sentences[articles]
    sure = within.count(concept.sure)
    count = sure if concept.loose is concept.sure else np.sqrt(sure * within.count(concept.loose))
    length = np.maximum(np.minimum(sentences, 60), sentences / 2)  # a long report names its subject less often
    density = (count + 3.0 * _opens(concept, first) * (sure > 0)) / (length + 10)
    about: np.ndarray = density**2 / (density**2 + 0.15**2)
    return about


def _share_at_the_time(days: np.ndarray, weight: np.ndarray, marked: np.ndarray) -> np.ndarray:
    """For each article, the marked share of the weight of the others published within FEEDBACK_DAYS of it."""
    dated, slots = distinct(days)
    start, end = np.searchsorted(dated, dated - FEEDBACK_DAYS), np.searchsorted(dated, dated + FEEDBACK_DAYS, "right")
    whole = np.ceil(weight * 1024)  # whole numbers add up the same in any order

    def around(weights: np.ndarray) -> np.ndarray:
        sums = np.append(0, np.bincount(slots, weights).cumsum())
        total: np.ndarray = sums[end] - sums[start]
        return total

    share: np.ndarray = (around(whole * marked)[slots] - whole * marked) / (around(whole)[slots] - whole + 256)
    return share
