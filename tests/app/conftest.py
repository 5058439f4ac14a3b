import json
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
from click.testing import CliRunner

import redletter
from app.cli import main
from app.commands.demo import ARTICLES
from indexer.build import build

ATTACK = "<img src=x onerror=\"document.title='taken'\"><script>document.title='taken'</script>"
EXTRA = [
    {
        "id": "../hostile?#&%/é",
        "date": "2012-03-06",
        "title": f"=HYPERLINK(1) Zorblat {ATTACK}",
        "text": f"=cmd|' /C calc'!A0 Zorblat 😀😀 {ATTACK} [x](javascript:alert(1)) \x1b[2J closed on 5 March 2012.",
        "source": f"@{ATTACK}",
        "url": "javascript:document.title='taken'",
    },
    {
        "id": "linked",
        "date": "2012-04-03",
        "title": "Zorblat reopens",
        "text": "Zorblat reopened its factories on 2 April 2012.\n\nZorblat will open a shop on 9 June 2012.",
        "source": "Example Wire",
        "url": 'https://example.org/a b"><i>',
    },
]


@pytest.fixture(scope="session")
def add(tmp_path_factory):
    def add(index, articles):
        file = tmp_path_factory.mktemp("articles") / "articles.jsonl"
        file.write_text("".join(json.dumps(article) + "\n" for article in articles))
        build([file], index, workers=1)

    return add


@pytest.fixture(scope="session")
def index(tmp_path_factory, add):
    """The demo archive, with an article that attacks every format and one that has a link."""
    folder = tmp_path_factory.mktemp("app") / "index"
    add(folder, [*map(json.loads, ARTICLES.read_text().splitlines()), *EXTRA])
    return folder


@pytest.fixture
def own_index(index, tmp_path):
    return shutil.copytree(index, tmp_path / "index")


@pytest.fixture(scope="session")
def archive(index):
    return redletter.Archive(index)


@pytest.fixture(scope="session")
def cli(index):
    return lambda *arguments: CliRunner().invoke(main, [*arguments, "--index", str(index)], catch_exceptions=False)


@pytest.fixture(scope="session")
def command():
    return shutil.which("redletter", path=Path(sys.executable).parent)


@pytest.fixture(scope="session")
def serve(command):
    """Runs `redletter serve` on a free port of loopback, and gives a client of it."""

    @contextmanager
    def serve(index, *options):
        arguments = [command, "serve", "--index", index, "--port", "0", *options]
        with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as process:
            try:
                address = re.search(r"http://\S+", process.stdout.readline())[0]
                with httpx.Client(base_url=address, timeout=120, trust_env=False) as client:
                    client.get("/health").raise_for_status()
                    yield client
            finally:
                process.send_signal(signal.SIGINT)
        assert process.returncode == 0

    return serve


@pytest.fixture(scope="session")
def server(serve, index):
    with serve(index) as client:
        yield client


@pytest.fixture(scope="session")
def private_server(serve, index):
    with serve(index, "--token", "open sesame é", "--allow-host", "News.example") as client:
        yield client
