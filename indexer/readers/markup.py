"""XML and HTML: safe, streaming parsing, and the text of an element."""

import re
from collections.abc import Iterator
from html.entities import html5
from typing import Any

from lxml import etree

from indexer.readers import limits
from indexer.readers.limits import Refused
from indexer.readers.options import Options
from indexer.readers.sources import BLOCK_BYTES, Source

type Element = Any

_BLOCKS = frozenset({
    "p", "br", "div", "li", "dd", "dt", "tr", "pre", "hr", "h1", "h2", "h3", "h4", "h5", "h6", "hl1", "hl2",
    "blockquote", "bq", "block", "section", "article", "table", "ul", "ol", "paragraph",
})  # fmt: skip
_CELLS = frozenset({"td", "th"})
_NOT_TEXT = frozenset({"script", "style", "head", "body.head", "body.end", "media", "note", "figcaption", "noscript"})
_BREAK = "\0"  # no parser lets it into a text
_CONTROLS = bytes(set(range(32)) - set(b"\t\r\n"))
_LATIN_1 = re.compile(rb"<\?xml[^>]{1,40}encoding=.(?:iso-8859-1|latin-?1)\b", re.IGNORECASE)
# Browsers read on after these, and libxml2 drops the rest.
_EARLY_END = re.compile(r"</(?:body|html)\s*>|(<html\b[^<>]*)/(?=>)", re.IGNORECASE)
_CHARSET = re.compile(
    rb"""(?:<meta[^>]{1,200}|^[^<]{1,40})charset=["']?((?:utf-?8|iso|windows|us-|gb|big5|shift|euc|koi)[\w-]*)""",
    re.IGNORECASE,
)


def elements(source: Source, *names: str) -> Iterator[Element]:
    """Each element of these names, in any namespace, as it ends. It is dropped when the next is asked for.

    A DTD is never loaded and entities are never expanded, so nothing is fetched or read but the stream.
    """
    block = source.stream.read(BLOCK_BYTES).lstrip()
    wide = b"\0" in block[:4]
    parser = etree.XMLPullParser(  # collect_ids must stay on: without it libxml2 loads the DTD after all
        tag=[f"{{*}}{name}" for name in names],
        encoding="utf-8" if _mislabelled(block) else None,
        resolve_entities=False,
        load_dtd=False,
        no_network=True,
        remove_comments=True,
        remove_pis=True,
    )
    held = tags = 0
    while True:
        damage = _feed(parser, block if wide else block.translate(None, _CONTROLS), last=not block)
        if damage and not block:
            raise damage  # at a cut, the parser ends the open elements as though they were whole
        held += len(block)
        tags += block.count(b"<")
        for _, element in parser.read_events():
            held = tags = 0
            source.budget.unpack(limits.RECORD_COST)
            yield element
            _drop(element)
        if damage:
            raise damage
        if held > limits.RECORD_BYTES:
            raise limits.too_large("an XML record")
        if tags > limits.RECORD_TAGS:
            raise Refused("too large", f"an XML record has over {limits.RECORD_TAGS:,} tags")
        if not block:
            return
        block = source.stream.read(BLOCK_BYTES)


def _mislabelled(block: bytes) -> bool:
    """AFP sends UTF-8 under a declaration of Latin-1."""
    if not _LATIN_1.match(block):
        return False
    text = block.decode(errors="replace")[:-1]
    return not text.isascii() and "\ufffd" not in text


def _feed(parser: Any, block: bytes, *, last: bool) -> Refused | None:
    try:
        if last:
            parser.close()
        else:
            parser.feed(block)
    except etree.XMLSyntaxError as error:
        message = error.msg or ""
    else:
        # When it expands no entities, lxml passes over an undeclared one, though the parser has stopped at it.
        fatal = parser.feed_error_log.filter_from_fatals()
        if not fatal:
            return None
        message = f"{fatal[0].message}, line {fatal[0].line}"
    if "Excessive depth" in message:
        return Refused("too deeply nested", "XML of over 256 levels")
    if "Resource limit" in message:
        return Refused("too large", "one XML text or attribute is over 10 MB")
    return Refused("damaged", f"XML: {message}")


def _drop(element: Element) -> None:
    element.clear(keep_tail=True)
    if next(element.iterancestors(element.tag), None) is None:
        while (parent := element.getparent()) is not None:
            while element.getprevious() is not None:
                del parent[0]
            element = parent


