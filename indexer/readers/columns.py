"""Which column of a table, or key of a JSON record, holds which field of an article."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, islice
from typing import Any

from indexer.readers.blocks import text_of
from indexer.readers.days import BLANKS
from indexer.readers.drafts import Draft
from indexer.readers.limits import Refused
from indexer.readers.options import Options
from indexer.readers.sources import Source

NAMES = {
    "text": "maintext text body fulltext articletext articlebody bodytext content articlecontent "
    "fieldsbodytext article story",
    "date": "datepublish publicationdate publishdate publisheddate datepublished pubdate published publishedat "
    "publishedon webpublicationdate firstpublished postdate articledate date dateutc datetime time timestamp day "
    "createdat created dct",
    "title": "title headline webtitle articletitle heading",
    "id": "id articleid docid documentid storyid guid uuid uid",
    "source": "source sourcename publication publisher outlet newspaper medianame sourcedomain domain agency",
    "url": "url link weburl articleurl permalink canonicalurl",
    "language": "language lang languagecode",
    "status": "status pubstatus poststatus",
    "hidden": "isdraft draft",
    "deleted": "isdeleted deleted",
    "shown": "ispublished",
    "revised": "datemodify datemodified modified lastmodified updated updatedat",
    "keywords": "keywords tags",
}
"""The usual names, best first, compared without case, spaces or punctuation."""
_SPARE = "spare "
"""Starts the key in `Columns` of a column that stands in when the best one holds no text, or a flag for a date."""
_VAGUE = frozenset({"article", "story"})  # as often a number or a slug, so never spares
_UNPUBLISHED_IF = {"hidden": True, "deleted": True, "shown": False}
_FLAGS = dict.fromkeys(["true", "yes", "t", "y", "1"], True) | dict.fromkeys(["false", "no", "f", "n", "0"], False)

COLUMNS = 16_384
"""As many as Excel has. A row with more is reported as damaged."""
HEADER_ROWS = 30
"""A header is looked for this far down."""

type Row = tuple[int, Sequence[Any]]
"""A line or row number, and the cells: none if the row is damaged."""
type Columns = Mapping[str, Any]
"""For each field, the name or position of its column."""


def plain(name: object) -> str:
    return re.sub(r"[\W_]+", "", str(name)).lower()


def find(names: tuple[str, ...], options: Options) -> Columns:
    """For each field that the table has, its column's name."""
    return (_find if len(names) < 300 else _find.__wrapped__)(names, options)


@lru_cache(maxsize=32)
def _find(names: tuple[str, ...], options: Options) -> Columns:
    spelled = {plain(name): name for name in reversed(names)}
    columns = {}
    for field, usual in NAMES.items():
        chosen = getattr(options, f"{field}_column", None)
        wanted = [plain(chosen)] if chosen else usual.split()
        found = chosen if chosen in names else next((spelled[name] for name in wanted if name in spelled), None)
        if found:
            columns[field] = found
            if field == "text" or (field == "date" and plain(found) == "published"):
                spares = [name for name in wanted if name in spelled and name not in _VAGUE][1:]
                columns |= {f"{_SPARE}{field} {name}": spelled[name] for name in spares}
    return columns


def require(names: Sequence[str], options: Options) -> Columns:
    """As `find`, but refuses a table that lacks a needed column, or one that an option names."""
    if refusal := lack(tuple(names), options):
        raise refusal
    return find(tuple(names), options)


def lack(names: tuple[str, ...], options: Options) -> Refused | None:
    columns = find(names, options)
    for field in NAMES:
        chosen = getattr(options, f"{field}_column", None)
        if field not in columns and (chosen or field == "text" or (field == "date" and options.need_date)):
            advice = f"none is named {chosen!r}" if chosen else f"name it with --{field}-column"
            return Refused(f"no {field} column", f"{advice}; there are {', '.join(repr(n[:40]) for n in names[:30])}")
    return None


def draft(row: Any, columns: Columns, place: str, row_id: str) -> Draft:
    """The fields of a row, which is anything that the keys in `columns` index."""
    found = Draft(place, row_id)
    try:
        _fill(found, row, columns)
    except Refused as refusal:
        found.unfit, found.detail = refusal.cause, refusal.detail
    return found


