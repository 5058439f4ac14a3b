"""NITF, as the agencies send it and as the New York Times corpus lays it out."""

from collections.abc import Iterator

from indexer.readers import markup
from indexer.readers.drafts import Draft
from indexer.readers.markup import Element, first
from indexer.readers.sources import Source


def read(source: Source) -> Iterator[Draft]:
    for item in markup.elements(source, "nitf"):
        place, own_id = markup.place_of(item, source), first(item, "doc-id@id-string")
        meta = {tag.get("name"): tag.get("content", "") for tag in markup.every(item, "head/meta")}
        parts = [meta.get(f"publication_{part}") for part in ("year", "month", "day_of_month")]
        issued = first(item, "date.issue@norm")
        published = first(item, "pubdata@date.publication") or ("-".join(map(str, parts)) if all(parts) else "")
        yield Draft(
            place,
            own_id or source.name,
            text=body(item),
            date=published or issued or first(item, "date.release@norm", "story.date@norm"),
            title=first(item, "hedline/hl1", "head/title"),
            source=first(item, "distributor", "doc.copyright@holder", "pubdata@name", "from-src@src-name"),
            url=first(item, "pubdata@ex-ref"),
            language=markup.language(item) or next(map(markup.language, markup.every(item, "body")), ""),
            status=first(item, "docdata@management-status"),
            revised=issued,
            version=first(item, "du-key@version"),
            wire_id=_story(item, own_id),
            keywords=[tag.get("key", "") for tag in markup.every(item, "keyword")]
            + [markup.line(tag) for tag in markup.every(item, "classifier") if tag.get("type") == "descriptor"],
        )
        other = _story(item, first(item, "docdata@management-doc-idref"))
        if other and other != _story(item, own_id) and first(item, "docdata@management-idref-status") == "canceled":
            yield Draft(place, "", status="canceled", revised=issued, wire_id=other)


def _story(item: Element, document_id: str) -> str:
    """A short number that no registry vouches for is a counter, which other archives use too."""
    registry = first(item, "doc-id@regsrc")
    if not document_id or (not registry and document_id.isdecimal() and len(document_id) < 7):
        return ""
    return f"nitf:{registry}:{document_id}"


def body(item: Element) -> str:
    """The text of the `body.content`s under an element, without the copy of the lead that the Times adds."""
    blocks = [block for block in markup.every(item, "block") if block.get("class") == "full_text"]
    contents = [
        content
        for content in markup.every(item, "body.content")
        if next(content.iterancestors("{*}note", "{*}body.content"), None) is None
    ]
    return "\n".join(filter(None, map(markup.text, blocks or contents)))
