"""RSS, Atom and WordPress exports, which are RSS with more fields."""

import re
from collections.abc import Iterator

from indexer.readers import markup
from indexer.readers.drafts import Draft
from indexer.readers.markup import Element
from indexer.readers.sources import Source

_PREFIXES = {
    "http://purl.org/rss/1.0/modules/content": "content:",
    "http://purl.org/dc/": "dc:",
    "http://purl.org/rss/1.0/": "",
    "http://www.w3.org/2005/Atom": "",
    "http://purl.org/atom/ns#": "",
    "http://backend.userland.com/rss2": "",
}
_WORDPRESS = re.compile(r"https?://wordpress\.org/export/[\d.]+/?")
_SHORTCODE = re.compile(r"\[/?(?:caption|wp_caption|gallery|embed|audio|video|playlist)\b[^\[\]]*\]")


class _Fields:
    """An element's children by their usual names. Other vocabularies', such as media:content, are left out."""

    def __init__(self, element: Element) -> None:
        self.children: dict[str, list[Element]] = {}
        for child in () if element is None else element.iterchildren("{*}*"):
            space, _, name = child.tag.removeprefix("{").rpartition("}")
            prefix = next((prefix for start, prefix in _PREFIXES.items() if space.startswith(start)), None)
            prefix = "wp:" if _WORDPRESS.fullmatch(space) else prefix if space else ""
            if prefix is not None:
                self.children.setdefault(prefix + name, []).append(child)

    def every(self, *names: str) -> list[Element]:
        return [child for name in names for child in self.children.get(name, ())]

    def first(self, *names: str) -> str:
        return next(filter(None, map(markup.line, self.every(*names))), "")


def read(source: Source) -> Iterator[Draft]:
    feed = publisher = language = None
    for number, element in enumerate(markup.elements(source, "item", "entry"), 1):
        if (parent := element.getparent()) is not feed:  # its header is dropped along with the first item
            feed = parent
            channel = feed.find("{*}channel")
            header = _Fields(feed if channel is None else channel)
            publisher, language = header.first("title"), header.first("language", "dc:language")
        item = _Fields(element)
        guid, title = item.first("guid", "id"), item.first("title")
        draft = Draft(
            markup.place_of(element, source),
            guid or f"{source.name}:{number}",
            date=item.first("pubDate", "published", "issued", "dc:date", "updated"),
            title=markup.html_text(title) if re.search(r"&#?\w+;|</", title) else title,
            source=publisher or "",
            url=_link(item) or (guid if guid.startswith("http") else ""),
            language=item.first("dc:language") or markup.language(element) or language or "",
            revised=item.first("updated", "modified"),
            wire_id=guid if guid.startswith(("tag:", "urn:")) else "",
            keywords=[tag.get("term") or markup.line(tag) for tag in item.every("category", "dc:subject")],
        )
        if item.every("wp:post_type", "wp:status", "wp:post_date"):
            _add_wordpress(draft, item)
        else:
            bodies = item.every("content:encoded", "content", "description", "summary")
            draft.text = next(filter(None, map(_body, bodies)), "")
        yield draft


def _link(item: _Fields) -> str:
    links = (link for link in item.every("link") if link.get("rel", "alternate") == "alternate")
    return next((link.get("href") or markup.line(link) for link in links), "")


def _body(element: Element) -> str:
    return markup.text(element) if element.get("type") in ("text", "text/plain") else markup.content(element)


def _add_wordpress(draft: Draft, item: _Fields) -> None:
    kind, status = item.first("wp:post_type") or "post", item.first("wp:status") or "publish"
    if kind != "post":
        draft.unfit, draft.detail = "not an article", f"its type is {kind}"
    elif status != "publish":
        draft.unfit, draft.detail = "unpublished", f"its status is {status}"
    elif item.first("wp:post_password"):
        draft.unfit, draft.detail = "unpublished", "it is behind a password"
    else:
        body = "".join(content.text or "" for content in item.every("content:encoded"))
        draft.text = markup.html_text(_SHORTCODE.sub("\n", body), keep_lines=True)
        draft.date = item.first("wp:post_date") or draft.date  # the site's own time; pubDate is UTC
        draft.revised = item.first("wp:post_modified_gmt")
