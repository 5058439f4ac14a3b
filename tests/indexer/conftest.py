import json
import random
from datetime import date, timedelta

import pytest

from indexer.build import build
from indexer.index import Index
from indexer.inventory import check
from ranking.request import Request
from ranking.search import search

WHO = ["The harbour board", "Dock workers", "The ferry company", "City inspectors"]
WHAT = ["closed the port", "began a strike", "signed an accord", "reported a fire", "reopened the port"]
WHEN = ["on Monday", "yesterday", "on March 3", "last Friday", "on 14 February 2020", "without warning"]


class Desk:
    """A folder of files and its index."""

    def __init__(self, root):
        self.folder, self.index = root / "archive", root / "index"
        self.folder.mkdir(parents=True)

    def save(self, name, *articles):
        file = self.folder / name
        file.parent.mkdir(exist_ok=True)
        file.write_text("".join(json.dumps(article) + "\n" for article in articles))
        return file

    def build(self, *files, **settings):
        return build(files or [self.folder], self.index, **{"workers": 1} | settings)

    def held(self):
        check(self.index)
        return dict(Index(self.index).tables.stored_articles())

    def texts(self):
        return sorted(article.text for article in self.held().values())

    def report(self):
        return [json.loads(line) for line in (self.index / "report.jsonl").read_text().splitlines()]

    def timelines(self):
        index = Index(self.index)
        return [
            search(index, Request(q=query, model=model, limit=100)).model_dump(exclude={"took_ms"})
            for query in ("port strike", "ferry fire")
            for model in ("full", "ml", "sd", "dct")
        ]

    def on_disk(self, word):
        return any(word.encode() in file.read_bytes() for file in self.index.rglob("*") if file.is_file())


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)


@pytest.fixture(scope="session")
def new_desk(tmp_path_factory):
    return lambda: Desk(tmp_path_factory.mktemp("desk"))


@pytest.fixture(scope="session")
def story():
    """The same made-up article for the same number. They share so many sentences that scores often tie."""

    def story(number, **fields):
        chance = random.Random(number)
        said = [f"{chance.choice(WHO)} {chance.choice(WHAT)} {chance.choice(WHEN)}." for _ in range(3)]
        return {
            "id": f"a{number}",
            "date": str(date(2020, 3, 4) + timedelta(number % 9)),
            "title": f"Harbour news {number}",
            "text": " ".join([*said, f"Berth {number} is quiet."]),
            "source": "Harbour Wire",
        } | fields

    return story
