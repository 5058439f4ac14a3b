"""From the fields that a reader found to a record: the rules that are the same in every format."""

import json  # unlike orjson, it writes the surrogates that stand for undecodable bytes
import re
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, field, replace
from datetime import date
from itertools import chain
from tempfile import SpooledTemporaryFile

from indexer.readers import days, limits
from indexer.readers.limits import Refused
from indexer.readers.options import Options, Order
from indexer.readers.sources import Source, printable
from indexer.readers.urls import story_at
from indexer.records import UNDATED, Article, Record, Skipped, Withdrawal

_ENGLISH = re.compile(r"\b(?:en|eng|english|englisch|anglais|und|mul|unknown)(?![a-z])", re.IGNORECASE)
_HALF_CHARACTER = re.compile("[\ud800-\udc7f\udd00-\udfff]")  # the other surrogates stand for undecodable bytes
_CELL_ERROR = re.compile(r"#(?:NAME\?|(?:VALUE|REF|NUM|NULL|DIV/0|ERROR)!)")
_LAST_REVISION = 1e11  # an undated cancellation withdraws every revision
_UNPUBLISHED = re.compile(
    r"(?:auto.?)?draft|pending(?:.?review|.?approval)?|(?:in|under).?review|future|scheduled|embargo(?:ed)?|private"
    r"|hidden|(?:un|not.?)published|rejected|spiked|spam|trash(?:ed)?|deleted|removed"
)
_WITHDRAWN = frozenset({"canceled", "cancelled", "withdrawn", "withheld", "killed", "retracted"})


@dataclass(slots=True)
class Draft:
    """A record's fields as its file spells them."""

    place: str
    id: str
    text: str = ""
    date: str = ""
    title: str = ""
    source: str = ""
    url: str = ""
    language: str = ""
    status: str = ""
    revised: str = ""
    """When this revision was issued, if that is not `date`."""
    version: str = ""
    """The revision's number, which orders those issued at the same moment."""
    wire_id: str = ""
    keywords: list[str] = field(default_factory=list)
    unfit: str = ""
    """The cause, if the reader already knows that this is no article."""
    detail: str = ""
    """More about `unfit`, or about a missing text or date."""

    def unless_garbled(self) -> "Draft":
        """For a page, which is decoded whole: a bad byte matters only if it is in the article."""
        if "\ufffd" in self.text or "\ufffd" in self.title:
            self.unfit, self.detail = "wrong encoding", "not as the page declares; if it declares none, use --encoding"
        return self


def records(drafts: Iterable[Draft], source: Source) -> Iterator[Record]:
    """Judges one file's drafts. From the first date like 01/02/2024 they wait on disk until all dates are seen."""
    options, remaining = source.options, _charged(drafts, source.budget)
    fitting: dict[frozenset[Order], str] = {}
    for draft in remaining:
        if options.date_order is None and (orders := days.orders_of(draft.date)):
            if days.is_ambiguous(draft.date):
                yield from _settled(draft, remaining, list(fitting.values()), options)
                return
            fitting[orders] = draft.date
        yield _record(draft, options, options.date_order)


def _charged(drafts: Iterable[Draft], budget: limits.Budget) -> Iterator[Draft]:
    for draft in drafts:
        budget.unpack(limits.RECORD_COST)
        yield draft


def _settled(first: Draft, remaining: Iterator[Draft], earlier: list[str], options: Options) -> Iterator[Record]:
    dates = {days.orders_of(value): value for value in earlier}
    damage = None
    with SpooledTemporaryFile(limits.RECORD_BYTES, "w+") as waiting:
        try:
            for draft in chain([first], remaining):
                dates[days.orders_of(draft.date)] = draft.date
                waiting.write(json.dumps(asdict(draft)) + "\n")
        except Exception as error:  # what came before the damage is still good
            damage = error
        order = days.settle_order(dates.values())
        waiting.seek(0)
        for line in waiting:
            yield _record(Draft(**json.loads(line)), options, order)
    if damage:
        raise damage


def _record(draft: Draft, options: Options, order: Order | None) -> Record:
    status = draft.status.lower()
    try:
        _check_encoding(draft, options)
        story = draft.wire_id or story_at(draft.url)
        if status in _WITHDRAWN:
            if story:
                return Withdrawal(story, _revision(draft, order) or _LAST_REVISION, draft.place)
            return _held_back(draft, options, order, Refused("withdrawn"))
        if draft.unfit:
            raise Refused(draft.unfit, draft.detail)
        if _UNPUBLISHED.fullmatch(status):
            return _held_back(draft, options, order, Refused("unpublished", f"its status is {status}"))
        _check_text(draft)
        try:
            published = days.read_day(draft.date, order)
        except Refused as refusal:
            if options.need_date:
                raise Refused(refusal.cause, refusal.detail or draft.detail) from None
            published = UNDATED
    except Refused as refusal:
        return skipped(draft.place, refusal)
    return _article(draft, options, order, published, story)


def _held_back(draft: Draft, options: Options, order: Order | None, refusal: Refused) -> Skipped:
    try:
        published = days.read_day(draft.date, order)
    except Refused:
        published = UNDATED
    return replace(skipped(draft.place, refusal), article=_article(draft, options, order, published, None))


def _article(draft: Draft, options: Options, order: Order | None, published: date, story: str | None) -> Article:
    return Article(
        id=draft.id,
        published=published,
        text=draft.text,
        title=" ".join(draft.title.split()),
        source=draft.source or options.source,
        url=draft.url or None,
        keywords=tuple(dict.fromkeys(filter(None, draft.keywords))),
        story=story,
        revision=_revision(draft, order),
    )


def skipped(place: str, refusal: Refused) -> Skipped:
    return Skipped(place, refusal.cause, printable(" ".join(refusal.detail[:600].split())))


def _check_encoding(draft: Draft, options: Options) -> None:
    """Refuses undecodable bytes. Half an emoji, as a cut JSON string leaves, becomes U+FFFD and keeps its offset."""
    try:
        for name in ("text", "title", "source", "url", "id", "wire_id"):
            if not (value := getattr(draft, name)).isascii():
                setattr(draft, name, _encodable(value))
        draft.keywords = [_encodable(keyword) for keyword in draft.keywords]
    except UnicodeEncodeError:
        raise Refused("wrong encoding", f"not {options.encoding}; name it with --encoding, such as cp1252") from None


def _encodable(value: str) -> str:
    try:
        value.encode()
    except UnicodeEncodeError:
        value = _HALF_CHARACTER.sub("\ufffd", value)
        value.encode()
    return value


def _check_text(draft: Draft) -> None:
    if (len(draft.text) < 20 and draft.text.strip().lower() in days.BLANKS) or draft.text.isspace():
        raise Refused("no text", draft.detail)
    if _CELL_ERROR.fullmatch(draft.text):
        raise Refused("no text", f"the cell holds a spreadsheet's error, {draft.text}")
    if draft.language and not _ENGLISH.search(draft.language):
        raise Refused("not in English", f"its language is {draft.language[:40]!r}")
    if len(draft.text) > limits.TEXT_CHARACTERS:
        raise Refused("too large", f"the text is over {limits.TEXT_CHARACTERS:,} characters")


def _revision(draft: Draft, order: Order | None) -> float:
    for value in filter(None, (draft.revised, draft.date)):
        try:
            seconds = days.read_moment(value, order).seconds
        except Refused:
            continue
        version = int(draft.version) if draft.version.isdecimal() and len(draft.version) < 4 else 0
        return seconds + version / 1000
    return 0.0
