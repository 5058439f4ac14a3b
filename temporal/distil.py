"""Rebuilds `temporal/model/`: a lexicon and a small spaCy tagger, both learnt from what `en_core_web_sm` says of news.

python -m temporal.distil TEACHER ARTICLES...
"""

import json
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import batched, islice
from pathlib import Path

import click
import smart_open
import spacy
from spacy.language import Language
from spacy.tokens import Doc, Token
from spacy.training import Example
from thinc.api import fix_random_seed

from temporal.sentences import split
from temporal.words import ARCHITECTURE, FIXED, MODEL, WORD

type Tagged = tuple[list[str], str]

EPOCHS = 4
RARE = 0.04
"""A class that a word has less often than this is left out of the lexicon."""

_PENN = {
    "D": "VBD",
    "Z": "VBZ VBP",
    "B": "VB",
    "E": "VBN",
    "G": "VBG",
    "m": "MD",
    "n": "NN NNS",
    "N": "NNP NNPS PRP EX",
    "d": "DT PDT PRP$ POS",
    "j": "JJ JJR JJS",
    "9": "CD",
    "r": "RB RBR RBS RP",
    "i": "IN",
    "s": "WRB",
    "w": "WDT WP WP$",
    "c": "CC",
}
_CLASS = {tag: letter for letter, tags in _PENN.items() for tag in tags.split()}
_DATED = re.compile(r"[a-z]day\b|\b(?:Jan|Feb|Mar|Apr|May|Ju[nl]|Aug|Sep|Oct|Nov|Dec)")


def dated_sentences(path: Path) -> Iterator[list[str]]:
    with smart_open.open(path, encoding="utf-8") as lines:
        for line in lines:
            text = json.loads(line)["text"]
            yield from (WORD.findall(text, *span) for span in split(text) if _DATED.search(text, *span))


def word_class(token: Token) -> str:
    if token.text in FIXED:
        return FIXED[token.text]
    if token.dep_ == "mark" and token.lower_ != "for":
        return "s"
    if token.dep_ == "amod" and token.tag_.startswith("VB"):
        return "j"
    return _CLASS.get(token.tag_, "x")


def teach(teacher: Language, sentences: Sequence[list[str]]) -> list[Tagged]:
    docs = teacher.pipe((Doc(teacher.vocab, words=words) for words in sentences), batch_size=64)
    return [(words, "".join(map(word_class, doc))) for words, doc in zip(sentences, docs, strict=True)]


def lexicon(tagged: Sequence[Tagged]) -> dict[str, str]:
    """The classes that words can have, commonest first, each with its words. Names and numbers need no entry."""
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for words, classes in tagged:
        for word, letter in zip(words, classes, strict=True):
            counts[word][letter] += 1
    groups: defaultdict[str, list[str]] = defaultdict(list)
    for word, seen in sorted(counts.items()):
        options = "".join(letter for letter, count in seen.most_common() if count >= RARE * seen.total())
        name = word[0].isupper() and not options.strip("Nnj")
        if seen.total() >= 3 and not (name or word[0].isdigit() or word in FIXED):
            groups[options].append(word)
    return {options: " ".join(words) for options, words in sorted(groups.items())}


def train(tagged: Sequence[Tagged]) -> Language:
    fix_random_seed(0)
    student = spacy.blank("en")
    student.add_pipe("tagger", config={"model": ARCHITECTURE})
    examples = [
        Example(Doc(student.vocab, words=words), Doc(student.vocab, words=words, tags=list(classes)))
        for words, classes in tagged
    ]
    random.shuffle(examples)
    unseen, examples = examples[:1000], examples[1000:]
    optimizer = student.initialize(lambda: examples[:2000])
    for epoch in range(EPOCHS):
        optimizer.learn_rate = 0.004 / 2**epoch
        random.shuffle(examples)
        for batch in batched(examples, 32):
            student.update(batch, sgd=optimizer, drop=0.05)
        click.echo(f"epoch {epoch + 1}: agrees on {student.evaluate(unseen)['tag_acc']:.1%} of unseen words")
    return student


def save(student: Language, words: dict[str, str]) -> None:
    MODEL.mkdir(exist_ok=True)
    student.get_pipe("tagger").to_disk(MODEL / "tagger", exclude=["vocab"])  # type: ignore[attr-defined]
    (MODEL / "lexicon.json").write_text(json.dumps(words, indent=0) + "\n", encoding="utf-8")


@click.command()
@click.argument("teacher")
@click.argument("articles", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--sentences", default=5000, help="How many sentences that look dated to take from each file.")
def main(teacher: str, articles: tuple[Path, ...], sentences: int) -> None:
    """TEACHER is en_core_web_sm, by name or folder. ARTICLES are JSON lines with a `text`."""
    sample = [words for path in articles for words in islice(dated_sentences(path), sentences)]
    tagged = teach(spacy.load(teacher, enable=["tok2vec", "tagger", "parser"]), sample)
    save(train(tagged), lexicon(tagged))


if __name__ == "__main__":
    main()
