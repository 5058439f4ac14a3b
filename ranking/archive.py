"""An index as its users see it: the one class behind the command line, HTTP and `import redletter`."""

import datetime
import logging
import os
import threading
import time
from pathlib import Path
from typing import Any

from indexer import manifest
from indexer.index import Index
from ranking import articles, editing, holdings, search
from ranking.articles import Article
from ranking.coverage import Coverage, coverage
from ranking.editing import EditedTimeline, EvidencePage
from ranking.holdings import Statistics
from ranking.parameters import CoverageRequest, EvidenceRequest, TimelineRequest, validated
from ranking.ranker import load

RETRY_SECONDS = 5
"""How long to wait before trying again to open an update that could not be opened."""


class Archive:
    """An open index. Threads may share it, and each call sees the latest finished update.

    A method takes a query and the parameters of its HTTP endpoint, or a ready request.
    """

    def __init__(self, index: str | os.PathLike[str], ranker: str | os.PathLike[str] | None = None) -> None:
        self._folder = Path(index).absolute()
        self._lock = threading.Lock()
        self._retry_at = 0.0
        self._stamp = self._manifest_stamp()
        self._index = Index(self._folder)
        self._ranker = None if ranker is None else load(Path(ranker))
        self._statistics: tuple[manifest.Manifest, Statistics] | None = None

    def search(self, q: str | TimelineRequest, **parameters: Any) -> EditedTimeline:
        """The days that mattered, best first."""
        return editing.timeline(self.refresh(), validated(TimelineRequest, q, **parameters), self._ranker)

    def evidence(
        self, q: str | EvidenceRequest, date: datetime.date | str | None = None, **parameters: Any
    ) -> EvidencePage:
        """A page of the sentences that support one date."""
        request = validated(EvidenceRequest, q, date=date, **parameters)
        found = search.evidence(self.refresh(), request, request.date, request.offset, request.limit)
        return editing.evidence_page(found, request)

    def coverage(self, q: str | CoverageRequest, **parameters: Any) -> Coverage:
        """How many articles match, by day, week or month of publication."""
        return coverage(self.refresh(), validated(CoverageRequest, q, **parameters))

    def article(self, article_id: str) -> Article:
        """A whole article."""
        if found := articles.find(self.refresh(), article_id):
            return found
        raise articles.UnknownArticleError(f"The index has no article {article_id!r}.")

    def statistics(self) -> Statistics:
        """What the index holds, and some searches to try."""
        index = self.refresh()
        known = self._statistics
        if known is None or known[0] != index.manifest:
            self._statistics = known = index.manifest, holdings.statistics(index)
        return known[1]

    def refresh(self) -> Index:
        """Opens a finished update, if there is one. One that cannot be opened leaves the last good index in use."""
        if self._manifest_stamp() != self._stamp:
            with self._lock:
                stamp = self._manifest_stamp()  # before opening, so that an update made meanwhile is not missed
                if stamp != self._stamp and time.monotonic() >= self._retry_at:
                    try:
                        self._index = Index(self._folder)
                        self._stamp = stamp
                    except Exception as error:  # whatever is wrong with it, readers keep their answers
                        self._retry_at = time.monotonic() + RETRY_SECONDS
                        logging.getLogger("redletter").warning("Still using the index as it last was. %s", error)
        return self._index

    def _manifest_stamp(self) -> tuple[int, int, int] | None:
        try:
            status = (self._folder / manifest.NAME).stat()
        except OSError:
            return None
        return status.st_ino, status.st_ctime_ns, status.st_size
