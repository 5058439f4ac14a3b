import os
import pty
import re
import shlex
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from click.testing import CliRunner

from app.cli import main


@pytest.mark.parametrize("arguments", [["--help"], ["search", "--help"], ["serve", "--help"]])
def test_help_imports_nothing_heavy(arguments):
    script = f"""
import sys
from app.cli import main
main({arguments}, standalone_mode=False)
assert not {{"jnius", "numpy", "pyarrow", "spacy", "fastapi", "dateparser"}} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True, stdout=subprocess.DEVNULL)


@pytest.mark.parametrize("format", ["json", "csv", "markdown", "timelinejs", "html"])
def test_the_command_line_and_http_export_the_same_bytes(cli, server, format):
    parameters = {"from": "Jan 2011", "exclude": "modal", "drop": "2011-01-14", "limit": "4", "format": format}
    printed = cli("search", "Tunisian", "revolution", *(f"--{name}={value}" for name, value in parameters.items()))
    assert printed.stdout_bytes == server.get("/api/export", params={"q": "Tunisian revolution", **parameters}).content


def test_json_is_the_body_of_the_dates_endpoint(cli, server):
    assert cli("search", "Ben Ali", "--format", "json").stdout.strip() == server.get("/api/dates?q=Ben Ali").text


def test_piped_output_is_plain_lines_in_date_order(cli):
    printed = cli("search", "Zorblat", "--sentences", "1").stdout
    rows = [line.split("\t") for line in printed.splitlines()]
    assert "\x1b" not in printed
    assert rows == sorted(rows)
    assert ["2012-04-02", "Zorblat reopened its factories on 2 April 2012.", "Example Wire"] in (
        [row[0], *row[2:4]] for row in rows
    )


def test_a_terminal_gets_a_table_that_article_text_cannot_command(command, index):
    reader, writer = pty.openpty()
    environment = os.environ | {"TERM": "xterm", "COLUMNS": "120"}
    printed = b""
    with subprocess.Popen([command, "search", "Zorblat [/the]", "--index", index], stdout=writer, env=environment):
        os.close(writer)
        with os.fdopen(reader, "rb", buffering=0) as terminal, suppress(OSError):  # Linux ends a terminal with an error
            while chunk := terminal.read(4096):
                printed += chunk
    assert b"5 Mar 2012" in printed
    assert b"Zorblat [/the]" in printed
    assert b"\x1b[2J" not in printed


def test_no_match_is_no_error(cli):
    result = cli("search", "xylophone")
    assert (result.exit_code, result.stdout) == (0, "")
    assert "No article has 'xylophone'" in result.stderr
    assert "No article is about 'Zorblat Tunisia'" in cli("search", "Zorblat Tunisia").stderr
    assert "No article has 'Zorblat Tunisia'" in cli("search", '"Zorblat Tunisia"').stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["search", "a", "--from", "someday"], "from: "),
        (["search", "a", "--from", "2012", "--to", "2011"], "is after"),
        (["search", "a", "--limit", "0"], "limit: "),
        (["search", "a", "--ranker", __file__], "ranker"),
        (["serve", "--public", "--token", "a"], "not both"),
        (["serve", "--token", " "], "empty"),
    ],
)
def test_a_mistake_is_named(cli, arguments, cause):
    result = cli(*arguments)
    assert result.exit_code
    assert cause in result.stderr.splitlines()[-1]


@pytest.mark.parametrize(
    "arguments", [["search", "a"], ["serve", "--port", "0"], ["serve", "--port", "0", "--workers", "2"]]
)
def test_a_missing_index_is_one_line(arguments, tmp_path):
    result = CliRunner().invoke(main, [*arguments, "--index", str(tmp_path / "none")], catch_exceptions=False)
    assert result.exit_code == 1
    assert re.fullmatch(r"Error: There is no index at .*\n", result.stderr)


def test_a_port_in_use_is_one_line(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = cli("serve", "--port", str(taken.getsockname()[1]))
    assert re.fullmatch(r"Error: Cannot listen .* in use\. .*\n", result.stderr)


def test_the_demo_writes_only_to_the_cache_and_can_run_again(command, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "a home"))
    monkeypatch.delenv("XDG_CACHE_HOME", raising=False)
    monkeypatch.chdir(tmp_path)
    first = subprocess.run([command, "demo"], check=True, stdout=subprocess.PIPE, text=True).stdout
    assert CliRunner().invoke(main, ["demo"], catch_exceptions=False).stdout == first
    assert "2011-01-14\t" in first
    index = Path(shlex.split(re.search("redletter serve .*", first)[0])[-1])
    assert (index / "manifest.json").is_file()
    assert index.is_relative_to(tmp_path / "a home")
    assert [path.name for path in tmp_path.iterdir()] == ["a home"]
