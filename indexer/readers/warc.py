"""Web archives, such as Common Crawl's. Needs the `web` extra."""

from collections.abc import Iterator
from typing import Any

from warcio.archiveiterator import WARCIterator

from indexer.readers import limits, markup, pages
from indexer.readers.drafts import Draft
from indexer.readers.sources import Source


def read(source: Source) -> Iterator[Draft]:
    for number, record in enumerate(_records(source), 1):
        if record.rec_type not in ("response", "resource"):  # the rest is the crawler's bookkeeping
            continue
        url = record.rec_headers.get_header("WARC-Target-URI", "")
        place = f"{source.place} (record {number}, {url[:200]})"
        try:
            draft = pages.draft(_page(record, source), place, source.name, url).unless_garbled()
        except limits.Refused as refusal:
            source.budget.unpack(0)  # a bomb ends the whole archive
            draft = Draft(place, "", unfit=refusal.cause, detail=refusal.detail)
        draft.revised = record.rec_headers.get_header("WARC-Date", "")  # orders the captures, and dates nothing
        yield draft


def _records(source: Source) -> Iterator[Any]:
    with limits.damage("WARC"):
        yield from WARCIterator(source.stream)


def _page(record: Any, source: Source) -> str:
    http = record.http_headers
    kind = (http or record.rec_headers).get_header("Content-Type", "text/html")
    if http and http.get_statuscode() != "200":
        raise limits.Refused("not an article", f"its HTTP status is {http.get_statuscode()}")
    if "html" not in kind.lower():
        raise limits.Refused("not an article", f"its type is {kind}")
    with limits.damage("WARC"):
        content: bytes = record.content_stream().read(limits.RECORD_BYTES + 1)
        source.budget.unpack(len(content))
        if len(content) > limits.RECORD_BYTES:
            raise limits.too_large("the page")
        record.raw_stream.read(limits.MB)
    if getattr(record.raw_stream, "limit", 0) or record.rec_headers.get_header("WARC-Truncated"):
        raise limits.Refused("damaged", "the page is cut short")
    return markup.decoded(content, source.options, kind)
