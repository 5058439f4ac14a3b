"""`python -m salience.training`: build the lexicon and the corpus, train, evaluate."""

import shutil
from collections.abc import Callable
from dataclasses import asdict
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click

from salience import arrays, networks
from salience.lexicon import Lexicon
from salience.training import articles, corpus

SHIPPED = ("lexicon.npz", "word2vec.npz", "trees.npz", "kce.npz")

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
_NEW_FOLDER = click.Path(file_okay=False, path_type=Path)


def _models_option(kind: click.Path = _FOLDER) -> Callable[..., Any]:
    return click.option("--models", type=kind, required=True, help="The folder of the lexicon and the weights.")


@click.group(context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
def main() -> None:
    """Train and evaluate the event salience models. Run the commands in the order lexicon, corpus, train, evaluate."""
    if not all(map(find_spec, ("gensim", "jax", "matplotlib", "optax"))):
        raise click.ClickException("Training needs the train extra: run `uv sync --extra train`")


@main.command("lexicon")
@click.argument("news", nargs=-1, required=True, type=_FILE)
@_models_option(_NEW_FOLDER)
@click.option("--wordnet", type=_FOLDER, default="/usr/share/wordnet", help="As Debian's wordnet-base installs it.")
def build_lexicon(news: tuple[Path, ...], models: Path, wordnet: Path) -> None:
    """Derive the lexicon and pre-train word2vec on NEWS: JSON lines with `text`."""
    from salience.training import embeddings, vocabulary
    from salience.training.wordnet import WordNet

    texts = [batch for (batch,) in articles.batches(news, "text")]
    lexicon = vocabulary.build(texts, WordNet(wordnet))
    arrays.save(models / "lexicon.npz", asdict(lexicon))
    networks.save(models / "word2vec.npz", {"embeddings": embeddings.pretrain(texts, lexicon)})


@main.command("corpus")
@click.argument("files", nargs=-1, required=True, type=_FILE)
@_models_option()
@click.option("--output", type=_NEW_FOLDER, required=True, help="The folder to write the corpus to.")
def build_corpus(files: tuple[Path, ...], models: Path, output: Path) -> None:
    """Find and label the events in FILES: JSON lines with `text` and `abstract`."""
    corpus.write(files, Lexicon.load(models), output)


@main.command()
@click.argument("training", type=_FOLDER)
@click.argument("validation", type=_FOLDER)
@_models_option()
@click.option("--epochs", type=click.IntRange(1), default=1, help="Passes over the corpus for the paper's models.")
@click.option("--ship", type=_NEW_FOLDER, help="Copy what inference needs here, such as salience/weights.")
def train(training: Path, validation: Path, models: Path, epochs: int, ship: Path | None) -> None:
    """Train every model on the corpus TRAINING, choosing epochs on VALIDATION."""
    from salience.training import boosting, descent
    from salience.training.examples import examples

    word2vec = networks.load(models / "word2vec.npz")["embeddings"]
    boosting.fit(corpus.load(training), Lexicon.load(models), word2vec).save(models)
    seen, unseen = (examples(corpus.load(folder), word2vec) for folder in (training, validation))
    for design in dict.fromkeys([*descent.MODELS.values(), *descent.ABLATIONS.values()]):
        networks.save(models / f"{design.file}.npz", descent.fit(design, seen, unseen, word2vec, epochs, click.echo))
    if ship:
        ship.mkdir(parents=True, exist_ok=True)
        for name in SHIPPED:
            shutil.copy(models / name, ship)


@main.command()
@click.argument("test", type=_FOLDER)
@_models_option()
@click.option("--plots", type=_NEW_FOLDER, required=True, help="The folder to write the two plots to.")
@click.option("--pairs", type=click.IntRange(1), default=1000, help="Pairs of articles in the intrusion test.")
@click.option("--frames", type=(_FILE, _FILE), help="The paper's frame list, and JSON from lexical units to frames.")
def evaluate(test: Path, models: Path, plots: Path, pairs: int, frames: tuple[Path, Path] | None) -> None:
    """Print the paper's tables for the corpus TEST, and draw its figures."""
    from salience.training.evaluation import markdown, report
    from salience.training.frames import agreement

    labelled = corpus.load(test)
    if frames:
        click.echo(f"Agreement with the frames\n\n{markdown(agreement(labelled, Lexicon.load(models), *frames))}\n")
    for title, table in report(labelled, models, plots, pairs):
        click.echo(f"{title}\n\n{markdown(table)}\n")


if __name__ == "__main__":
    try:
        main()
    except FileNotFoundError as error:
        raise SystemExit(f"Error: {error.filename} is missing: an earlier command or WordNet supplies it") from error
