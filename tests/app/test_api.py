import datetime
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from app.server import api, schemas
from app.server.settings import MAX_TEXT_LENGTH


def test_dates_keep_the_contract(server):
    body = server.get("/api/dates", params={"q": "Tunisian revolution", "from": "2011", "to": "Mar 2011"}).json()
    assert (body["query"], body["model"]) == ("Tunisian revolution", "full")
    best = body["dates"][0]
    assert best["date"] == "2011-01-14"
    assert best["score"] == pytest.approx(best["probability"] * best["tfidf"])
    assert {"text", "article_id", "title", "published", "source", "url"} <= set(best["sentences"][0])
    assert all("2011-01-01" <= entry["date"] <= "2011-03-31" for entry in body["dates"])


@pytest.mark.parametrize("q", ["xylophone", '"', "-", "AND (", "\0", "the"])
def test_no_match_is_an_empty_list(server, q):
    assert server.get("/api/dates", params={"q": q}).json()["dates"] == []
    assert server.get("/api/coverage", params={"q": q}).json()["periods"] == []
    assert server.get("/api/evidence", params={"q": q, "date": "2011-01-14"}).json()["total"] == 0


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("q", "a" * 501),
        ("from", "01/02/2011"),
        ("published_to", "2011-02-30"),
        ("model", "best"),
        ("exclude", "past"),
        ("limit", "5001"),
        ("sentences", "-1"),
        ("pin", "Friday"),
        ("form", "2011"),
    ],
)
def test_a_bad_parameter_is_named(server, name, value):
    response = server.get("/api/dates", params={"q": "Tunisia", name: value})
    assert response.status_code == 422
    assert response.json()["detail"][0]["loc"][:2] == ["query", name]


def test_an_article_by_any_id(server):
    for entry in server.get("/api/dates?q=Zorblat").json()["dates"]:
        for sentence in entry["sentences"]:
            article = server.get("/api/article", params={"id": sentence["article_id"]}).json()
            assert sentence["text"] in article["title"] + article["text"]
    assert server.get("/api/article?id=none").status_code == 404


def test_a_query_cannot_write_headers(server):
    response = server.get("/api/export", params={"q": 'Zorblat"\r\nSet-Cookie: é=../x', "format": "html"})
    assert response.headers["content-disposition"] == 'attachment; filename="zorblat-set-cookie-x.html"'
    assert "set-cookie" not in response.headers


def test_events(server):
    text = "😀 Police arrested the mayor after a bomb exploded and killed ten people."
    events = server.post("/api/events", json={"text": text}).json()["events"]
    assert {"arrested", "exploded", "killed"} <= {text[event["start"] : event["end"]] for event in events}
    assert events == sorted(events, key=lambda event: -event["score"])
    assert server.post("/api/events", json={"text": ""}).json() == {"events": []}


@pytest.mark.parametrize("body", [b'{"text": "\\ud800"}', b"\xff", b"[" * 100_000, b'{"text": NaN}', b""])
def test_a_bad_body_is_refused(server, body):
    response = server.post("/api/events", content=body, headers={"Content-Type": "application/json"})
    assert response.status_code in (400, 422)


def test_too_long_a_text_is_refused_and_not_repeated(server):
    response = server.post("/api/events", json={"text": "a" * (MAX_TEXT_LENGTH + 1)})
    assert response.status_code == 422
    assert str(MAX_TEXT_LENGTH) in response.text
    assert len(response.text) < 500


def test_each_answer_has_a_valid_example(server):
    for name, example in schemas.EXAMPLES.items():
        getattr(api, name).model_validate(example)
    for path, methods in server.get("/openapi.json").json()["paths"].items():
        (operation,) = methods.values()
        assert path == "/api/export" or "example" in operation["responses"]["200"]["content"]["application/json"]


@pytest.mark.parametrize("workers", ["1", "2"])
def test_a_running_server_picks_up_updates_and_fails_no_request(serve, own_index, add, workers):
    done = threading.Event()

    def ask(client):
        statuses = []
        while not done.is_set():
            statuses.append(client.get("/api/dates?q=Ben Ali", headers={"Connection": "close"}).status_code)
            time.sleep(0.02)
        return set(statuses)

    with serve(own_index, "--workers", workers) as client, ThreadPoolExecutor() as threads:
        clients = [threads.submit(ask, client) for _ in range(3)]
        try:
            # Each revision replaces the last, so the shard that the server has open is deleted under it.
            for day in datetime.date(2013, 5, 1), datetime.date(2013, 5, 2), datetime.date(2013, 5, 3):
                text = f"Quuxville was flooded on {day.day} May 2013."
                add(own_index, [{"date": str(day), "text": text, "url": "https://example.org/flood"}])
                dates = client.get("/api/dates?q=Quuxville").json()["dates"]
                assert {sentence["text"] for entry in dates for sentence in entry["sentences"]} == {text}
        finally:
            done.set()
        assert [each.result() for each in clients] == [{200}] * 3


def test_no_request_is_a_server_error_and_answers_match_the_schema(server):
    openapi = schemathesis.openapi.from_url(str(server.base_url.join("openapi.json")))

    @settings(max_examples=20, suppress_health_check=list(HealthCheck))
    @given(data=st.data())
    def check(operation, mode, data):
        case = data.draw(operation.as_strategy(generation_mode=mode))
        if case.query and data.draw(st.booleans()):
            case.query["q"] = "Tunisian revolution"  # a random query seldom gets past matching
        case.call_and_validate(checks=[not_a_server_error, status_code_conformance, response_schema_conformance])

    for result in openapi.get_all_operations():
        operation = result.ok()
        for mode in schemathesis.GenerationMode if operation.query or operation.body else []:
            check(operation, mode)
