"""`redletter index`"""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from app.inputs import reading_options
from indexer.readers import Options


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--index", "folder", metavar="DIR", required=True, type=click.Path(path_type=Path), help="The index.")
@click.option("--workers", type=click.IntRange(min=1), metavar="N", help="Processes to use.  [default: one a core]")
@click.option("--strict", is_flag=True, help="Fail on the first record that can't be read, and change nothing.")
@click.option("--scheduler", metavar="ADDRESS", help="Build on this Dask cluster, which must see the same files.")
@reading_options
def index(
    paths: tuple[Path, ...], folder: Path, workers: int | None, strict: bool, scheduler: str | None, options: Options
) -> None:
    """Index files and folders. Run again, it adds what is new."""
    from indexer.building.workers import ONE_THREAD

    os.environ.update(ONE_THREAD)  # before NumPy loads, so that one worker means one core
    from indexer.build import build

    with _progress_bar() as progress:
        summary = build(paths, folder, options, workers=workers, strict=strict, scheduler=scheduler, progress=progress)
    read = summary.files - summary.unchanged_files
    unchanged = f" ({summary.unchanged_files:,} unchanged)" if summary.unchanged_files else ""
    files = f"{_count(read, 'file')}{unchanged}" if read or not summary.added else "files already indexed"
    click.echo(f"Added {_count(summary.added, 'article')} from {files} in {summary.seconds:.1f} s.")
    if summary.dropped:
        click.echo(f"Replaced or withdrew {_count(summary.dropped, 'article')}.")
    if summary.reanalysed:
        click.echo(f"Analysed {_count(summary.reanalysed, 'article')} again, with this version of Redletter.")
    if summary.skipped:
        click.echo(f"Left out {_count(sum(summary.skipped.values()), 'record')}, each named in {summary.report}:")
        for cause, count in summary.skipped.items():
            click.echo(f"{count:>9,} {cause}")
    for skip in summary.examples:
        click.echo(f"Skipped {skip}", err=True)
    click.echo(f"The index at {folder} holds {_count(summary.articles, 'article')}.")


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


@contextmanager
def _progress_bar() -> Iterator[Callable[[str, int, int], None]]:
    """A bar for each stage, on a terminal."""
    from rich.console import Console
    from rich.progress import Progress, TaskID

    console = Console(stderr=True)
    stages: dict[str, TaskID] = {}
    with Progress(console=console, transient=True, refresh_per_second=4, disable=not console.is_terminal) as bars:

        def show(stage: str, done: int, total: int) -> None:
            if stage not in stages:
                stages[stage] = bars.add_task(stage)
            bars.update(stages[stage], completed=done, total=total)

        yield show
