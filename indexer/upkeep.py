"""Changes to an index that read no files: removing articles, letting them back, and merging shards."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from indexer.building import hashes, ledger, planning
from indexer.building.fates import Fate, decide
from indexer.building.hashes import among
from indexer.building.ledger import Ledger
from indexer.building.update import Update, wanted
from indexer.building.workers import Workers
from indexer.building.writer import Writer, writing
from indexer.errors import RedletterError

_ARTICLE_ID = re.compile(r"(.*)~([0-9a-f]{16})", re.DOTALL)


def remove(index: Path, ids: Sequence[str], *, workers: int | None = None) -> list[str]:
    """Erases articles, and keeps them out with their copies, revisions and edits. Returns their `article_id`s.

    An id is an `article_id`, or a record's own id if only one article has it.
    """
    with writing(index) as writer:
        seen = writer.ledger
        fates = decide(seen)
        rows = [_find(seen.sightings, fates, given) for given in ids]
        keys = seen.sightings["key"].take(rows)
        going = among(seen.sightings["key"], keys)
        copies, others = seen.sightings.filter(going), seen.sightings.filter(~going & (fates == Fate.HELD))
        lineages, slots = copies["lineage"].to_numpy(), ledger.slots(copies)
        removals = {
            "id": copies["id"],
            "key": copies["key"],
            # What another article in the index shares is not barred.
            "lineage": lineages * ~among(lineages, others["lineage"]),
            "slot": slots * ~among(slots, ledger.slots(others)),
        }
        earlier = seen.removals.filter(~among(seen.removals["key"], keys))
        _apply(writer, replace(seen, removals=pa.concat_tables([earlier, pa.table(removals, earlier.schema)])), workers)
    return _article_ids(seen.sightings.take(rows))


def undo(index: Path, ids: Sequence[str]) -> list[str]:
    """Lifts the removal or cancellation of articles, so that the next `build` reads them again."""
    with writing(index) as writer:
        seen = writer.ledger
        fates = decide(seen)
        barred = seen.sightings.filter(fates >= Fate.WITHDRAWN)
        lifted = [_find_barred(barred, seen.removals, given) for given in ids]
        keys = np.array([key for _, key in lifted], np.uint64)
        copies = barred.filter(among(barred["key"], keys))
        barring = (
            among(seen.removals["key"], keys)
            | among(seen.removals["slot"], ledger.slots(copies))
            | among(seen.removals["lineage"], copies["lineage"].filter(copies["lineage"].to_numpy() != 0))
        )
        removals = seen.removals.filter(~among(seen.removals["key"], seen.removals["key"].filter(barring)))
        undone = pc.or_(seen.cancellations["undone"], among(seen.cancellations["story"], copies["story"]))
        cancellations = seen.cancellations.drop_columns("undone").append_column("undone", undone)
        _apply(writer, replace(seen, removals=removals, cancellations=cancellations), 1)
    return list(dict.fromkeys(hashes.article_id(*each) for each in lifted))


def compact(index: Path, *, workers: int | None = None) -> tuple[int, int]:
    """Merges the shards into as few as their size allows. Returns their number before and after."""
    with writing(index) as writer:
        return len(writer.shards), _apply(writer, writer.ledger, workers, compact=True)


def _apply(writer: Writer, seen: Ledger, workers: int | None, *, compact: bool = False) -> int:
    fates = decide(seen)
    with Workers(workers) as pool:
        chosen = planning.choose(writer.shards, wanted(seen, fates, writer.shards))
        shards = Update(writer, pool, None).assemble(chosen, compact=compact)
    writer.commit(shards, seen, fates)
    return len(shards)


def _rows_named(table: pa.Table, given: str) -> np.ndarray:
    if (match := _ARTICLE_ID.fullmatch(given)) and len(
        rows := np.flatnonzero(table["key"].to_numpy() == int(match[2], 16))
    ):
        return rows
    return np.flatnonzero(pc.equal(table["id"], given.encode(errors="replace").decode()))


def _find(sightings: pa.Table, fates: np.ndarray, given: str) -> int:
    """The row of the article that an id names. It may be out already, so that removing twice is no error."""
    rows = _rows_named(sightings, given)
    if not len(rows):
        raise RedletterError(f"No article has the id {given!r}. Nothing was removed.")
    live = rows[fates[rows] <= Fate.DUPLICATE]
    rows = live[np.argsort(fates[live], kind="stable")] if len(live) else rows
    _refuse_several(sightings.take(rows), given)
    return int(rows[0])


def _find_barred(barred: pa.Table, removals: pa.Table, given: str) -> tuple[str, int]:
    for table in (removals, barred):
        if len(named := table.take(_rows_named(table, given))):
            _refuse_several(named, given)
            return named["id"][0].as_py(), named["key"][0].as_py()
    raise RedletterError(f"No removed or cancelled article has the id {given!r}. Nothing was changed.")


def _refuse_several(named: pa.Table, given: str) -> None:
    """Revisions of one story count as one article, unless nothing orders them."""
    rows = named.to_pylist()
    if len({row["key"] for row in rows}) == 1:
        return
    if rows[0]["lineage"] and len({row["lineage"] for row in rows}) == 1 < len({row.get("issued") for row in rows}):
        return
    several = _article_ids(named)
    listed = ", ".join(several[:5]) + (", ..." if len(several) > 5 else "")
    raise RedletterError(f"{len(several):,} articles have the id {given!r}. Name one by its article_id: {listed}")


def _article_ids(rows: pa.Table) -> list[str]:
    return list(dict.fromkeys(map(hashes.article_id, rows["id"].to_pylist(), rows["key"].to_pylist())))
