"""Factiva's exports: XML, and HTML saved with field codes."""

import re
from collections.abc import Iterator

from indexer.readers import markup
from indexer.readers.drafts import Draft
from indexer.readers.markup import Element, first
from indexer.readers.sources import Source

HTML_MARK = re.compile(r"""class=["']article [a-z]{2,4}Article["']""")


def read_xml(source: Source) -> Iterator[Draft]:
    for item in markup.elements(source, "ppsarticle"):
        parts = [*markup.every(item, "leadParagraph"), *markup.every(item, "tailParagraphs")]
        yield Draft(
            markup.place_of(item, source),
            first(item, "accessionNo") or source.name,
            text="\n".join(filter(None, map(markup.text, parts))),
            date=first(item, "publicationDate/date", "publicationDate/dateTime", "publicationDate"),
            title=first(item, "headline"),
            source=first(item, "sourceName"),
            language=first(item, "baseLanguage"),
            keywords=[markup.line(name) for name in markup.every(item, "newsSubject/name")],
        )


def read_html(page: Element, source: Source) -> Iterator[Draft]:
    for item in page.xpath("//div[starts-with(@class, 'article ')]"):
        rows = (row.findall("td") for row in item.xpath("table/tr | table/tbody/tr"))
        fields = {markup.line(cells[0]): markup.text(cells[1]) for cells in rows if len(cells) == 2}
        advice = "" if fields else "save it in the display format 'Full Article/Report plus Indexing'"
        yield Draft(
            markup.place_of(item, source),
            fields.get("AN", "").rpartition(" ")[2] or source.name,
            text="\n".join(filter(None, [fields.get("LP"), fields.get("TD")])),
            date=fields.get("PD", ""),
            title=fields.get("HD", ""),
            source=fields.get("SN", ""),
            language=item.get("class").removeprefix("article ").removesuffix("Article"),
            keywords=[subject.partition(":")[2].strip() for subject in fields.get("NS", "").split("|")],
            unfit="" if fields else "unknown format",
            detail=advice,
        )
