"""`redletter events`: the events of each article, by salience."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import get_args

import click

from app.imports import without_unused_libraries
from app.inputs import read_articles, reading_options
from indexer.readers import Options
from indexer.records import Article
from salience import ModelName

_BATCH_CHARACTERS = 500_000


@click.command()
@click.argument("file", type=click.Path(exists=True, path_type=Path))
@click.option(
    "--model",
    type=click.Choice(get_args(ModelName)),
    default="trees",
    help="Boosted trees, or the slower kernel network of Liu et al. (2018).",
)
@reading_options
def events(file: Path, model: ModelName, options: Options) -> None:
    """List each article's events, most salient first.

    FILE is anything that `index` reads, and its articles need no date. Each gives one line of JSON.
    """
    import orjson

    with without_unused_libraries():
        from salience.scoring import ranked

    for batch in _batches(read_articles(file, replace(options, need_date=False))):
        for article, found in zip(batch, ranked([article.text for article in batch], model), strict=True):
            click.echo(orjson.dumps({"id": article.id, "events": found}))


def _batches(articles: Iterable[Article]) -> Iterator[list[Article]]:
    batch, characters = [], 0
    for article in articles:
        batch.append(article)
        characters += len(article.text) + 1
        if characters >= _BATCH_CHARACTERS:
            yield batch
            batch, characters = [], 0
    yield batch
