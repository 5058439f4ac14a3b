import shlex
from pathlib import Path

import click

from app.imports import without_unused_libraries

ARTICLES = Path(__file__).parents[1] / "demo" / "articles.jsonl"
QUERY = "Tunisian revolution"


@click.command()
@without_unused_libraries()
def demo() -> None:
    """Index the bundled sample, and print a timeline from it."""
    from platformdirs import user_cache_path
    from xxhash import xxh32_hexdigest

    from app import table
    from indexer.build import build
    from ranking.archive import Archive

    # Named for its content, so that a new release's sample is not added to an old one's.
    index = user_cache_path("redletter") / f"demo-{xxh32_hexdigest(ARTICLES.read_bytes())}"
    build([ARTICLES], index, workers=1)
    table.show(Archive(index).search(QUERY, limit=12, sentences=1), "date")
    option = f"--index {shlex.quote(str(index))}"
    click.echo(f"\nThat is the timeline for “{QUERY}”, from sample reports written for this project.")
    click.echo(f"\nOpen it in a browser:\n  redletter serve {option}")
    click.echo("Index your own archive:\n  redletter index PATH... --index DIR")
