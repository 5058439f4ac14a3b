from functools import cached_property
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

import click

from app.imports import without_unused_libraries
from app.options import index_option, ranker_option


class SearchCommand(click.Command):
    """Takes its options from the parameters of the HTTP API, and only when asked: pydantic is slow to import."""

    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        own = super().get_params(ctx)
        return [*own[:-1], *self._request_options, own[-1]]  # --help stays last

    @cached_property
    def _request_options(self) -> list[click.Option]:
        from ranking.parameters import ExportRequest

        options = []
        for name, field in ExportRequest.model_fields.items():
            if name == "q":
                continue
            name = field.alias or name
            repeatable = get_origin(field.annotation) is list
            kind = get_args(field.annotation)[0] if repeatable else field.annotation
            kind = getattr(kind, "__value__", kind)
            settings: dict[str, Any] = {"default": field.default, "multiple": repeatable, "is_flag": kind is bool}
            if name == "format":
                settings |= {"type": click.Choice(["table", *get_args(kind)]), "default": "table"}
            elif get_origin(kind) is Literal:
                settings["type"] = click.Choice(get_args(kind))
            elif "datetime.date" in str(kind):
                settings["metavar"] = "DATE"
            description = f"{field.description}{' Repeatable.' if repeatable else ''}"
            options.append(click.Option([f"--{name.replace('_', '-')}"], help=description, **settings))
        return options


@click.command(cls=SearchCommand)
@click.argument("query", nargs=-1, required=True)
@index_option
@ranker_option
@without_unused_libraries()
def search(
    query: tuple[str, ...], index: Path, ranker: Path | None, format: Any, order: Any, bom: bool, **parameters: Any
) -> None:
    """Print the days that mattered for a topic.

    QUERY is words and "quoted phrases"; -word excludes. Put it all in single quotes to use those:
    'Greek "debt crisis" -Ireland'.
    """
    from ranking.parameters import TimelineRequest, validated

    request = validated(TimelineRequest, " ".join(query), **parameters)

    from app import table
    from ranking.archive import Archive

    timeline = Archive(index, ranker).search(request)
    if format == "table":
        table.show(timeline, order)
    else:
        click.echo(timeline.export(format, order, bom).encode(), nl=False)
