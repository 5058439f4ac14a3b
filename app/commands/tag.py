"""`redletter tag`: the days that each article names."""

from itertools import batched
from pathlib import Path

import click

from app.inputs import read_articles, reading_options
from indexer.readers import Options
from temporal.mentions import Mention

BATCH = 200


@click.command()
@click.argument("file", type=click.Path(exists=True, path_type=Path))
@click.option("--explain", is_flag=True, help="Add each mention's rule and governing verb.")
@reading_options
def tag(file: Path, explain: bool, options: Options) -> None:
    """Print the days that each article in FILE names, as a JSON line an article."""
    import orjson

    from temporal.analysis import analyse

    for articles in batched(read_articles(file, options), BATCH):
        analyses = analyse([(article.text, article.published) for article in articles])
        for article, analysis in zip(articles, analyses, strict=True):
            dates = [_described(mention, article.text, explain) for mention in analysis.mentions]
            click.echo(orjson.dumps({"id": article.id, "dates": dates}))


def _described(mention: Mention, text: str, explain: bool) -> dict[str, object]:
    described: dict[str, object] = {
        "start": mention.start,
        "end": mention.end,
        "text": text[mention.start : mention.end],
        "value": mention.day.isoformat(),
        "kind": mention.kind,
        "contexts": [str(context.name).lower() for context in mention.contexts],
    }
    if explain:
        described |= {"rule": mention.rule, "verb": text[slice(*mention.verb)] if mention.verb else None}
    return described
