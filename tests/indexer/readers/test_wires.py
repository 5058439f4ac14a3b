import pytest

from indexer.records import Withdrawal
from tests.indexer.readers.writers import ARTICLES, FORMATS

WIRES = ["newsml-1.xml", "newsml-g2.xml", "nitf.xml", "ninjs.json"]


@pytest.mark.parametrize("name", WIRES)
def test_revisions_and_cancellations_name_the_same_story(records_of, name):
    original = FORMATS[name](ARTICLES[:1])
    later = original.replace(b"T23", b"T22").replace(b"-05", b"-08").replace(b":1</Public", b":2</Public")
    cancelled = later.replace(b"sable", b"#").replace(b"u#", b"canceled").replace(b"U#", b"Canceled")
    cancelled = cancelled.replace(b'"type"', b'"pubStatus": "canceled", "type"')
    [first], [second], [withdrawal] = (records_of(name, content) for content in (original, later, cancelled))
    assert first.keywords == ("transport",)
    assert isinstance(withdrawal, Withdrawal)
    assert first.story == second.story == withdrawal.story
    assert first.revision < second.revision <= withdrawal.revision


def test_the_least_newsml(records_of):
    [article] = records_of(
        "a.xml",
        "<NewsML>...<DateId>20110117T125527Z</DateId><HeadLine>Rain\nfalls</HeadLine>"
        "<body.content><p>It rained on\nMonday.</p><p>- 17 -</p></body.content></NewsML>",
    )
    assert (str(article.published), article.title, article.story) == ("2011-01-17", "Rain falls", None)
    assert article.text == "It rained on Monday.\n- 17 -"


def test_the_times_layout(records_of):
    [article] = records_of(
        "a.xml",
        """<nitf><head><meta name="publication_year" content="2007"/><meta name="publication_month" content="2"/>
        <meta name="publication_day_of_month" content="1"/><doc-id id-string="17"/></head><body><body.content>
        <block class="lead_paragraph"><p>One.</p></block><block class="full_text"><p>One.</p><p>Two.</p></block>
        </body.content></body></nitf>""",
    )
    assert (str(article.published), article.text, article.story) == ("2007-02-01", "One.\nTwo.", None)


@pytest.mark.parametrize("saved_as", ["utf-8", "latin-1"])
def test_a_declaration_of_latin_1_may_be_wrong(records_of, saved_as):
    text = FORMATS["newsml-1.xml"](ARTICLES).decode().replace("utf-8", "ISO-8859-1")
    assert records_of("a.xml", text.encode(saved_as))[0].text == ARTICLES[0]["text"]


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("newsml-1.xml", 'lang="en"', 'lang="fr"', "not in English"),
        ("newsml-1.xml", "Usable", "Embargoed", "unpublished"),
        ("newsml-g2.xml", "ninat:text", "ninat:picture", "not an article"),
        ("ninjs.json", '"en"', '"de"', "not in English"),
        ("feed.rss", "en-gb", "es", "not in English"),
        ("feed.rss", "pubDate", "comments", "no date"),
        ("wordpress.xml", ">publish<", ">draft<", "unpublished"),
        ("wordpress.xml", ">post<", ">page<", "not an article"),
        ("wordpress.xml", "<wp:status>", "<wp:post_password>x</wp:post_password><wp:status>", "unpublished"),
        ("nexis.txt", "ENGLISH", "GERMAN; DEUTSCH", "not in English"),
        ("factiva.html", "enArticle", "frArticle", "not in English"),
        ("factiva.xml", ">EN<", ">FR<", "not in English"),
    ],
)
def test_what_is_left_out(outcomes, name, old, new, cause):
    assert outcomes(name, FORMATS[name](ARTICLES).decode().replace(old, new)) == [cause] * 2
