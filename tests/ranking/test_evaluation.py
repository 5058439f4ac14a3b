import json
import shutil
from dataclasses import replace
from datetime import date, timedelta

import pytest
import pytrec_eval
from click.testing import CliRunner

from app.cli import main
from indexer.errors import RedletterError
from ranking import ranker
from ranking.evaluation import protocol
from ranking.evaluation.tasks import tasks_in

TOPICS = ["harbour", "railway", "airport", "hospital", "stadium", "library"]
EVENTS = ["was closed by a fire", "was sold to a rival", "reopened after long repairs"]


def run(*arguments):
    result = CliRunner().invoke(main, list(map(str, arguments)))
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.fixture(scope="module")
def dataset(tmp_path_factory):
    """In each topic, three days are recalled later. More is written of the other days, but only at the time."""
    root = tmp_path_factory.mktemp("evaluation") / "town"
    for number, topic in enumerate(TOPICS):
        start = date(2010 + number, 3, 1)
        events = {start + timedelta(20 * place): event for place, event in enumerate(EVENTS)}
        events = {
            day: f"The {topic} {event} on {day.day} {day:%B}, officials confirmed." for day, event in events.items()
        }
        articles = [(start + timedelta(40), f"{text} Note {n}.") for text in events.values() for n in range(2)]
        for day in (start + timedelta(offset) for offset in range(1, 39) if offset != 20):
            articles += [(day, f"The {topic} had {day.toordinal() + n} visitors today.") for n in (0, 500, 900)]
        articles.append((start + timedelta(40), " ".join(events.values())))
        (root / topic).mkdir(parents=True)
        lines = [json.dumps({"id": f"{topic}{n}", "date": str(d), "text": t}) for n, (d, t) in enumerate(articles)]
        (root / topic / "articles.jsonl").write_text("\n".join(lines))
        entries = [{"date": str(day), "text": text} for day, text in events.items()]
        (root / topic / "timelines.jsonl").write_text(json.dumps({"name": "desk", "events": entries}))
        (root / topic / "topic.json").write_text(json.dumps({"query": topic}))
    return root


@pytest.fixture(scope="module")
def archive(dataset):
    run("index", dataset, "--index", dataset.with_name("index"))
    return dataset.with_name("index")


def test_learning_beats_counting_and_trec_eval_agrees(dataset, archive, tmp_path):
    report = json.loads(run("evaluate", dataset, "--index", archive, "--format", "json", "--trec", tmp_path))
    rows = {row["run"]: row for row in report["results"]}
    assert list(rows) == [*protocol.PAPER_RUNS, "full"]
    assert rows["full"]["map"] > 0.9 > 0.3 > rows["sd"]["map"]
    assert (rows["full"]["mark"], rows["sd_F"]["mark"]) == ("*", "")
    assert rows["full"]["ar1"] > 0.5
    assert "cross-validated" in report["notes"][0]
    judge = pytrec_eval.RelevanceEvaluator(pytrec_eval.parse_qrel((tmp_path / "qrels.txt").open()), {"map"})
    for name in "sd", "ml", "full":
        scores = judge.evaluate(pytrec_eval.parse_run((tmp_path / f"{name}.run").open()))
        assert sum(task["map"] for task in scores.values()) / len(TOPICS) == pytest.approx(rows[name]["map"])


def test_no_ranker_is_scored_on_its_own_topics(dataset, archive):
    with tasks_in([dataset], archive) as tasks:
        twin = replace(tasks[0], topic=replace(tasks[0].topic, name="twin", dataset="other"))
        by_topic = protocol.rankers([*tasks, twin], ["ml"]).by_topic
    assert by_topic.keys() == {*TOPICS, "twin"}
    assert all(topic not in learned.topics and len(learned.topics) >= 5 for topic, learned in by_topic.items())
    assert tasks[0].topic.name not in by_topic["twin"].topics


def test_an_indexed_chronology_is_left_out(dataset, archive):
    with tasks_in([dataset / "harbour"], archive) as (task,):
        assert task.index.field("id", task.hidden) == ["harbour117"]
        for name in "sd", "full":
            assert task.hidden[0] not in task.candidates(name, "protocol").support.article


def test_one_topic_uses_the_shipped_ranker_in_the_topic_setting(dataset):
    table = run("evaluate", dataset / "harbour", "--run", "full", "--per-topic")
    assert "Setting: topic" in table and "shipped ranker" in table
    assert "'harbour', from topic.json" in table and "\nfull " in table


def test_the_shipped_ranker_is_not_scored_on_what_it_learned(dataset, archive, tmp_path):
    shutil.copytree(dataset / "harbour", tmp_path / "bpoil")
    report = json.loads(run("evaluate", tmp_path / "bpoil", "--index", archive, "--run", "full", "--format", "json"))
    assert [row["run"] for row in report["results"]] == ["sd"]
    assert "learned from bpoil" in report["notes"][1]


def test_a_trained_ranker_is_reproducible_and_used(dataset, archive, tmp_path):
    files = tmp_path / "first.json", tmp_path / "second.json"
    for file in files:
        run("train", *(dataset / topic for topic in TOPICS[1:]), "--index", archive, "--output", file)
    assert files[0].read_bytes() == files[1].read_bytes()
    assert sorted(ranker.load(files[0]).topics) == sorted(TOPICS[1:])
    asked = "search", "harbour", "--index", archive, "--format", "json"
    assert json.loads(run(*asked, "--ranker", files[0])) != json.loads(run(*asked))
    report = json.loads(run("evaluate", dataset, "--index", archive, "--ranker", files[0], "--format", "json"))
    assert {row["run"]: row["tasks"] for row in report["results"]}.items() >= {("sd", 6), ("full", 1)}


@pytest.mark.parametrize(
    ("content", "cause"), [("{", "not a ranker"), ("[]", "not a ranker"), ('{"format": 99}', "newer"), (None, "Cannot")]
)
def test_a_bad_ranker_is_named(tmp_path, content, cause):
    if content:
        (tmp_path / "ranker.json").write_text(content)
    with pytest.raises(RedletterError, match=cause):
        ranker.load(tmp_path / "ranker.json")


def test_a_terse_chronology_hides_no_report(indexed, tmp_path):
    index = indexed(("2010-07-16", "The rig exploded on 20 April. The well was capped on Thursday."))
    (tmp_path / "rig.csv").write_text("date,text\n2010-04-20,The rig explodes.\n2010-07-15,The well is capped.\n")
    with tasks_in([tmp_path / "rig.csv"], index.folder) as (task,):
        assert not len(task.hidden)
