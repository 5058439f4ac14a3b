"""The options and the reading that `index`, `tag` and `events` share."""

import functools
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from indexer.errors import RedletterError
from indexer.readers import Options, files, read
from indexer.records import Article, Skipped


def _known_encoding(_context: click.Context, _parameter: click.Parameter, name: str) -> str:
    try:
        "a".encode(name)
    except LookupError:
        raise click.BadParameter(f"{name!r} is not a text encoding; try utf-8, cp1252 or utf-16") from None
    return name


_OPTIONS: dict[str, dict[str, Any]] = {
    **{
        f"{field}_column": {"metavar": "NAME", "help": f"The column or JSON key that holds the {meaning}."}
        for field, meaning in {
            "text": "text",
            "date": "publication date",
            "title": "title",
            "id": "article's id",
            "source": "source",
            "url": "URL",
        }.items()
    },
    "date_order": {
        "type": click.Choice(["dmy", "mdy", "ymd"], case_sensitive=False),
        "help": "How to read dates like 01/02/2024, where the rest of the column doesn't settle it.",
    },
    "encoding": {
        "metavar": "NAME",
        "default": Options().encoding,
        "callback": _known_encoding,
        "help": "The encoding of tables and plain text.",
    },
    "source": {"metavar": "NAME", "default": "", "help": "The source of articles that name none."},
}


def reading_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Adds the readers' options to a command, which receives them as one argument, `options`."""

    @functools.wraps(command)
    def with_options(*args: Any, **given: Any) -> Any:
        options = Options(**{name: given.pop(name) for name in _OPTIONS})
        return command(*args, options=options, **given)

    for name, settings in reversed(_OPTIONS.items()):
        click.option(f"--{name.replace('_', '-')}", **settings)(with_options)
    return with_options


def read_articles(path: Path, options: Options) -> Iterator[Article]:
    """The articles in a file or folder. What is left out is named on standard error; to find none is an error."""
    found = False
    # These ids get no hash, as an `article_id` does, so a file goes by its path inside the folder or archive.
    options = replace(options, id_root=str(path / "_").removesuffix("_") if path.is_dir() else f"{path}!")
    for file in files([path]):
        for record in read(file, options):
            if isinstance(record, Article):
                found = True
                yield record
            elif isinstance(record, Skipped):
                click.echo(": ".join(filter(None, [f"Skipped {record.place}", record.cause, record.detail])), err=True)
            else:
                click.echo(f"Skipped {record.place}: withdrawn", err=True)
    if not found:
        raise RedletterError(f"{path} holds no readable article")
