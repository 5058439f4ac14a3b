"""`redletter compact`"""

from pathlib import Path

import click

from app.options import index_option


@click.command()
@index_option
def compact(index: Path) -> None:
    """Merge an index's shards into as few as possible."""
    from indexer import upkeep

    before, after = upkeep.compact(index)
    click.echo(f"Merged {before} shards into {after}." if after < before else "The index is already compact.")
