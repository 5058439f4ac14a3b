"""Redletter's Python API. Each name is imported when first used, so that `import redletter` is quick."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from indexer.errors import RedletterError as RedletterError
    from ranking.archive import Archive as Archive
    from ranking.articles import Article as Article
    from ranking.coverage import Coverage as Coverage
    from ranking.editing import EditedTimeline as EditedTimeline
    from ranking.editing import EvidencePage as EvidencePage
    from ranking.holdings import Statistics as Statistics
    from ranking.results import RankedDate as RankedDate
    from ranking.results import Sentence as Sentence
    from salience import events as events
    from temporal import tag as tag
else:
    _HOMES = {
        "Archive": "ranking.archive",
        "Article": "ranking.articles",
        "Coverage": "ranking.coverage",
        "EditedTimeline": "ranking.editing",
        "EvidencePage": "ranking.editing",
        "RankedDate": "ranking.results",
        "RedletterError": "indexer.errors",
        "Sentence": "ranking.results",
        "Statistics": "ranking.holdings",
        "events": "salience",
        "tag": "temporal",
    }
    __all__ = list(_HOMES)

    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module 'redletter' has no attribute {name!r}")
        return getattr(import_module(_HOMES[name]), name)

    def __dir__():
        return __all__
