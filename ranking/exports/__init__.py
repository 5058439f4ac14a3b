"""A timeline as a file. In every format, what came from an article or a query stays text."""

import csv
import io
import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from html import escape
from typing import Any

from indexer.errors import RedletterError
from ranking.exports import wording
from ranking.parameters import Format, Order
from ranking.results import RankedDate, Sentence, Timeline

DATE_COLUMNS = ("date", "score", "probability", "tfidf", "mentions", "planned")
SENTENCE_COLUMNS = ("text", "title", "source", "published", "url", "article_id")

_FORMULA = re.compile(r"[\t\r\n]|\s*[=+\-@＝＋－＠]")
_MARKUP = re.compile(r"[\\`*_\[\]<>&#|~${}@]|^[-+=]|:(?=//)|(?<=www)\.", re.IGNORECASE)
_LIST_NUMBER = re.compile(r"^\d+(?=[.)](?: |$))")


def row(rank: int, entry: RankedDate, sentence: Sentence | None) -> dict[str, Any]:
    dated = {name: getattr(entry, name) for name in DATE_COLUMNS}
    return dated | {"rank": rank} | {name: getattr(sentence, name, None) for name in SENTENCE_COLUMNS}


def in_order(timeline: Timeline, order: Order) -> list[RankedDate]:
    return sorted(timeline.dates, key=lambda entry: entry.date) if order == "date" else timeline.dates


def _json(timeline: Timeline, _order: Order) -> str:
    return timeline.model_dump_json() + "\n"


def _csv(timeline: Timeline, order: Order) -> str:
    ranks = {entry.date: rank for rank, entry in enumerate(timeline.dates, 1)}
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow([*DATE_COLUMNS, "rank", *SENTENCE_COLUMNS])
    for entry in in_order(timeline, order):
        for sentence in [*entry.sentences] or (None,):
            writer.writerow(map(_cell, row(ranks[entry.date], entry, sentence).values()))
    return file.getvalue()


def _cell(value: object) -> object:
    """A spreadsheet takes a leading apostrophe to mean text, not a formula."""
    if not isinstance(value, str):
        return value
    text = wording.printable(value)
    return f"'{text}" if _FORMULA.match(text) else text


def _markdown(timeline: Timeline, order: Order) -> str:
    lines = [f"# {_literal(timeline.query)}"]
    for entry in in_order(timeline, order):
        lines += ["", f"## {wording.heading(entry)}", *([""] if entry.sentences else [])]
        for sentence in entry.sentences:
            credit, link = _literal(wording.credit(sentence)), wording.link(sentence)
            lines.append(f"- {_literal(sentence.text)} — " + (f"[{credit}](<{link}>)" if link else credit))
        lines += [line for reason in entry.reasons or [] for line in ("", f"*{_literal(reason)}*")]
    return "\n".join(lines) + "\n"


def _literal(text: str) -> str:
    return _LIST_NUMBER.sub(r"\g<0>\\", _MARKUP.sub(r"\\\g<0>", wording.one_line(text)))


def _timelinejs(timeline: Timeline, _order: Order) -> str:
    if not timeline.dates:
        raise RedletterError("No date was found, and TimelineJS cannot show an empty timeline.")
    events = [
        {
            "start_date": {"year": entry.date.year, "month": entry.date.month, "day": entry.date.day},
            "text": {"headline": escape(_headline(entry)), "text": "".join(map(_paragraph, entry.sentences))},
            "autolink": False,
        }
        for entry in in_order(timeline, "date")
    ]
    title = {"text": {"headline": escape(timeline.query), "text": ""}, "autolink": False}
    return json.dumps({"title": title, "events": events}, indent=2) + "\n"


def _headline(entry: RankedDate) -> str:
    """A title serves only if it is the news of that day: a later article's title tells of something else."""
    titles = [each.title for each in entry.sentences[:1] if each.title and 0 <= (each.published - entry.date).days <= 1]
    return titles[0] if titles and not entry.planned else wording.heading(entry)


def _paragraph(sentence: Sentence) -> str:
    credit, link = escape(wording.credit(sentence)), wording.link(sentence)
    if link:
        credit = f'<a href="{escape(link)}" rel="noreferrer">{credit}</a>'
    return f"<p>{escape(sentence.text)} <small>{credit}</small></p>"


def _html(timeline: Timeline, order: Order) -> str:
    import jinja2

    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("ranking", "exports"), autoescape=True, trim_blocks=True, lstrip_blocks=True
    )
    page = templates.get_template("timeline.html")
    return page.render(timeline=timeline, entries=in_order(timeline, order), wording=wording) + "\n"


@dataclass(frozen=True)
class FileType:
    write: Callable[[Timeline, Order], str]
    suffix: str
    media_type: str


FILE_TYPES: dict[Format, FileType] = {
    "csv": FileType(_csv, ".csv", "text/csv"),
    "json": FileType(_json, ".json", "application/json"),
    "markdown": FileType(_markdown, ".md", "text/markdown"),
    "timelinejs": FileType(_timelinejs, ".timelinejs.json", "application/json"),
    "html": FileType(_html, ".html", "text/html"),
}


def export(timeline: Timeline, format: Format, order: Order, bom: bool) -> str:
    if format not in FILE_TYPES:
        raise RedletterError(f"format: choose one of {', '.join(FILE_TYPES)}")
    if order not in ("date", "score"):
        raise RedletterError("order: choose date or score")
    return ("\ufeff" if bom and format == "csv" else "") + FILE_TYPES[format].write(timeline, order)