def name_of(element: Element) -> str:
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def place_of(element: Element, source: Source) -> str:
    return f"{source.place}:{element.sourceline}"


def every(element: Element, path: str) -> Iterator[Element]:
    """The descendants at `a` or `a/b`, in any namespace, where `a` may lie at any depth."""
    outer, _, inner = path.partition("/")
    found: Iterator[Element] = element.iterdescendants("{*}" + outer)
    return (child for parent in found for child in parent.iterchildren("{*}" + inner)) if inner else found


def first(element: Element, *paths: str) -> str:
    """The first value that isn't blank at these paths: `a/b` is an element's text, `a/b@c` an attribute."""
    for path in paths:
        steps, _, attribute = path.partition("@")
        for found in every(element, steps):
            if value := found.get(attribute, "").strip() if attribute else line(found):
                return value
    return ""


def language(element: Element) -> str:
    """The nearest xml:lang."""
    return str(element.xpath("string(ancestor-or-self::*[@xml:lang][1]/@xml:lang)"))


def line(element: Element) -> str:
    return text(element).replace("\n", " ")


def squeezed(text: str) -> str:
    """With single spaces, and none at the ends. Most paragraphs need no more than a look."""
    text = text.strip()
    return text if text.isprintable() and "  " not in text else " ".join(text.split())


def text(element: Element) -> str:
    """The running text, a paragraph a line, without captions, notes or scripts."""
    if not len(element) and name_of(element) != "pre":
        return squeezed(element.text or "")
    parts: list[str] = []
    _collect(element, parts, keep_lines=False)
    return "\n".join(filter(None, map(squeezed, "".join(parts).split(_BREAK))))


def _collect(element: Element, parts: list[str], *, keep_lines: bool) -> None:
    keep_lines = keep_lines or name_of(element) == "pre"
    newline = _BREAK if keep_lines else "\n"
    parts.append((element.text or "").replace("\n", newline))
    for child in element:
        name = name_of(child)
        if child.tag is etree.Entity:
            parts.append(html5.get(f"{child.name};", child.text))
        elif name and name not in _NOT_TEXT:
            edge = _BREAK if name in _BLOCKS else " " if name in _CELLS else ""
            parts.append(edge)
            if len(child) or keep_lines or name == "pre":
                _collect(child, parts, keep_lines=keep_lines)
            else:
                parts.append(child.text or "")
            parts.append(edge)
        parts.append((child.tail or "").replace("\n", newline))


def html_text(fragment: str, *, keep_lines: bool = False) -> str:
    """The text of HTML held in a string. Where it has no tags, or with `keep_lines`, its line ends are breaks."""
    if keep_lines or "<" not in fragment:
        fragment = fragment.replace("\n", "<br>")
    return text(html(fragment))


def content(element: Element) -> str:
    """The text of an element that holds either markup or a string of HTML."""
    return text(element) if any(map(name_of, element)) else html_text("".join(element.itertext()))


def decoded(page: bytes, options: Options, content_type: str = "") -> str:
    """A page in the encoding that it or its server declares. Bytes that don't fit become U+FFFD."""
    declared = _CHARSET.search(content_type.encode(errors="replace") + b" " + page[:BLOCK_BYTES])
    encoding = declared[1].decode().lower() if declared else options.encoding
    try:
        return page.decode(
            "cp1252" if encoding in ("iso-8859-1", "us-ascii") else encoding, "replace"
        )  # as browsers do
    except LookupError as error:
        raise Refused("wrong encoding", str(error)) from None


def html(page: str, parser_class: Any = etree.HTMLParser) -> Element:
    if page.count("<") > limits.RECORD_TAGS:
        raise Refused("too large", f"the HTML has over {limits.RECORD_TAGS:,} tags")
    parser = parser_class(encoding="utf-8", remove_comments=True, remove_pis=True, no_network=True)
    with limits.damage("HTML"):
        root = etree.fromstring(_EARLY_END.sub(r"\1", page).encode(errors="replace"), parser)
    for error in parser.error_log.filter_from_fatals():  # the rest of the page would be missing
        if "Excessive depth" in error.message:
            raise Refused("too deeply nested", "HTML of over 256 levels")
        raise Refused("damaged", f"HTML: {error.message}")
    return parser.makeelement("html") if root is None else root
