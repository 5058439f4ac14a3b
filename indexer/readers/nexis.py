"""Nexis exports: the classic text and HTML, and Nexis Uni's Word files. Each is a run of paragraphs."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, takewhile

from indexer.readers import limits, markup
from indexer.readers.drafts import Draft
from indexer.readers.limits import Refused
from indexer.readers.markup import Element
from indexer.readers.sources import Source

HTML_MARK = re.compile(r"<DOCFULL>|>\d+ of \d+ DOCUMENTS?<")

_START = r"(?:\d+ of \d+ DOCUMENTS?|Do[ck]ument \d+ (?:von|de|of) \d+)"
_START_LINE = re.compile(rf"(?:^|[\r\n])[ \t]*{_START}[ \t]*[\r\n]")
_FIELD = re.compile(r"([A-Z][A-Za-z-]+(?: [A-Z][A-Za-z]+)?):\s*(.*)", re.DOTALL)
_HEADER = frozenset({"byline", "section", "length", "dateline", "highlight", "source", "rubrik", "autor"})
_TRAILER = frozenset({
    "load-date", "language", "publication-type", "journal-code", "document-type", "graphic", "correction",
    "correction-date", "url", "subject", "organization", "person", "geographic", "company", "industry", "ticker",
    "country", "sprache",
})  # fmt: skip
_DATE = re.compile(
    r"(?:[A-Za-z]+day,? )?([^\W\d]{3,10}\.? \d\d?,? \d{4}|\d\d?\.? [^\W\d]{3,10}\.? \d{4}|\d{4}-\d\d-\d\d)(?!\d)"
)


def is_text_export(opening: str) -> bool:
    return ("DOCUMENT" in opening or "ument " in opening) and bool(_START_LINE.search(opening))


def read_text(source: Source) -> Iterator[Draft]:
    def paragraphs() -> Iterator[str]:
        for blank, lines in groupby(source.lines(), str.isspace):
            if not blank:
                yield markup.squeezed(" ".join(map(str.strip, _bounded(lines))))

    return _classic(paragraphs(), source)


def read_html(page: Element, source: Source) -> Iterator[Draft]:
    # A <br> goes on with a date line or headline, so paragraphs are taken whole.
    return _classic(filter(None, map(markup.line, page.iter("p"))), source)


def _classic(paragraphs: Iterable[str], source: Source) -> Iterator[Draft]:
    number = 0
    for is_start, run in groupby(paragraphs, lambda paragraph: bool(re.fullmatch(_START, paragraph))):
        if is_start:
            number += sum(1 for _ in run)
        elif number:  # what comes before the first is the cover page
            yield _classic_draft(_bounded(run), _blank_draft(source, number))


def _classic_draft(paragraphs: list[str], draft: Draft) -> Draft:
    """Source, date, headline, header fields, body, trailer fields, copyright."""
    dated = next((at for at, paragraph in enumerate(paragraphs[:5]) if _DATE.match(paragraph)), 0)
    draft.date = _date(paragraphs[dated])
    draft.source = next((line for line in paragraphs[:dated] if not line.startswith("Copyright")), "")
    rest = paragraphs[dated + 1 :]
    names = [_field_name(paragraph) if paragraph.partition(":")[0].isupper() else "" for paragraph in rest]
    start = next((at for at, name in enumerate(names[:4]) if name in _HEADER), 1)
    draft.title = " ".join(rest[:start])
    start = next((at for at in range(start, min(start + 10, len(rest))) if names[at] == "length"), start)
    start += len(list(takewhile(_HEADER.__contains__, names[start:])))
    # Only at the end is "COMPANY: ..." a field, and not a line of the story.
    sure = (at for at in range(start, len(rest)) if names[at] in ("load-date", "language", "sprache"))
    end = next(sure, len(rest) - (bool(rest) and rest[-1].startswith("Copyright ")))
    while end > start and names[end - 1] in _TRAILER:
        end -= 1
    draft.text = "\n".join(rest[start:end])
    return _with_trailer(draft, rest[end:])


def read_word(source: Source) -> Iterator[Draft]:
    paragraphs = filter(None, map(_word_text, markup.elements(source, "p")))
    number = 0
    for is_end, run in groupby(paragraphs, "End of Document".__eq__):
        if not is_end:
            document = _bounded(run)
            number += 1
            if number == 1 and "Body" not in document and not any(map(_DATE.match, document)):
                raise Refused("unknown format", "a Word file, but not a Nexis export")
            yield _word_draft(document, _blank_draft(source, number))


def _word_text(paragraph: Element) -> str:
    runs = paragraph.iter("{*}t", "{*}br", "{*}tab", "{*}noBreakHyphen")
    marks = {"br": " ", "tab": " ", "noBreakHyphen": "-"}
    return markup.squeezed("".join(marks.get(markup.name_of(run)) or run.text or "" for run in runs))


def _word_draft(paragraphs: list[str], draft: Draft) -> Draft:
    """Any cover page, then headline, source, date, header fields, "Body", body, trailer."""
    if "Body" not in paragraphs:
        draft.detail = "it has no 'Body' heading, as a Nexis article does"
        return draft
    start = paragraphs.index("Body") + 1
    fields = next((at for at in range(start) if _field_name(paragraphs[at]) == "length"), start)
    dated = next((at for at in reversed(range(fields)) if _DATE.match(paragraphs[at])), None)
    if dated is not None:
        draft.title, draft.source = ["", "", *paragraphs[:dated]][-2:]
        draft.date = _date(paragraphs[dated])
    body = list(takewhile(lambda line: not _ends_body(line), paragraphs[start:]))
    draft.text = "\n".join(body)
    return _with_trailer(draft, paragraphs[start + len(body) :])


def _ends_body(paragraph: str) -> bool:
    return paragraph in ("Classification", "Graphic", "Correction") or _field_name(paragraph) == "load-date"


def _blank_draft(source: Source, number: int) -> Draft:
    return Draft(f"{source.place} (document {number})", f"{source.name}:{number}")


def _with_trailer(draft: Draft, trailer: list[str]) -> Draft:
    fields = {field[1].lower(): field[2] for field in map(_FIELD.match, trailer) if field}
    draft.language = fields.get("language") or fields.get("sprache", "")
    draft.url = fields.get("url", "")
    draft.keywords = [subject.partition("(")[0].strip() for subject in fields.get("subject", "").split(";")]
    return draft


def _field_name(paragraph: str) -> str:
    field = _FIELD.match(paragraph)
    return field[1].lower() if field else ""


def _date(paragraph: str) -> str:
    found = _DATE.match(paragraph)
    return found[1] if found else ""


def _bounded(parts: Iterable[str]) -> list[str]:
    kept, size = [], 0
    for part in parts:
        size += len(part) + 16
        if size > limits.RECORD_BYTES:
            raise limits.too_large("a document")
        kept.append(part)
    return kept
