import csv
import io
import json

import lxml.html
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

import redletter

PIECES = [*"<>&\"'`*_[]()!#|~\\=+-@:. a1é", "    ", "\n", "<b>", "&amp;", "1. ", "](http://a.b)", "http://a.b", "---"]
texts = st.lists(st.sampled_from(PIECES), min_size=1, max_size=12).map("".join).filter(str.strip)


def timeline(text, url=None):
    sentence = {"text": text, "title": text, "source": text, "url": url, "article_id": text}
    sentence |= {"published": "2011-01-15", "position": 1, "date_span": None}
    entry = {"score": 1, "probability": None, "tfidf": 1, "mentions": 1, "planned": False, "sentences": [sentence]}
    dates = [entry | {"date": "2011-01-14"}, entry | {"date": "2010-12-17", "planned": True, "sentences": []}]
    return redletter.EditedTimeline(query=text, model="sd", articles=1, unmatched=[], dates=dates)


def rendered(timeline, format):
    """What a browser would be given."""
    body = timeline.export(format)
    if format == "markdown":
        body = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(body)
    elif format == "timelinejs":
        slides = [json.loads(body)["title"], *json.loads(body)["events"]]
        body = "".join(f"<h2>{slide['text']['headline']}</h2>{slide['text']['text']}" for slide in slides)
    return lxml.html.document_fromstring(body).body


def tags(element):
    return [each.tag for each in element.iter()]


@pytest.mark.parametrize("format", ["markdown", "timelinejs", "html"])
@given(text=texts)
@example(text="1.")
def test_text_stays_text(format, text):
    page = rendered(timeline(text), format)
    assert tags(page) == tags(rendered(timeline("plain"), format))
    assert " ".join(page.text_content().split()).count(" ".join(text.split())) >= 3  # query, sentence and source


@pytest.mark.parametrize("format", ["markdown", "timelinejs", "html"])
@pytest.mark.parametrize(
    ("url", "links"),
    [
        ("https://example.org/a?b=1&c=(2)", ["https://example.org/a?b=1&c=(2)"]),
        ('http://example.org/"><b> x', ["http://example.org/%22%3E%3Cb%3E%20x"]),
        ("javascript:alert(1)//https://example.org", []),
        (" data:text/html,x", []),
        ("//example.org", []),
    ],
)
def test_only_web_addresses_become_links(format, url, links):
    assert rendered(timeline("plain", url), format).xpath("//@href") == links


@given(texts)
def test_no_cell_is_a_formula(text):
    _, row = csv.DictReader(io.StringIO(timeline(text).export("csv"), newline=""))
    for name in "text", "title", "source", "article_id":
        assert row[name] in (text, f"'{text}")
        assert not row[name].lstrip().startswith(tuple("=+-@"))


@pytest.mark.parametrize(("order", "ranks"), [("date", ["2", "1"]), ("score", ["1", "2"])])
def test_order(order, ranks):
    assert [row["rank"] for row in csv.DictReader(io.StringIO(timeline("a").export("csv", order)))] == ranks


def test_timelinejs_counts_months_from_one_and_is_never_empty(archive):
    first, second = json.loads(timeline("Title").export("timelinejs"))["events"]
    assert second["start_date"] == {"year": 2011, "month": 1, "day": 14}
    assert [first["text"]["headline"], second["text"]["headline"]] == ["17 December 2010 (planned)", "Title"]
    with pytest.raises(redletter.RedletterError, match="empty"):
        archive.search("xylophone").export("timelinejs")


def test_the_web_page_needs_no_other_file():
    assert not lxml.html.document_fromstring(timeline("a").export("html")).xpath("//script | //link | //@src")
