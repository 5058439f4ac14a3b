"""A task: one reference chronology, and the search that should reproduce it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from indexer.build import build
from indexer.errors import RedletterError
from indexer.index import Index
from indexer.lucene import stems
from ranking.candidates import Candidates
from ranking.concepts import articles_of
from ranking.evaluation.datasets import Chronology, Topic, read_topics
from ranking.evaluation.rouge import sentences_per_day
from ranking.request import Request
from ranking.runs import RUNS
from ranking.search import candidates
from temporal.mentions import Context

RANGES = ("protocol", "dates", "none")
"""What the reference's first and last day limit: both articles and dates, only the dates ranked, or nothing."""
FILTERS = {name[0]: name.lower() for name in Context.__members__}
QUOTED_WORDS = 10
TELLING_TERMS = 12
"""With fewer of a chronology's terms, as in "The rig explodes", an article may have its entries by chance."""
THINNER = (2, 5)
"""Training also sees each task in archives that keep one article in so many."""


@dataclass(frozen=True, eq=False)
class Task:
    topic: Topic
    chronology: Chronology
    index: Index
    hidden: np.ndarray
    """The indexed articles that are one of the topic's chronologies."""
    _found: dict[tuple[str, str], Candidates] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return f"{self.topic.dataset}/{self.topic.name}/{self.chronology.name}"

    @property
    def span(self) -> tuple[date, date]:
        """The first and last day of the period that the chronology covers."""
        events, pad = self.chronology.events, timedelta(self.topic.pad_days)
        return min(events) - pad, max(events) + pad

    def request(self, run: str, ranges: str) -> Request:
        """`run` is a model, or `sd_` and the initials of its filters, as in the paper."""
        model, _, filters = run.partition("_")
        if model not in RUNS or not set(filters) <= set(FILTERS):
            raise RedletterError(f"There is no run {run!r}. Choose {', '.join(RUNS)}, or filters as in sd_RFMD.")
        events, (first, last) = self.chronology.events, self.span
        asked = {"q": self.topic.query, "model": model, "exclude": [FILTERS[initial] for initial in filters]}
        limits = {"from": first, "to": last} if ranges != "none" else {}
        if ranges == "protocol":
            limits |= {"published_from": first, "published_to": last}
        sizes = {"limit": min(len(events), 5000), "sentences": min(sentences_per_day(events), 20)}
        return Request.model_validate(asked | limits | sizes)

    def candidates(self, run: str, ranges: str) -> Candidates:
        if (run, ranges) not in self._found:
            self._found[run, ranges] = candidates(self.index, self.request(run, ranges), self.hidden)
        return self._found[run, ranges]

    @cached_property
    def thinned(self) -> list["Task"]:
        """The task in smaller archives. Articles are drawn by their content, so every build gives the same ones."""
        dropped = (np.flatnonzero(self.index.articles.key % step) for step in THINNER)
        return [replace(self, hidden=np.union1d(self.hidden, articles), _found={}) for articles in dropped]


@contextmanager
def tasks_in(datasets: Sequence[Path], index: Path | None) -> Iterator[list[Task]]:
    """The archive setting with an index. Without one, each topic's own articles are indexed for the while."""
    topics = list({(t.dataset, t.name): t for dataset in datasets for t in read_topics(dataset)}.values())
    if index is not None:
        archive = Index(index)
        yield [task for topic in topics for task in tasks_of(topic, archive)]
        return
    if bare := [topic.name for topic in topics if not topic.articles]:
        raise RedletterError(f"The topic {bare[0]} comes with no articles. Name an index with --index.")
    with TemporaryDirectory(prefix="redletter-", ignore_cleanup_errors=True) as scratch:
        tasks = []
        for number, topic in enumerate(topics):
            build(topic.articles, Path(scratch, str(number)), workers=1)
            tasks += tasks_of(topic, Index(Path(scratch, str(number))))
        yield tasks


def tasks_of(topic: Topic, index: Index) -> list[Task]:
    hidden = np.unique(np.concatenate([_copies(index, chronology) for chronology in topic.chronologies]))
    return [Task(topic, chronology, index, hidden) for chronology in topic.chronologies]


def _copies(index: Index, chronology: Chronology) -> np.ndarray:
    """The articles that have the chronology's identifier, or word for word half of its entries."""
    same = np.zeros(len(index), bool)
    if chronology.article_id:
        for name in "id", "story":
            same |= pc.is_in(index.tables.articles[name], pa.array([chronology.article_id])).to_numpy()
    entries = [lines[0].split()[:QUOTED_WORDS] for lines in chronology.events.values() if lines]
    phrases = [" ".join(words) for words in entries if len(words) > 1]
    quoted, terms = np.zeros((2, len(index)), int)
    for phrase in phrases:
        articles = articles_of(index, index.lucene.matching(phrase))
        quoted[articles] += 1
        terms[articles] += len(stems(phrase))
    return np.flatnonzero(same | ((quoted >= max(len(phrases) / 2, 2)) & (terms >= TELLING_TERMS)))
