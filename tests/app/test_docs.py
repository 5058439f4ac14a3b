import re
from pathlib import Path

import click
import pytest

import redletter
from app.cli import main
from app.server import settings

DOCS = Path(__file__).parents[2] / "docs"
TEXT = "\n".join(page.read_text() for page in DOCS.rglob("*.md"))


@pytest.mark.parametrize("name", main.list_commands(click.Context(main)))
def test_every_command_and_option_is_documented(name):
    command = main.get_command(click.Context(main), name)
    options = [each for each in command.get_params(click.Context(command)) if isinstance(each, click.Option)]
    assert re.search(f"redletter {name}|`{name}`", TEXT)
    assert [flag for each in options for flag in each.opts[:1] if not re.search(rf"{flag}(?![\w-])", TEXT)] == []


def test_every_endpoint_and_parameter_is_documented(server):
    for path, methods in server.get("/openapi.json").json()["paths"].items():
        for method, operation in methods.items():
            names = [f"{method.upper()} {path}", *(each["name"] for each in operation.get("parameters", []))]
            assert [name for name in names if f"`{name}`" not in TEXT] == []


def test_the_limits_are_documented():
    for limit in (
        f"{settings.MAX_HEAD_BYTES:,} bytes",
        f"{settings.MAX_BODY_BYTES >> 20} MiB",
        f"{settings.MAX_BODY_SECONDS} seconds",
        f"{settings.MAX_TEXT_LENGTH:,} characters",
        f"{settings.MAX_REQUESTS} in each worker",
    ):
        assert limit in (DOCS / "http.md").read_text()


def test_the_python_page_names_everything_and_its_examples_run(index):
    page = (DOCS / "python.md").read_text()
    assert [name for name in redletter.__all__ if not re.search(rf"[`.]{name}\b", page)] == []
    names = {}
    exec("".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)).replace('"DIR"', repr(str(index))), names)
    assert len(names["frame"]) == 10
    assert [str(day) for day in names["days"]] == ["2011-01-14"]
    assert "flee" in names["lemmas"]
