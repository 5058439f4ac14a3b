"""The labelled corpus: the words of each article, and whether its abstract holds their lemmas."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from pathlib import Path

import click
import numpy as np

from salience import arrays
from salience.candidates import Words
from salience.lexicon import Lexicon
from salience.tokens import Flags, Ints
from salience.training.articles import batches, words_of


@dataclass(frozen=True, slots=True)
class Labelled:
    words: Words
    salient: Flags
    """For each token."""


def label(texts: list[str], abstracts: list[str], lexicon: Lexicon) -> Labelled:
    """A word is salient when its lemma is among the lemmas of the abstract (section 3.1 of the paper)."""
    known = len(lexicon.lemmas)

    def keys(words: Words) -> Ints:
        return words.article_of_sentence[words.sentence] * (known + 1) + np.minimum(words.lemma, known)

    words = words_of(texts, lexicon)
    return Labelled(words, np.isin(keys(words), keys(words_of(abstracts, lexicon))) & (words.lemma < known))


def write(paths: Iterable[Path], lexicon: Lexicon, folder: Path) -> None:
    for stale in folder.glob("batch-*.npz"):
        stale.unlink()
    for number, (texts, abstracts) in enumerate(batches(paths, "text", "abstract")):
        batch = label(texts, abstracts, lexicon)
        columns = {field.name: getattr(batch.words, field.name).astype(np.int32) for field in fields(Words)}
        folder.mkdir(parents=True, exist_ok=True)
        np.savez(folder / f"batch-{number:05}.npz", salient=batch.salient, **columns)


def load(folder: Path) -> list[Labelled]:
    corpus = []
    for path in sorted(folder.glob("batch-*.npz")):
        columns = arrays.load(path)
        salient = columns.pop("salient")
        corpus.append(Labelled(Words(**columns), salient))
    if not any(batch.salient.any() for batch in corpus):
        raise click.ClickException(f"{folder} holds no labelled articles: the `corpus` command writes them")
    return corpus
