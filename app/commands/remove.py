"""`redletter remove`"""

from pathlib import Path

import click

from app.options import index_option


@click.command()
@click.argument("ids", metavar="ID...", nargs=-1, required=True)
@index_option
@click.option(
    "--undo", is_flag=True, help="Lift a removal or a cancellation: the next `index` reads the article again."
)
def remove(ids: tuple[str, ...], index: Path, undo: bool) -> None:
    """Withdraw articles and erase their text.

    An ID is an article_id from a search, or the record's own id if only one article has it.
    """
    from indexer import upkeep

    if undo:
        for article_id in upkeep.undo(index, ids):
            click.echo(f"Allowed {article_id} again.")
        click.echo("Run `redletter index` on the same files to read the text back in.")
    else:
        for article_id in upkeep.remove(index, ids):
            click.echo(f"Removed {article_id}.")
