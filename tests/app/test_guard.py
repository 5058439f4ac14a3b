import asyncio
import socket
import threading
from pathlib import Path

import httpx
import pytest

from app.server import guard
from app.server.api import application
from app.server.running import protected
from app.server.settings import MAX_BODY_BYTES, MAX_HEAD_BYTES, MAX_REQUESTS, Settings
from ranking.archive import Archive

TOKEN = "open sesame é"


@pytest.mark.parametrize(
    ("address", "names", "public", "has_token", "checks_host"),
    [
        ("127.0.0.1", [], False, False, True),
        ("127.0.0.1", [], True, False, True),
        ("127.0.0.1", ["news.example"], False, True, True),
        ("127.0.0.1", ["news.example"], True, False, True),
        ("::1", [], False, False, True),
        ("0.0.0.0", [], False, True, False),
        ("::", [], False, True, False),
        ("192.0.2.7", ["news.example"], False, True, True),
        ("0.0.0.0", [], True, False, False),
    ],
)
def test_what_protects_each_address(address, names, public, has_token, checks_host):
    settings = protected(Settings(Path()), address, names, public)
    assert (bool(settings.token), settings.hosts is not None) == (has_token, checks_host)


def test_a_given_token_is_kept_and_a_generated_one_is_new():
    assert protected(Settings(Path(), token="mine"), "0.0.0.0", [], False).token == "mine"
    assert len({protected(Settings(Path()), "0.0.0.0", [], False).token for _ in range(2)}) == 2


@pytest.mark.parametrize(
    ("host", "status"),
    [("localhost:1", 200), ("LOCALHOST", 200), ("[::1]:80", 200), ("localhost.example", 400), ("news.example", 400)],
)
def test_loopback_checks_the_host_header(server, host, status):
    assert server.get("/api/statistics", headers={"Host": host}).status_code == status


def test_a_host_can_be_allowed(private_server):
    assert private_server.get("/health", headers={"Host": "news.example"}).status_code == 200


def test_everything_but_health_needs_the_token(private_server, server):
    for path in {"/", "/openapi.json", *server.get("/openapi.json").json()["paths"]} - {"/health"}:
        assert private_server.get(path).status_code == 401
        assert private_server.get(path, params={"token": ""}, headers={"Authorization": "Bearer no"}).status_code == 401
    assert private_server.get("/static/%2e%2e/demo/articles.jsonl").status_code == 404
    assert private_server.get("/static/%2e%2e/api/statistics").status_code == 404


def test_the_token_opens_it(private_server):
    assert private_server.get("/api/statistics", headers={"Authorization": f"Bearer {TOKEN}".encode()}).is_success
    assert private_server.get("/api/dates", params={"q": "Ben Ali", "token": TOKEN}).json()["dates"]


def test_a_link_trades_its_token_for_a_cookie(private_server):
    with httpx.Client(base_url=private_server.base_url, trust_env=False) as browser:
        response = browser.get("/", params={"q": "Ben Ali", "token": TOKEN})
        assert response.headers["location"] == "./?q=Ben+Ali"
        assert "HttpOnly" in response.headers["set-cookie"]
        assert browser.get("/api/statistics").is_success


@pytest.mark.parametrize("path", ["/", "/api/dates", "/none", "/static/main.js"])
def test_every_answer_has_the_content_security_policy(server, path):
    policy = server.get(path).headers["content-security-policy"]
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy


@pytest.mark.parametrize("chunked", [False, True])
def test_too_large_a_body_is_refused(server, chunked):
    body = b" " * (MAX_BODY_BYTES + 1)
    assert server.post("/api/events", content=iter([body]) if chunked else body).status_code == 413


def test_endless_headers_are_refused_but_many_requests_on_one_connection_are_not(server):
    with socket.create_connection((server.base_url.host, server.base_url.port), timeout=60) as connection:
        connection.sendall(b"GET /health HTTP/1.1\r\nPadding: ".ljust(MAX_HEAD_BYTES + 1, b"a"))
        assert connection.recv(100).startswith(b"HTTP/1.1 400")
    assert all(server.get("/health", headers={"Padding": "a" * (MAX_HEAD_BYTES // 2)}).is_success for _ in range(4))


def in_process(index):
    return httpx.AsyncClient(transport=httpx.ASGITransport(application(Settings(index))), base_url="http://localhost")


def test_a_full_queue_gets_503_while_health_still_answers(index, monkeypatch):
    release, search = threading.Event(), Archive.search

    async def scenario():
        async with in_process(index) as client:
            monkeypatch.setattr(Archive, "search", lambda *arguments: release.wait(60) and search(*arguments))
            asked = [asyncio.create_task(client.get("/api/dates?q=Zorblat")) for _ in range(MAX_REQUESTS + 1)]
            refused = await next(asyncio.as_completed(asked))
            assert (refused.status_code, refused.headers["retry-after"]) == (503, "1")
            assert (await client.get("/health")).is_success
            release.set()
            assert sum(response.is_success for response in await asyncio.gather(*asked)) == MAX_REQUESTS
            assert (await client.get("/api/dates?q=Zorblat")).is_success

    asyncio.run(scenario())


def test_a_stalled_upload_gives_up_its_place(index, monkeypatch):
    monkeypatch.setattr(guard, "MAX_BODY_SECONDS", 0.01)

    async def stalled():
        yield b"{"
        await asyncio.Event().wait()

    async def scenario():
        async with in_process(index) as client:
            return await client.post("/api/events", content=stalled())

    assert asyncio.run(scenario()).status_code == 408
