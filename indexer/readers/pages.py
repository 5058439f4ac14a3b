"""A web page's article. trafilatura finds the text; the date is only ever one that the page declares."""

import json
import logging
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from lxml.html import HTMLParser

from indexer.readers import days, limits, markup
from indexer.readers.drafts import Draft
from indexer.readers.limits import Refused
from indexer.readers.markup import Element

with warnings.catch_warnings(action="ignore"):  # about proxies, for downloads that never happen here
    import trafilatura

_PUBLISHED = (
    "article:published_time og:published_time og:article:published_time datepublished originalpublicationdate "
    "parsely-pub-date sailthru.date citation_publication_date dcterms.issued dc.date.issued pubdate publishdate "
    "publish-date publish_date publication_date article.published dcterms.created dc.date date"
)
_MARKED = "//*[@itemprop='datePublished'] | //time[@pubdate]"
_BYLINES = (
    "//article//time | //main//time | //article//*[contains(@class, 'date')] | //*[contains(@class, 'publish') or "
    "contains(@class, 'entry-date') or contains(@class, 'post-date') or contains(@class, 'article-date')]"
)
_ELSEWHERE = re.compile(r"updated|modified|comment|related|sidebar", re.IGNORECASE)
_IN_URL = re.compile(r"/((?:19|20)\d\d)[/-](\d\d?|[a-z]{3})[/-](\d\d?)[/-]")

logging.getLogger("trafilatura").addHandler(logging.NullHandler())


def draft(content: str, place: str, name: str, url: str = "") -> Draft:
    if content.count("<") > limits.PAGE_TAGS:
        return Draft(place, "", unfit="too large", detail=f"the page has over {limits.PAGE_TAGS:,} tags")
    page = markup.html(content, HTMLParser)  # trafilatura needs its slower elements
    meta = {
        (tag.get("property") or tag.get("name") or tag.get("itemprop") or "").lower(): tag.get("content", "").strip()
        for tag in reversed(page.findall(".//meta"))
    }
    url = url or page.xpath("string(//link[@rel='canonical']/@href)").strip() or meta.get("og:url", "")
    host = re.match(r"https?://(?:www\.)?([^/?#]+)", url)
    linked = next(_linked_data(page), {})
    found = Draft(
        place,
        url or name,
        date=next(filter(_is_day, _declared_dates(page, meta, linked, url)), ""),
        title=meta.get("og:title") or markup.first(page, "article/h1", "h1", "title"),
        source=meta.get("og:site_name") or (host[1] if host else ""),
        url=url,
        language=page.get("lang") or page.get("xml:lang") or meta.get("og:locale", ""),
        revised=meta.get("article:modified_time") or str(linked.get("dateModified", "")),
        keywords=[word.strip() for word in (meta.get("news_keywords") or meta.get("keywords", "")).split(",")],
    )
    with limits.damage("HTML"):
        text = trafilatura.extract(page, fast=True, include_comments=False) or ""
    found.text = text.removeprefix(f"{found.title}\n")
    found.detail = "the page declares no publication date" if text else ""
    return found


def _declared_dates(page: Element, meta: dict[str, str], linked: dict[str, Any], url: str) -> Iterator[str]:
    """Best first. trafilatura's own search also takes dates of change, of pictures and of copyright."""
    declared = [str(linked.get("datePublished", "")), *(meta.get(name, "") for name in _PUBLISHED.split())]
    declared += map(_shown_date, page.xpath(_MARKED))
    # Pages often give one moment twice: in UTC, and in their own zone, whose day is the publication day.
    yield from sorted(declared[:2], key=lambda value: value.endswith(("Z", "+00:00", "+0000")))
    yield from declared[2:]
    if dated := _IN_URL.search(url):
        yield "-".join(dated.groups())
    shown = {_shown_date(element) for element in page.xpath(_BYLINES)[:50] if not _is_elsewhere(element)}
    readable = sorted(filter(_is_day, shown))
    if len({value if days.is_ambiguous(value) else days.read_day(value) for value in readable}) == 1:
        yield readable[0]


def _shown_date(element: Element) -> str:
    shown = element.get("datetime") or element.get("content") or markup.line(element)
    return re.sub(r"^(?:first )?(?:published|posted)(?: on)?:? ", "", shown, flags=re.IGNORECASE)


def _is_elsewhere(element: Element) -> bool:
    """Whether a date on the page belongs to something other than the article's publication."""
    around = [element, *(outer for outer in element.iterancestors() if outer.tag not in ("html", "body"))]
    before = element.getparent().text if element.getparent() is not None else ""
    return bool(_ELSEWHERE.search(before or "")) or any(
        outer.tag in ("aside", "nav")
        or (_ELSEWHERE.search(kind := outer.get("class", "") + outer.get("itemprop", "")) and "publish" not in kind)
        for outer in around
    )


def _is_day(value: str) -> bool:
    try:
        days.read_day(value)
    except Refused:
        return days.is_ambiguous(value)
    return True


def _linked_data(page: Element) -> Iterator[dict[str, Any]]:
    """The page's schema.org descriptions that have a publication date."""
    for script in page.xpath("//script[@type='application/ld+json']/text()"):
        with suppress(ValueError, RecursionError):
            data = json.loads(script, strict=False)
            things = data.get("@graph", [data]) if isinstance(data, dict) else data
            if isinstance(things, list):
                yield from (thing for thing in things if isinstance(thing, dict) and "datePublished" in thing)
