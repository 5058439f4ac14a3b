"""The paper's evaluation (tables 1, 3 and 4, figures 2 and 3), as Markdown tables and two plots."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from salience import networks, terms
from salience.models import Kce, Trees
from salience.tokens import Floats
from salience.training import intrusion, plots
from salience.training.corpus import Labelled
from salience.training.descent import ABLATIONS, MODELS
from salience.training.examples import Examples, examples
from salience.training.measures import NAMES, by_article, significantly_better, win_tie_loss

type Table = list[list[str]]


def report(corpus: list[Labelled], models: Path, figures: Path, pairs: int) -> Iterator[tuple[str, Table]]:
    kce, trees = Kce.load(models), Trees.load(models)
    test = examples(corpus, kce.word2vec)
    salient, article = np.concatenate(test.salient), test.article
    mentions = np.concatenate([graph.events.mentions for graph in test.graphs]).astype(int)
    yield "Corpus, means for an article", _statistics(test)

    scores: dict[str, Floats] = {"Location": -np.arange(len(salient), dtype=float), "Frequency": mentions.astype(float)}
    scores |= {name: test.scores(networks.load(models / f"{design.file}.npz")) for name, design in MODELS.items()}
    scores["Trees"] = np.concatenate([trees.predict(batch.words, terms.find(batch.words)) for batch in corpus])
    results = {name: by_article(values, salient, article) for name, values in scores.items()}
    heading = "† beats Frequency, ‡ beats LeToR"
    yield f"Distinct lemmas, {len(results['Frequency']):,} articles ({heading})", _table(results, "Frequency", "LeToR")

    # Location alone would score a lemma's mentions differently; here each keeps the place of the first.
    each = np.repeat(np.arange(len(salient)), mentions)
    of_mentions = {name: by_article(values[each], salient[each], article[each]) for name, values in scores.items()}
    yield f"Mentions ({heading})", _table(of_mentions, "Frequency", "LeToR")

    ablated = {"Frequency": results["Frequency"]}
    for name, design in ABLATIONS.items():
        ablated[name] = by_article(test.scores(networks.load(models / f"{design.file}.npz")), salient, article)
    yield "Feature ablation († beats + Loc)", _table(ablated, "+ Loc")

    intruded = intrusion.run(corpus, kce.weights, pairs)
    figures.mkdir(parents=True, exist_ok=True)
    plots.kernel_weights(kce.weights, figures / "salience-kernels.png")
    plots.intrusion(intruded, figures / "salience-intrusion.png")
    rows = [
        [kind, f"{share:.0%}", *(f"{value:.3f}" for value in values)]
        for kind, curves in zip(intrusion.KINDS, intruded, strict=True)
        for share, values in zip(intrusion.SHARES, curves, strict=True)
    ]
    yield f"Intrusion test, {pairs:,} pairs", [["Intruders", "Added", *intrusion.MEASURES], *rows]


def markdown(table: Table) -> str:
    header, *rows = table
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))


def _statistics(test: Examples) -> Table:
    counts = [
        (len(salient), salient.sum(), events.mentions.sum(), events.mentions @ salient, entities.mentions.sum())
        for (events, entities, _), salient in zip(test.graphs, test.salient, strict=True)
    ]
    return [
        ["Articles", "Event lemmas", "Salient", "Event mentions", "Salient", "Entity mentions"],
        [f"{len(counts):,}", *(f"{mean:.1f}" for mean in np.array(counts).mean(axis=0))],
    ]


def _table(results: dict[str, Floats], *rivals: str) -> Table:
    """Gains and win/tie/loss are against Frequency, and a mark shows a significant gain over each rival."""
    table = [["Model", *NAMES, "P@1 gain", "AUC gain", "W/T/L on P@1"]]
    frequency = results["Frequency"]
    for name, measured in results.items():
        means = measured.mean(axis=0)
        cells = [f"{mean:.3f}" for mean in means]
        for mark, rival in zip("†‡", rivals, strict=False):
            better = significantly_better(measured, results[rival])
            cells = [cell + mark * bool(beats) for cell, beats in zip(cells, better, strict=True)]
        gains = (means / frequency.mean(axis=0) - 1)[[NAMES.index("P@1"), NAMES.index("AUC")]]
        contest = "/".join(map(str, win_tie_loss(measured[:, 0], frequency[:, 0])))
        against = ["", "", ""] if name == "Frequency" else [*(f"{gain:+.1%}" for gain in gains), contest]
        table.append([name, *cells, *against])
    return table
