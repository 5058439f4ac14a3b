"""NewsML 1 and NewsML-G2."""

import re
from collections.abc import Iterator
from itertools import islice

from indexer.readers import markup, nitf
from indexer.readers.drafts import Draft
from indexer.readers.markup import Element, first
from indexer.readers.sources import Source

CONTENTS = 200
"""The story is looked for among this many of an item's contents."""

_SIGN_OFF = re.compile(r"[a-z]{2,5}(?:[-/][a-z]{2,5})+|==\w+")
_NOT_STORY = re.compile(
    r"css|style|head|logo|contact|caption|photo|picture|image|graphic|video|audio|thumbnail|quicklook|preview",
    re.IGNORECASE,
)


def read_version_1(source: Source) -> Iterator[Draft]:
    for item in markup.elements(source, "NewsItem", "NewsML"):
        if markup.name_of(item) == "NewsML" and item.find(".//{*}NewsItem") is not None:
            continue
        provider, own_id = first(item, "ProviderId"), first(item, "PublicIdentifier")
        parts = [provider, first(item, "DateId"), first(item, "NewsItemId")]
        story = re.sub(r":\d{1,12}[AUN]?$", "", own_id) or (":".join(["urn:newsml", *parts]) if all(parts) else "")
        holder, text = _story_text(item)
        keywords = [
            tag.get("Value", "") for tag in markup.every(item, "Property") if tag.get("FormalName") == "Keyword"
        ]
        yield Draft(
            markup.place_of(item, source),
            own_id or parts[2] or source.name,
            text=_unsigned(text),
            # DateId is only a part of the identifier, and can be years off: it is the last resort.
            date=first(item, "FirstCreated", "DateLineDate", "ThisRevisionCreated", "DateId"),
            title=first(item, "HeadLine", "hedline/hl1"),
            source=first(item, "Provider/Party@FormalName") or provider,
            language=first(item, "Language@FormalName") or markup.language(holder),
            status=first(item, "NewsManagement/Status@FormalName"),
            revised=first(item, "ThisRevisionCreated"),
            version=first(item, "RevisionId"),
            wire_id=story,
            keywords=keywords
            + [markup.line(tag) for tag in markup.every(item, "KeywordLine")]
            + [tag.get("key", "") for tag in markup.every(item, "keyword")]
            or first(item, "NameLabel").split("-"),
        )


def _story_text(item: Element) -> tuple[Element, str]:
    """The story among an item's contents, which also include style sheets, captions and contact details."""
    stories, bodies = [], []
    for data in islice(markup.every(item, "ContentItem/DataContent"), CONTENTS):
        content = data.getparent()
        roles = [
            role.get("FormalName", "")
            for component in content.iterancestors("{*}NewsComponent")
            for role in component.iterfind("{*}Role")
        ]
        kinds = [first(content, "MediaType@FormalName"), first(content, "Format@FormalName")]
        if not _NOT_STORY.search(" ".join(roles + kinds)) and (text := _text(data)):
            stories.append((data, text))
            if "Body" in roles:
                bodies.append(text)
    if not stories:
        return item, nitf.body(item) if item.find(".//{*}DataContent") is None else _bare(item)
    return stories[0][0], bodies[0] if bodies else max((text for _, text in stories), key=len)


def _bare(item: Element) -> str:
    """The text of an abridged item, whose DataContent is in no ContentItem."""
    loose = (data for data in markup.every(item, "DataContent") if markup.name_of(data.getparent()) != "ContentItem")
    return next(map(_text, loose), "")


def _text(data: Element) -> str:
    return nitf.body(data) or markup.content(data)


def _unsigned(text: str) -> str:
    """Without the last line's initials of the writers and editors."""
    story, _, last = text.rpartition("\n")
    return story if story and _SIGN_OFF.fullmatch(last) else text


def read_g2(source: Source) -> Iterator[Draft]:
    for item in markup.elements(source, "newsItem", "packageItem"):
        guid = item.get("guid", "").strip()
        kind = re.split("[:/]", first(item, "itemClass@qcode", "itemClass@uri"))[-1] or "text"
        if markup.name_of(item) == "packageItem":
            kind = "package"
        contents = [*markup.every(item, "contentSet/inlineXML"), *markup.every(item, "contentSet/inlineData")]
        is_text = kind in ("text", "composite")
        yield Draft(
            markup.place_of(item, source),
            guid or source.name,
            text=_unsigned(next(filter(None, map(_text, contents)), "")) if is_text else "",
            date=first(item, "contentCreated", "firstCreated", "versionCreated"),
            title=first(item, "headline", "hedline/hl1", "title"),
            source=first(item, "creditline", "provider/name", "provider@literal", "copyrightHolder/name"),
            language=first(item, "contentMeta/language@tag") or markup.language(item),
            status=re.split("[:/]", first(item, "pubStatus@qcode", "pubStatus@uri"))[-1],
            revised=first(item, "versionCreated"),
            version=item.get("version", ""),
            wire_id=guid,
            keywords=[
                markup.line(tag) for path in ("contentMeta/keyword", "subject/name") for tag in markup.every(item, path)
            ],
            unfit="" if is_text else "not an article",
            detail="" if is_text else f"its class is {kind}",
        )
