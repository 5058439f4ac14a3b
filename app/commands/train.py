"""`redletter train`"""

from pathlib import Path

import click

PATH = click.Path(path_type=Path)


@click.command()
@click.argument("datasets", nargs=-1, required=True, type=PATH, metavar="DATASET...")
@click.option("--index", type=PATH, help="Search this archive. Without it, each topic's own articles are indexed.")
@click.option("--output", type=click.Path(path_type=Path, dir_okay=False), required=True, help="The ranker's file.")
def train(datasets: tuple[Path, ...], index: Path | None, output: Path) -> None:
    """Learn a ranker from reference chronologies, for use with --ranker."""
    from ranking.evaluation import training
    from ranking.evaluation.tasks import tasks_in
    from ranking.ranker import save

    with tasks_in(datasets, index) as tasks:
        ranker = training.train(tasks)
    save(ranker, output)
    click.echo(f"Learned from {len(tasks)} chronologies of {len(ranker.topics)} topics, and wrote {output}.")
