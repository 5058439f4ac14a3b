import json
from pathlib import Path

import pytest

from indexer.build import build
from indexer.index import Index

DEMO = Path(__file__).parents[2] / "app" / "demo" / "articles.jsonl"


@pytest.fixture(scope="session")
def demo(tmp_path_factory):
    folder = tmp_path_factory.mktemp("demo") / "index"
    build([DEMO], folder, workers=1)
    return Index(folder)


@pytest.fixture(scope="session")
def indexed(tmp_path_factory):
    """An index of (publication day, text) pairs, each with other fields if a third item gives them."""

    def indexed(*articles):
        folder = tmp_path_factory.mktemp("archive")
        records = [
            {"id": f"a{number}", "date": day, "text": text, "source": "Wire"} | dict(*more)
            for number, (day, text, *more) in enumerate(articles)
        ]
        (folder / "articles.jsonl").write_text("".join(json.dumps(record) + "\n" for record in records))
        build([folder / "articles.jsonl"], folder / "index", workers=1)
        return Index(folder / "index")

    return indexed
