"""The write side of the index. `indexer.build` is its entry.

files -> `reading` -> batches -> `parts.analyse` -> pieces -> `parts.assemble` -> shards -> `writer` commits

The `ledger` remembers every record seen, `fates` decides from it alone which of them the index holds, and `planning`
makes the shards hold exactly those. So the result never depends on the order of arrival.
"""
