"""Which sightings the index holds. The answer depends on the ledger's rows alone, never on their order."""

from enum import IntEnum

import numpy as np
import pyarrow as pa

from indexer.building.hashes import among, repeated
from indexer.building.ledger import Ledger, slots

REUSE_GAP = np.timedelta64(180, "D")
"""A URL that comes back after longer than this, under another headline, holds another article."""


class Fate(IntEnum):
    HELD = 0
    DUPLICATE = 1
    SUPERSEDED = 2
    WITHDRAWN = 3
    REMOVED = 4


def decide(ledger: Ledger) -> np.ndarray:
    sightings = ledger.sightings
    fates = np.zeros(len(sightings), np.uint8)
    fates[_superseded(sightings)] = Fate.SUPERSEDED
    fates[_withdrawn(sightings, ledger.cancellations)] = Fate.WITHDRAWN
    fates[_removed(sightings, ledger.removals)] = Fate.REMOVED
    fates[_later_copies(sightings, np.flatnonzero(fates == Fate.HELD))] = Fate.DUPLICATE
    return fates


def _superseded(sightings: pa.Table) -> np.ndarray:
    """The rows whose story has moved on to another text."""
    lineages = sightings["lineage"].to_numpy()
    rows = np.flatnonzero(repeated(lineages) & (lineages != 0))
    issued = sightings["issued"].to_numpy()[rows]
    story_of = _stories(sightings, rows)
    latest = np.full(len(rows), -np.inf)
    np.maximum.at(latest, story_of, issued)
    texts = sightings["key"].to_numpy()[rows] + story_of.astype(np.uint64)
    superseded: np.ndarray = rows[~among(texts, texts[issued == latest[story_of]])]
    return superseded


def _stories(sightings: pa.Table, rows: np.ndarray) -> np.ndarray:
    """A number for each row, which the revisions of one article share."""
    columns = [sightings[name].to_numpy()[rows] for name in ("headline", "published", "lineage")]
    order = np.lexsort(columns)
    headline, published, lineage = (column[order] for column in columns)
    retitled = (headline[1:] != headline[:-1]) & (headline[1:] != 0) & (headline[:-1] != 0)
    starts = (lineage[1:] != lineage[:-1]) | (retitled & (np.diff(published) > REUSE_GAP))
    stories = np.zeros(len(rows), np.int64)
    stories[order[1:]] = np.cumsum(starts)
    return stories


def _withdrawn(sightings: pa.Table, cancellations: pa.Table) -> np.ndarray:
    until: dict[int, float] = {}
    for notice in cancellations.select(["story", "issued", "undone"]).to_pylist():
        if not notice["undone"]:
            until[notice["story"]] = max(notice["issued"], until.get(notice["story"], -np.inf))
    stories = sightings["story"].to_numpy()
    rows = np.flatnonzero(among(stories, np.array(list(until), np.uint64)))
    withdrawn: np.ndarray = rows[sightings["issued"].to_numpy()[rows] <= [until[s] for s in stories[rows].tolist()]]
    return withdrawn


def _removed(sightings: pa.Table, removals: pa.Table) -> np.ndarray:
    removed, places = among(sightings["key"], removals["key"]), slots(sightings)
    # While the removed text itself is still there, another under its date and title is no edit of it.
    removed |= among(places, removals["slot"].filter(~among(removals["slot"], places[removed])))
    lineages = sightings["lineage"].to_numpy()
    rows = np.flatnonzero(among(lineages, removals["lineage"]) & (lineages != 0))
    story_of, known = _stories(sightings, rows), removed[rows]
    removed[rows] = among(story_of, story_of[known]) | ~among(lineages[rows], lineages[rows][known])
    return removed


def _later_copies(sightings: pa.Table, rows: np.ndarray) -> np.ndarray:
    """Of each text's copies, all but the earliest. On one day the last issued wins: it has the corrected title."""
    rows = rows[repeated(sightings["key"].to_numpy()[rows])]
    key, published, issued, fingerprint = (
        sightings[name].to_numpy()[rows] for name in ("key", "published", "issued", "fingerprint")
    )
    order = np.lexsort((fingerprint, -issued, published, key))
    later: np.ndarray = rows[order[1:][key[order][1:] == key[order][:-1]]]
    return later
