"""Check the candidates against the paper's list of event-evoking FrameNet frames."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
import orjson

from salience.lexicon import ENTITY, MODIFIER, NOUN, VERB, Lexicon
from salience.training.corpus import Labelled


def agreement(corpus: Iterable[Labelled], lexicon: Lexicon, frames: Path, lexical_units: Path) -> list[list[str]]:
    """A table over mentions. Without a frame parser, a word counts as an event if any of its frames is listed."""
    listed = set(frames.read_text(encoding="utf-8").split())
    evokes = {unit: not listed.isdisjoint(its) for unit, its in orjson.loads(lexical_units.read_bytes()).items()}
    known = len(lexicon.lemmas)
    uses = np.zeros((VERB + 1, known + 1))
    for batch in corpus:
        np.add.at(uses, (batch.words.role, np.minimum(batch.words.lemma, known)), 1)

    table = [["Candidates", "Mentions", "In FrameNet", "Of those, with a listed frame", "Listed words found"]]
    for name, suffix, chosen, passed_over in (("Verbs", "v", VERB, MODIFIER), ("Nouns", "n", NOUN, ENTITY)):
        answers = [evokes.get(f"{lemma}.{suffix}") for lemma in lexicon.lemmas] + [None]
        covered = uses[chosen] @ [answer is not None for answer in answers]
        agreed, missed = uses[[chosen, passed_over]] @ [bool(answer) for answer in answers]
        shares = np.array([covered, agreed, agreed]) / np.maximum(1, [uses[chosen].sum(), covered, agreed + missed])
        table.append([name, f"{uses[chosen].sum():,.0f}", *(f"{share:.0%}" for share in shares)])
    return table
