"""The paper's figures 2 and 3, for our KCE."""

from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from salience.networks import KERNELS, Weights
from salience.tokens import Floats
from salience.training.intrusion import KINDS, MEASURES, SHARES


def kernel_weights(kce: Weights, path: Path) -> None:
    figure = _figure()
    axes = figure.subplots()
    places = np.arange(len(KERNELS))
    axes.bar(places - 0.2, kce["event_kernels"], 0.4, label="event to event")
    axes.bar(places + 0.2, kce["entity_kernels"], 0.4, label="event to entity")
    axes.axhline(0, color="black", linewidth=0.6)
    axes.set_xticks(places, ["exact" if mean == 1 else str(mean) for mean, _ in KERNELS])
    axes.set(xlabel="Kernel mean (cosine)", ylabel="Learned weight")
    axes.legend()
    figure.savefig(path)


def intrusion(results: Floats, path: Path) -> None:
    figure = _figure()
    for axes, kind, curves in zip(figure.subplots(1, len(KINDS), sharey=True), KINDS, results, strict=True):
        axes.plot(100 * np.array(SHARES), curves, marker=".", label=MEASURES)
        axes.axhline(0.5, color="grey", linewidth=0.6)
        axes.set(title=f"{kind.capitalize()} intruders", xlabel="Intruders added (%)")
    axes.legend()
    figure.savefig(path)


def _figure() -> Figure:
    return Figure(figsize=(8, 3), dpi=90, layout="constrained")
