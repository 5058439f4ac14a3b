"""Follows a renamed or moved file, so that edits, withdrawals and removals still find its records."""

import os
from dataclasses import replace

import numpy as np
import pyarrow as pa

from indexer.building.hashes import among, of_record
from indexer.building.ledger import Ledger, identities, slots


def followed(seen: Ledger, news: Ledger) -> Ledger:
    """The ledger, with what it knows of each file that has gone put under the new file that took its place."""
    heirs = _heirs(seen, news)
    if not heirs:
        return seen
    gone = np.array(list(heirs), np.uint64)
    moved = among(seen.sightings["file"], gone)
    before = seen.sightings.filter(moved)
    files = [heirs[file] for file in before["file"].to_pylist()]
    after = _with(_with(before, "file", files), "record", list(map(of_record, files, before["id"].to_pylist())))
    old_slots = slots(before)
    barred = among(old_slots, seen.removals["slot"])
    new_slots = dict(zip(old_slots[barred].tolist(), slots(after.filter(barred)).tolist(), strict=True))
    return replace(
        seen,
        files=seen.files.filter(~among(seen.files["file"], gone)),
        sightings=pa.concat_tables([seen.sightings.filter(~moved), after]),
        skips=seen.skips.filter(~among(seen.skips["file"], gone)),
        cancellations=_renumbered(seen.cancellations, "file", heirs),
        removals=_renumbered(seen.removals, "slot", new_slots),
    )


def _heirs(seen: Ledger, news: Ledger) -> dict[int, int]:
    """For each file that has gone, the file never read before that holds at least half of its articles."""
    fresh = news.sightings.filter(~among(news.sightings["file"], seen.files["file"]))
    old = pa.table({"file": seen.sightings["file"], "article": identities(seen.sightings)})
    new = pa.table({"heir": fresh["file"], "article": identities(fresh)})
    if not among(old["article"], new["article"]).any():
        return {}
    new = new.group_by("article").aggregate([("heir", "min")])
    shared = old.join(new, "article", join_type="inner").group_by(["file", "heir_min"]).aggregate([([], "count_all")])
    sizes = old.group_by("file").aggregate([("article", "count")])
    pairs = shared.join(sizes, "file").join(seen.files, "file").sort_by("heir_min").to_pylist()
    return {
        pair["file"]: pair["heir_min"]
        for pair in pairs
        if 2 * pair["count_all"] >= pair["article_count"] and not os.path.lexists(pair["path"])
    }


def _renumbered(table: pa.Table, name: str, numbers: dict[int, int]) -> pa.Table:
    return _with(table, name, [numbers.get(number, number) for number in table[name].to_pylist()])


def _with(table: pa.Table, name: str, hashes: list[int]) -> pa.Table:
    return table.set_column(table.column_names.index(name), name, pa.array(hashes, pa.uint64()))
