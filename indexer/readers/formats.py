"""Tells a format from its first bytes, and from its name only where those leave it open."""

import re
from collections.abc import Callable, Iterator

from indexer.readers import delimited, factiva, feeds, jsonfiles, limits, markup, newsml, nexis, nitf, plaintext
from indexer.readers.drafts import Draft
from indexer.readers.limits import Refused
from indexer.readers.sources import Source

type Reader = Callable[[Source], Iterator[Draft]]


def _parquet(source: Source) -> Iterator[Draft]:
    from indexer.readers import parquet

    return parquet.read(source)


def _warc(source: Source) -> Iterator[Draft]:
    limits.require_extra("web", "warcio")
    from indexer.readers import warc

    return warc.read(source)


def _html(source: Source) -> Iterator[Draft]:
    page = markup.decoded(source.whole(), source.options)
    if factiva.HTML_MARK.search(page):
        found = factiva.read_html(markup.html(page), source)
    elif nexis.HTML_MARK.search(page):
        found = nexis.read_html(markup.html(page), source)
    else:
        limits.require_extra("web", "trafilatura")
        from indexer.readers import pages

        found = iter([pages.draft(page, source.place, source.name)])
    return map(Draft.unless_garbled, found)


_BY_TAG: dict[str, Reader] = {
    **dict.fromkeys(["NewsML", "NewsItem"], newsml.read_version_1),
    **dict.fromkeys(["newsMessage", "newsItem", "packageItem"], newsml.read_g2),
    "nitf": nitf.read,
    **dict.fromkeys(["rss", "feed", "RDF"], feeds.read),
    "ppsarticle": factiva.read_xml,
    **dict.fromkeys(["html", "HTML"], _html),
}
_TAG = re.compile(rf"<!--(?s:.*?)(?:-->|$)|<(?:[\w.-]{{1,40}}:|!(?i:doctype) )?({'|'.join(_BY_TAG)})[\s>/]")
_JSON = re.compile(r'(?:\[\s*)?\{\s*"')
_TEXT_SUFFIX = re.compile(r"|\.(?:txt|text|cont|story|\d.*)")
_NOTES = re.compile(r"(?:readme(?:[-_ ]\w+)?|licen[cs]e|copying|notice)(?:\.(?:txt|md|rst))?", re.IGNORECASE)
_SAVE_AS = {
    b"%PDF": "PDF is not read; export the articles as text",
    b"{\\rtf": "RTF is not read; export the articles as DOCX, HTML or text",
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file; save it as xlsx or docx",
}


def reader_of(source: Source) -> Reader:
    head, suffix = source.head(), source.path.suffix.lower()
    if head.startswith(b"PAR1"):
        return _parquet
    if head.startswith(b"WARC/"):
        return _warc
    for magic, advice in _SAVE_AS.items():
        if head.startswith(magic):
            raise Refused("unknown format", advice)
    if head[:4096].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<"):
        tags = _TAG.finditer(head.replace(b"\0", b"").decode("latin-1"))
        if tag := next((match[1] for match in tags if match[1]), None):
            return _BY_TAG[tag]
    if suffix in (".html", ".htm", ".xhtml"):
        return _html
    return _text_reader(source, head, suffix)


def _text_reader(source: Source, head: bytes, suffix: str) -> Reader:
    opening = head.decode(source.options.encoding, "replace").lstrip("\ufeff").lstrip()
    if not opening and len(head) < 4096:
        raise Refused("no articles", "the file is empty")
    if opening.count("\0", 0, 1000) > 5:
        if head.startswith((b"\xff\xfe", b"\xfe\xff")):
            raise Refused("wrong encoding", f"not {source.options.encoding}; try --encoding utf-16")
        raise Refused("unknown format", "not text")
    if _NOTES.fullmatch(source.path.name):
        raise Refused("not an article", "it describes the folder")
    if suffix in (".json", ".jsonl", ".ndjson") or _JSON.match(opening):
        return jsonfiles.read
    if suffix in (".csv", ".tsv", ".tab", ".psv"):
        return delimited.read
    if nexis.is_text_export(opening):
        return nexis.read_text
    if delimited.has_header(opening, source.options):
        return delimited.read
    if _TEXT_SUFFIX.fullmatch(suffix):
        return plaintext.read
    if opening.startswith("<"):
        raise Refused("unknown format", "XML, but not NewsML, NITF, RSS, Atom, WordPress or Factiva")
    raise Refused("unknown format", f"{suffix} files are not read; plain text must end in .txt")
