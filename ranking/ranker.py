"""A ranker: a boosted classifier for each learned run, stored as one JSON file."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import orjson

from indexer.errors import RedletterError

if TYPE_CHECKING:
    from xgboost import Booster

FORMAT = 1
FEATURES = 1
"""The version of the features' meaning. A change to what a name measures takes a new name or a new version."""
FEWEST_DAYS = 30
"""A smaller field counts as this large, or else a day would seem sure to be listed only for want of rivals."""
SHIPPED = Path(__file__).with_name("ranker.json")


@dataclass(frozen=True)
class Classifier:
    features: list[str]
    trees: dict[str, Any]
    """XGBoost's own JSON."""
    calibration: list[float]
    """Weights of `calibration_terms`."""

    @cached_property
    def booster(self) -> "Booster":
        from xgboost import Booster

        return Booster({"nthread": 1}, model_file=bytearray(orjson.dumps(self.trees)))

    def matrix(self, table: Mapping[str, np.ndarray]) -> np.ndarray:
        if missing := [name for name in self.features if name not in table]:
            raise RedletterError(f"The ranker needs a feature that this release lacks: {missing[0]}")
        return np.array([table[name] for name in self.features], np.float32).T.copy()

    def probability(self, table: Mapping[str, np.ndarray]) -> np.ndarray:
        margin = self.booster.inplace_predict(self.matrix(table), predict_type="margin", validate_features=False)
        return logistic((calibration_terms(margin) * self.calibration).sum(axis=1))


def calibration_terms(margin: np.ndarray) -> np.ndarray:
    """The trees only order one query's days. How many of them a chronology lists depends on the field they form."""
    days = max(len(margin), FEWEST_DAYS)
    field = np.log([np.e, days, np.exp(margin, dtype=np.float64).sum() / days])
    return np.column_stack([margin, np.broadcast_to(field, (len(margin), 3))])


def logistic(margin: np.ndarray) -> np.ndarray:
    return np.asarray(1 / (1 + np.exp(-margin)))


@dataclass(frozen=True)
class Ranker:
    topics: dict[str, str]
    """The name and query of each topic that it learned from, so that it is never scored on them."""
    runs: dict[str, Classifier]


def save(ranker: Ranker, path: Path) -> None:
    runs = {
        name: {"features": run.features, "calibration": run.calibration, "trees": run.trees}
        for name, run in ranker.runs.items()
    }
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(orjson.dumps({"format": FORMAT, "features": FEATURES, "topics": ranker.topics, "runs": runs}))
    except OSError as error:
        raise RedletterError(f"Cannot write the ranker {path}: {error.strerror}") from error


def load(path: Path) -> Ranker:
    try:
        stored = orjson.loads(path.read_bytes())
        if stored["format"] > FORMAT or stored["features"] > FEATURES:
            raise RedletterError(f"The ranker {path} was made by a newer Redletter. Upgrade to use it.")
        runs = {name: Classifier(**stored["runs"][name]) for name in ("ml", "full")}
        for run in runs.values():
            if run.booster.num_features() != len(run.features) or len(run.calibration) != 4:
                raise ValueError
        return Ranker(stored["topics"], runs)
    except OSError as error:
        raise RedletterError(f"Cannot read the ranker {path}: {error.strerror}") from error
    except (ValueError, KeyError, TypeError) as error:
        raise RedletterError(f"{path} is not a ranker that `redletter train` wrote, or is damaged.") from error


@cache
def shipped() -> Ranker:
    return load(SHIPPED)
