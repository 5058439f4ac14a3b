"""The training commands, end to end, on made-up news and a stand-in for WordNet."""

import json
import random

import pytest
from click.testing import CliRunner

from salience.arrays import WEIGHTS
from salience.lexicon import NOUN, Lexicon
from salience.training import articles, corpus
from salience.training.__main__ import SHIPPED, main
from salience.training.wordnet import PARTS, WordNet

MAIN = ["attack", "arrest", "flood", "burn", "elect", "crash"]
ASIDES = ["walk", "look", "talk", "cook", "paint", "laugh"]
THINGS = ["town", "river", "mayor", "farmer"]


@pytest.fixture
def wordnet(tmp_path):
    def index(part, synsets):
        return "".join(f"{lemma} {part} 1 0 1 0 {synset}\n" for lemma, synset in synsets.items())

    files = {f"{kind}.{part}": "" for kind in ("index", "data") for part in PARTS} | {f"{it}.exc": "" for it in PARTS}
    files |= {
        "cntlist.rev": "attack%2:33:00:: 1 22\n",
        "verb.exc": "burnt burn\n",
        "index.noun": index("n", {"event": "01", "riot": "02"} | dict.fromkeys(THINGS, "03")),
        "data.noun": "  1 licence\n01 03 n 01 event 0 000\n02 04 n 01 riot 0 001 @ 01 n 0000 | b\n03 06 n 01 x 0 000",
        "index.verb": index("v", dict.fromkeys(MAIN + ASIDES, "01") | {"contain": "02"}),
        "data.verb": "01 33 v 01 act 0 000 | a\n02 42 v 01 contain 0 000 | b\n",
    }
    (folder := tmp_path / "wordnet").mkdir()
    for name, text in files.items():
        (folder / name).write_text(text)
    return folder


def news(path, count, seed):
    """Only the verb itself shows whether it is salient: every event occurs once, in a random place."""
    draw = random.Random(seed)
    with path.open("w") as file:
        for _ in range(count):
            main = draw.sample(MAIN, 5)
            verbs = draw.sample(main + draw.sample(ASIDES, 5), 10)
            text = " ".join(f"The {draw.choice(THINGS)} {verb}ed a {draw.choice(THINGS)}." for verb in verbs)
            print(json.dumps({"text": text, "abstract": ", ".join(f"it {verb}ed" for verb in main)}), file=file)
    return path


def run(*arguments):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    return result.exit_code, result.output


@pytest.mark.parametrize(
    ("form", "part", "lemma", "eventive"),
    [
        ("riots", "noun", "riot", 1),
        ("towns", "noun", "town", 0),
        ("burnt", "verb", "burn", 1),
        ("crashes", "verb", "crash", 1),
        ("containing", "verb", "contain", 0),
    ],
)
def test_wordnet_entries(wordnet, form, part, lemma, eventive):
    entry = WordNet(wordnet).entry(form, part)
    assert (entry.lemma, entry.eventive) == (lemma, eventive)


def test_an_event_is_salient_when_its_own_abstract_has_the_lemma():
    lexicon = Lexicon.load(WEIGHTS)
    batch = corpus.label(["They fought and then fled."] * 2, ["Rebels will fight", "Rebels are fleeing"], lexicon)
    assert batch.salient[batch.words.role >= NOUN].tolist() == [True, False, False, True]


def test_the_commands_learn_which_events_matter(tmp_path, wordnet, monkeypatch):
    descent = pytest.importorskip("salience.training.descent")
    # JAX compiles each model, so leave out those that only drop a part of another.
    for name in ("KCE (-EF)", "KCE (-E)"):
        monkeypatch.delitem(descent.MODELS, name)
    for name in list(descent.ABLATIONS)[1:]:
        monkeypatch.delitem(descent.ABLATIONS, name)
    monkeypatch.setattr(articles, "BATCH", 100)
    models = ["--models", tmp_path / "models"]
    train, test = news(tmp_path / "train.jsonl", 500, 0), news(tmp_path / "test.jsonl", 40, 1)
    (tmp_path / "frames.txt").write_text("Attack\n")
    (tmp_path / "units.json").write_text(json.dumps({"attack.v": ["Attack"], "riot.n": ["Attack"]}))
    frames = ["--frames", tmp_path / "frames.txt", tmp_path / "units.json"]
    for command in (
        ["lexicon", train, "--wordnet", wordnet],
        ["corpus", train, "--output", tmp_path / "train"],
        ["corpus", test, "--output", tmp_path / "test"],
        ["train", tmp_path / "train", tmp_path / "test", "--epochs", 4, "--ship", tmp_path / "shipped"],
        ["evaluate", tmp_path / "test", "--plots", tmp_path / "plots", "--pairs", 3, *frames],
    ):
        code, output = run(*command, *models)
        assert code == 0, output

    rows = [line.strip("| ").split(" | ") for line in output.splitlines()]
    auc = {row[0]: float(row[7].rstrip("†‡")) for row in rows if row[0] in ("Frequency", "KCE", "Trees")}
    assert auc["Frequency"] == 0.5
    assert min(auc["KCE"], auc["Trees"]) > 0.9
    assert next(row for row in rows if row[0] == "Verbs")[3:] == ["100%", "100%"]
    assert {path.name for path in (tmp_path / "shipped").iterdir()} == set(SHIPPED)
    assert len(list((tmp_path / "plots").glob("*.png"))) == 2


def test_an_article_without_an_abstract_is_named(tmp_path):
    pytest.importorskip("jax")
    (path := tmp_path / "news.jsonl").write_text('{"text": "a", "abstract": "b"}\n{"text": "a"}\n')
    code, output = run("corpus", path, "--models", WEIGHTS, "--output", tmp_path / "corpus")
    assert code == 1
    assert "line 2: not a JSON object with text and abstract" in output
