"""`redletter info`"""

import json
from dataclasses import asdict
from pathlib import Path

import click

from app.options import index_option

SOURCES_SHOWN = 10


@click.command()
@index_option
@click.option("--check", is_flag=True, help="First compare every stored byte with its checksum.")
@click.option("--format", "form", type=click.Choice(["table", "json"]), default="table", help="How to print it.")
def info(index: Path, check: bool, form: str) -> None:
    """Say what an index holds."""
    from indexer import inventory
    from indexer.index import Index

    if check:
        inventory.check(index)
    held = inventory.inventory(Index(index))
    if form == "json":
        click.echo(json.dumps(asdict(held), default=str, indent=2))
        return
    sources = [f"{_printable(name) or '(none)'} ({count:,})" for name, count in held.sources.items()]
    if len(sources) > SOURCES_SHOWN:
        sources[SOURCES_SHOWN:] = [f"and {len(sources) - SOURCES_SHOWN:,} more"]
    rows = {
        "Articles": f"{held.articles:,}",
        "Sentences": f"{held.sentences:,}",
        "Mentions": f"{held.mentions:,}",
        "Published": f"{held.first_published} to {held.last_published}" if held.articles else "",
        "Sources": ", ".join(sources),
        "Shards": f"{held.shards:,}",
        "Size": f"{held.bytes / 1e6:,.1f} MB",
        "Check": "every checksum matches" if check else "",
    }
    click.echo("\n".join(f"{name:<11}{value}" for name, value in rows.items() if value))


def _printable(name: str) -> str:
    return "".join(character if character.isprintable() else " " for character in name)
