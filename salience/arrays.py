"""Records of arrays on disk, as NumPy archives without pickle."""

from pathlib import Path
from typing import Any

import numpy as np

WEIGHTS = Path(__file__).parent / "weights"
"""The models that ship with the package."""


def load(path: Path) -> dict[str, Any]:
    with np.load(path) as archive:
        return dict(archive)


def save(path: Path, arrays: dict[str, Any]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    np.savez_compressed(path, **arrays)
