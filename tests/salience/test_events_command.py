import json
from dataclasses import asdict

import pytest
from click.testing import CliRunner

import salience
from app.cli import main
from app.commands import events


@pytest.mark.parametrize("model", ["trees", "kce"])
def test_each_record_gives_a_line_and_needs_no_date(tmp_path, monkeypatch, model):
    monkeypatch.setattr(events, "_BATCH_CHARACTERS", 40)
    texts = ["“Café” rebels attacked the town and fled.", "The red door.", *["They voted after the riots."] * 2]
    path = tmp_path / "news.jsonl"
    path.write_text("".join(json.dumps({"id": text[:3], "text": text}) + "\n" for text in texts))
    result = CliRunner().invoke(main, ["events", str(path), "--model", model])
    assert result.exit_code == 0, result.output
    assert [json.loads(line) for line in result.stdout.splitlines()] == [
        {"id": text[:3], "events": [asdict(event) for event in salience.events(text, model)]} for text in texts
    ]
