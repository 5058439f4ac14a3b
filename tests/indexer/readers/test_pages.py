import gzip

import pytest

from tests.indexer.readers import writers
from tests.indexer.readers.writers import ARTICLES, warc_record


def page(head="", byline=""):
    body = f"<article><h1>Harbour</h1>{byline}{writers.paragraphs(ARTICLES[0])}</article>"
    return f'<html><head>{head}</head><body><div class="date">May 1, 2020</div>{body}<p>© 2020</p></body></html>'


@pytest.mark.parametrize(
    ("head", "byline", "outcome"),
    [
        ('<script type="application/ld+json">{"@graph": [{"datePublished": "2011-01-14"}]}</script>', "", "2011-01-14"),
        (
            '<script type="application/ld+json">{"datePublished": "2011-01-15T04:30:00Z"}</script>'
            '<meta property="article:published_time" content="2011-01-14T23:30:00-05:00">',
            "",
            "2011-01-14",
        ),
        ('<link rel="canonical" href="https://example.com/2011/jan/14/harbour">', "", "2011-01-14"),
        ("", '<time datetime="2011-01-14">Friday</time><time class="updated">2012-01-01</time>', "2011-01-14"),
        ("", '<p class="date">Published: 14 January 2011</p>', "2011-01-14"),
        ("", "<time>2011-01-14</time><time>2011-03-01</time>", "no date"),
        ('<meta property="article:modified_time" content="2012-01-01">', "", "no date"),
        ('<link rel="canonical" href="https://example.com/2011/01/harbour">', "", "no date"),
    ],
)
def test_the_date_is_one_that_the_page_declares(outcomes, head, byline, outcome):
    assert outcomes("2019-05-05/a.html", page(head, byline)) == [outcome]


def test_a_crawl(records_of):
    dated = page(byline="<time>2011-01-14</time>")
    zipped = "200 OK\r\nContent-Type: text/html; charset=iso-8859-1\r\nContent-Encoding: gzip"
    responses = [
        (gzip.compress(dated.encode("cp1252")), zipped),
        (page().encode(),),
        (dated.encode("cp1252"),),
        (dated.encode(), "404 Not Found"),
        (b"GIF89a", "200 OK\r\nContent-Type: image/gif"),
        (dated.encode(),),
    ]
    content = b"".join(warc_record("https://example.com/harbour", *response) for response in responses)
    article, *skips = records_of("a.warc", content[:-100])
    assert (str(article.published), article.source, "café" in article.text) == ("2011-01-14", "example.com", True)
    assert [skip.cause for skip in skips] == [
        "no date",
        "wrong encoding",
        "not an article",
        "not an article",
        "damaged",
    ]


def test_a_stray_end_tag_loses_no_text(records_of):
    content = writers.page(ARTICLES[0]).replace(b"<nav>", b"</body></html><nav>").replace(b'"en">', b'"en"/>')
    assert records_of("a.html", content)[0].text == ARTICLES[0]["text"]
