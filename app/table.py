"""A timeline in the terminal: a table for people, tab-separated lines for a pipe."""

import sys

import click

from ranking.exports import in_order, wording
from ranking.parameters import Order
from ranking.results import Timeline

BAR = 6


def show(timeline: Timeline, order: Order) -> None:
    if not timeline.dates:
        click.echo(f"No date was found.{_cause(timeline)}", err=True)
    elif sys.stdout.isatty():
        _table(timeline, order)
    else:
        _lines(timeline, order)


def _cause(timeline: Timeline) -> str:
    match timeline.unmatched:
        case []:
            return ""
        case [words] if " " in words and f'"{words}"' not in timeline.query:  # each is there, but they never meet
            return f" No article is about {words!r}. Try fewer or other words."
    return f" No article has {' or '.join(map(repr, timeline.unmatched))}."


def _lines(timeline: Timeline, order: Order) -> None:
    lines = []
    for entry in in_order(timeline, order):
        cells = [(each.text, each.source, str(each.published), each.article_id) for each in entry.sentences]
        for quoted in cells or [("",) * 4]:
            row = str(entry.date), f"{entry.score:.2f}", *quoted, "planned" * entry.planned, *(entry.reasons or [])
            lines.append("\t".join(map(wording.one_line, row)).rstrip("\t"))
    click.echo("\n".join(lines).encode())


def _table(timeline: Timeline, order: Order) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.HORIZONTALS, show_edge=False, show_lines=True, pad_edge=False, border_style="dim")
    table.add_column("Date", justify="right", no_wrap=True)
    table.add_column("Score", no_wrap=True)
    table.add_column(Text(wording.one_line(timeline.query)), overflow="fold")
    best = timeline.dates[0].score or 1
    for entry in in_order(timeline, order):
        day = Text(f"{entry.date.day} {entry.date:%b} {entry.date.year}", "bold")
        if entry.planned:
            day.append("\nplanned", "not bold italic")
        score = Text.assemble(f"{entry.score:.1f}\n", ("━" * max(1, round(BAR * entry.score / best)), "red"))
        said = [
            Text.assemble(wording.one_line(each.text), " ", (f"— {wording.one_line(wording.credit(each))}", "dim"))
            for each in entry.sentences
        ]
        reasons = [Text(wording.one_line(reason), "italic") for reason in entry.reasons or []]
        table.add_row(day, score, Text("\n").join(said + reasons))
    console = Console()
    console.width = min(console.width, 120)
    console.print(table)
