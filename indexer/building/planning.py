"""Which articles go into which shard. Searches pay for each shard, and updates pay for each shard they rewrite."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil

import numpy as np

from indexer.building import parts
from indexer.building.hashes import among, repeated
from indexer.building.parts import Part

LARGEST = 112_000_000
"""Characters in a full shard, about 17 million words: it fits Lucene's buffer, and so is one segment."""
SMALLEST = 500_000
"""A smaller shard is always merged with what is added."""
FEW_SHARDS = 8
"""Up to this many, a build is split finer than it need be so that more workers can share it."""


def choose(candidates: Sequence[Part], wanted: np.ndarray) -> list[Part]:
    """Each part, narrowed to the wanted articles that no earlier part has."""
    found = parts.fingerprints(candidates)
    chosen = among(found, wanted)
    twins = np.flatnonzero(repeated(found))
    chosen[np.delete(twins, np.unique(found[twins], return_index=True)[1])] = False
    bounds = np.cumsum([0, *(len(part.rows) for part in candidates)])
    narrowed = (part.only(chosen[start:end]) for part, (start, end) in zip(candidates, pairwise(bounds), strict=True))
    return [part for part in narrowed if len(part.rows)]


def split(some: Sequence[Part], count: int) -> list[list[Part]]:
    """Up to `count` runs of articles, of equal size."""
    total, before = sum(part.size for part in some), 0
    runs: list[list[Part]] = [[] for _ in range(count)]
    for part in some:
        sizes = part.column("size")
        run_of = (before + sizes.cumsum() - sizes) * count // total
        for run in np.unique(run_of):
            runs[run].append(part.only(run_of == run))
        before += part.size
    return [run for run in runs if run]


def arrange(
    intact: Sequence[Part], loose: Sequence[Part], workers: int, compact: bool = False
) -> tuple[list[Part], list[list[Part]]]:
    """The intact shards that stay, and the makings of each new shard.

    Loose articles take along every shard that is at most twice their size, smallest first. So shard sizes at least
    double, there are about ten at most below the full size, and an article is rewritten about as many times.
    """
    staying = sorted(intact, key=lambda shard: shard.size)
    alone = [[part] for part in loose if part.size > LARGEST / 2]  # a full shard that has lost a few articles
    merged = [part for part in loose if part.size <= LARGEST / 2]
    size = sum(part.size for part in merged)
    if compact and ceil((size + sum(shard.size for shard in staying)) / LARGEST) < len(staying):
        limit, reach = 0.9 * LARGEST, float(LARGEST)
    else:
        limit, reach = 0.5 * LARGEST, SMALLEST if merged else 0
    while staying and staying[0].size <= min(limit, max(reach, 2 * size)):
        size += staying[0].size
        merged.insert(0, staying.pop(0))
    needed = ceil(size / LARGEST)
    shared = min(ceil(needed / workers) * workers, max(FEW_SHARDS, needed + needed // 4), 4 * size // LARGEST)
    return staying, alone + split(merged, needed if compact else max(needed, shared))
