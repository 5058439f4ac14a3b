"""The options that several commands share."""

from pathlib import Path

import click

index_option = click.option("--index", type=click.Path(path_type=Path), metavar="DIR", required=True, help="The index.")
ranker_option = click.option(
    "--ranker",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A ranker from `redletter train`, in place of the shipped one.",
)
