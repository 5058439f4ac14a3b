import json

import pytest
from click.testing import CliRunner

from app.cli import main

ARTICLES = [
    {"id": "a", "date": "2011-03-16", "text": "Café 😀: he said on Monday that talks could resume on Friday."},
    {"id": "a", "date": "2011-03-16", "text": "Nothing happened."},
]


@pytest.fixture
def run(tmp_path):
    def tag(*options):
        path = tmp_path / "news.jsonl"
        path.write_text("".join(json.dumps(article) + "\n" for article in ARTICLES))
        result = CliRunner().invoke(main, ["tag", str(path), *options], catch_exceptions=False)
        return [json.loads(line) for line in result.stdout.splitlines()]

    return tag


def test_a_line_for_each_article(run):
    first, second = run()
    assert second == {"id": "a", "dates": []}
    assert first["dates"][0] == {
        "start": 19,
        "end": 25,
        "text": "Monday",
        "value": "2011-03-14",
        "kind": "relative",
        "contexts": ["declaration"],
    }
    assert first["dates"][1]["contexts"] == ["future", "modal", "reported"]


def test_explain_adds_the_rule_and_the_verb(run):
    days = run("--explain")[0]["dates"]
    assert [(day["rule"], day["verb"]) for day in days] == [("Friday", "said"), ("Friday", "resume")]
