"""The `redletter` command. Each module of `app.commands` imports its heavy libraries only when it runs."""

import importlib
import pkgutil

import click

from app import commands
from indexer.errors import RedletterError


class Commands(click.Group):
    """A command is the function of the same name in a module of `app.commands`."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [module.name for module in pkgutil.iter_modules(commands.__path__)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = getattr(importlib.import_module(f"app.commands.{cmd_name}"), cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except RedletterError as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.version_option(package_name="redletter")
def main() -> None:
    """Find the days that mattered in a news archive."""