def _fill(found: Draft, row: Any, columns: Columns) -> None:
    for field, key in columns.items():
        value = row[key]
        if field == "keywords":
            words = value if isinstance(value, list) else re.split(r"[,;|]", label(value))
            found.keywords = [label(word) for word in words if not isinstance(word, int)]  # WordPress gives ids
        elif field in _UNPUBLISHED_IF:
            if _FLAGS.get(label(value).lower()) == _UNPUBLISHED_IF[field]:
                found.status = "unpublished"
        elif field == "title" and isinstance(value, dict) and "rendered" in value:
            found.title = text_of(value)
        elif field != "text" and not field.startswith(_SPARE) and (value := label(value)):
            setattr(found, field, value)
    found.text = _text(row, columns) if "text" in columns else ""
    if (flag := _FLAGS.get(found.date.lower())) is not None and (dates := _spares(row, columns, "date")):
        found.date = label(dates[0])
        found.status = found.status if flag else "unpublished"
    elif flag is not None:
        found.date, found.detail = "", f"its date column holds {found.date!r}; name another with --date-column"
    if not (found.date or found.detail) and label(found.text):
        found.detail = "its date column is empty; if another has the publication day, name it with --date-column"


def _text(row: Any, columns: Columns) -> str:
    """From the best column that holds one."""
    if type(best := row[columns["text"]]) is str and len(best) >= 20 and not best.isspace():
        return best
    refusal = None
    for value in (best, *_spares(row, columns, "text")):
        try:
            if label(text := text_of(value)):
                return text
        except Refused as error:
            refusal = refusal or error
    if refusal:
        raise refusal
    return text_of(best)


def _spares(row: Any, columns: Columns, field: str) -> list[Any]:
    return [row[key] for name, key in columns.items() if name.startswith(_SPARE + field)]


def label(value: object) -> str:
    """A short field as text; empty for a missing value, however that is spelled."""
    if type(value) is not str:
        if isinstance(value, dict):  # {"name": "Reuters"}, and MongoDB's {"$date": ...}
            value = next((value[key] for key in ("name", "title", "$date", "$oid") if key in value), None)
        if value is None or isinstance(value, list | dict | bytes):
            return ""
        value = str(int(value) if isinstance(value, float) and value.is_integer() else value)
    value = value.strip()
    return "" if value.lower() in BLANKS else value


def table(rows: Iterable[Row], source: Source, place: str, *, separated: bool = True) -> Iterator[Draft]:
    """The drafts of a table whose header is among its first rows, perhaps under a title.

    Unless cells are `separated` by a character that a text may hold, one beyond the header is just a note.
    """
    rows = iter(rows)
    top = list(islice(rows, HEADER_ROWS))
    if not top:
        return
    headers = [tuple(str(cell or "").strip() for cell in cells[:COLUMNS]) for _, cells in top]
    at = max(range(len(top)), key=lambda i: header_score(headers[i], source.options))
    header = headers[at]
    columns = {field: header.index(name) for field, name in require(header, source.options).items()}
    named = max(i for i, name in enumerate(header) if name) + 1
    for number, cells in chain(top[at + 1 :], rows):
        # A spreadsheet pads the header to its widest row, even if that row is a text that broke at its commas.
        spilled = named < len(cells) and columns["text"] == named - 1 and re.match(r" \S", str(cells[named]))
        if not cells:
            yield Draft(f"{place}:{number}", "", unfit="damaged", detail="its quotation marks don't pair up")
        elif spilled and not separated:
            yield Draft(f"{place}:{number}", "", unfit="damaged", detail="its text seems to run on into the next cell")
        elif spilled or (separated and any(cells[len(header) :])):
            detail = f"{len(cells)} cells under {named} column names; is a separator in the text unquoted?"
            yield Draft(f"{place}:{number}", "", unfit="damaged", detail=detail)
        else:
            present = {field: at for field, at in columns.items() if at < len(cells)}
            yield draft(cells, present, f"{place}:{number}", f"{source.name}:{number}")


def header_score(cells: Sequence[str], options: Options) -> int:
    """How many fields a row would name if it were the header."""
    return len(find(tuple(cell for cell in cells if len(cell) < 100), options))
