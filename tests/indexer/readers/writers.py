"""Writes articles in every format, for the tests, the fuzzer's seeds and the benchmark.

An article is a dict of id, date, title and text, with a paragraph a line.
"""

import csv
import gzip
import io
import json
import tarfile
import textwrap
import zipfile
from datetime import date
from html import escape

ARTICLES = [
    {
        "id": "harbour-one",
        "date": "2011-01-14",
        "title": "Harbour reopens after the storm",
        "text": 'The harbour reopened on Friday, the port\'s director said, calling it "a relief" for the café trade.\n'
        "Crews had worked since January 10 to clear the channel; ferries & trawlers will follow on Monday, and the "
        "last of the damaged cranes should be back at work by the end of the month.",
    },
    {
        "id": "bridge-two",
        "date": "2011-02-03",
        "title": "Council votes for a new bridge",
        "text": "The council voted on Thursday to build a second bridge over the river, at a cost of £40 million.\n"
        "Work is to start next spring, and will take three years, according to the engineers who drew up the plan "
        "after the old bridge was closed to lorries on December 2.",
    },
]


def paragraphs(article, opening="<p>", closing="</p>"):
    return "".join(f"{opening}{escape(line)}{closing}\n" for line in article["text"].split("\n"))


def day(article, form):
    return date.fromisoformat(article["date"]).strftime(form)


def each(articles, template, head="", foot=""):
    """Fills a template once for each article."""
    filled = (
        template.format(
            id=escape(a["id"]),
            title=escape(a["title"]),
            day=date.fromisoformat(a["date"]),
            body=paragraphs(a),
            escaped=escape(paragraphs(a)),
        )
        for a in articles
    )
    return (head + "\n".join(filled) + foot).encode()


def json_lines(articles):
    return "".join(json.dumps(article, ensure_ascii=False) + "\n" for article in articles).encode()


def json_array(articles):
    return json.dumps(articles, indent=1).encode()


def table(articles, separator=","):
    out = io.StringIO()
    writer = csv.DictWriter(out, ["id", "date", "title", "text"], delimiter=separator, extrasaction="ignore")
    writer.writeheader()
    writer.writerows(articles)
    return out.getvalue().encode()


def sheets(**rows_of):
    import openpyxl

    book, out = openpyxl.Workbook(write_only=True), io.BytesIO()
    for name, rows in rows_of.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(out)
    return out.getvalue()


def workbook(articles):
    rows = [[a["id"], date.fromisoformat(a["date"]), a["title"], a["text"]] for a in articles]
    return sheets(News=[["ID", "Date", "Title", "Text"], *rows])


def parquet(articles, **settings):
    import pyarrow
    import pyarrow.parquet

    out = io.BytesIO()
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(articles), out, **settings)
    return out.getvalue()


def ninjs(articles):
    items = [
        {
            "uri": f"urn:example:{a['id']}",
            "type": "text",
            "language": "en",
            "versionCreated": f"{a['date']}T23:30:00-05:00",
            "headlines": [{"role": "sub", "value": "More"}, {"role": "main", "value": a["title"]}],
            "bodies": [{"contentType": "text/html", "value": paragraphs(a)}],
            "subjects": [{"name": "transport"}],
        }
        for a in articles
    ]
    return json.dumps({"total": len(items), "item": items}, indent=1).encode()


def newsml_1(articles):
    item = """<NewsItem xml:lang="en"><Identification><NewsIdentifier><ProviderId>example.com</ProviderId>
<DateId>19990101</DateId><NewsItemId>{id}</NewsItemId><RevisionId>1</RevisionId>
<PublicIdentifier>urn:newsml:example.com:19990101:{id}:1</PublicIdentifier></NewsIdentifier></Identification>
<NewsManagement><FirstCreated>{day:%Y%m%d}T233000-0500</FirstCreated><Status FormalName="Usable"/></NewsManagement>
<NewsComponent><NewsLines><HeadLine>{title}</HeadLine></NewsLines>
<DescriptiveMetadata><Property FormalName="Keyword" Value="transport"/></DescriptiveMetadata>
<NewsComponent><Role FormalName="StyleSheet"/><ContentItem><DataContent>p {{margin: 0}}</DataContent></ContentItem>
</NewsComponent><ContentItem><MediaType FormalName="Text"/><DataContent><nitf><body><body.content>
{body}<p>ab/cd-ef</p></body.content></body></nitf></DataContent></ContentItem></NewsComponent></NewsItem>"""
    return each(articles, item, '<?xml version="1.0" encoding="utf-8"?>\n<NewsML>', "</NewsML>")


def newsml_g2(articles):
    item = """<newsItem guid="urn:example:{id}" version="1" xml:lang="en"><itemMeta><itemClass qcode="ninat:text"/>
<provider literal="Example"/><versionCreated>{day}T23:30:00-05:00</versionCreated><pubStatus qcode="stat:usable"/>
</itemMeta><contentMeta><keyword>transport</keyword><headline>{title}</headline></contentMeta><contentSet><inlineXML>
<html xmlns="http://www.w3.org/1999/xhtml"><head><title>Slug</title></head><body>{body}</body></html>
</inlineXML></contentSet></newsItem>"""
    head = '<newsMessage xmlns="http://iptc.org/std/nar/2006-10-01/"><itemSet>'
    return each(articles, item, head, "</itemSet></newsMessage>")


def nitf(articles):
    item = """<nitf change.date="June 10, 2005"><head><docdata management-status="usable"><doc-id id-string="{id}"/>
<date.issue norm="{day:%Y%m%d}T233000-0500"/><key-list><keyword key="transport"/></key-list></docdata></head>
<body><body.head><hedline><hl1>{title}</hl1></hedline><note><body.content><p>A note.</p></body.content></note>
</body.head><body.content><media><media-caption>A picture.</media-caption></media>{body}</body.content></body></nitf>"""
    return each(articles, item, "<articles>", "</articles>")


def rss(articles):
    item = """<item><title>{title}</title><link>https://example.com/{id}</link><category>transport</category>
<pubDate>{day:%a, %d %b %Y} 23:30:00 -0500</pubDate><description>A summary.</description>
<media:content>A picture.</media:content><content:encoded>{escaped}</content:encoded></item>"""
    head = """<rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/"
xmlns:media="http://search.yahoo.com/mrss/"><channel><title>Example</title><language>en-gb</language>"""
    return each(articles, item, head, "</channel></rss>")


def atom(articles):
    item = """<entry><id>tag:example.com,2011:{id}</id><title>{title}</title><updated>2020-01-01T00:00:00Z</updated>
<published>{day}T23:30:00-05:00</published><link rel="edit" href="https://example.com/edit"/>
<link href="https://example.com/{id}"/><content type="html">{escaped}</content></entry>"""
    return each(articles, item, '<feed xmlns="http://www.w3.org/2005/Atom"><title>Example</title>', "</feed>")


def wordpress(articles):
    item = """<item><title>{title}</title><link>https://example.com/{id}</link>
<pubDate>Wed, 01 Jan 2020 04:30:00 +0000</pubDate><excerpt:encoded>A summary.</excerpt:encoded>
<content:encoded><![CDATA[[gallery ids="1,2"]{body}]]></content:encoded><wp:post_date>{day} 23:30:00</wp:post_date>
<wp:status>publish</wp:status><wp:post_type>post</wp:post_type></item>"""
    head = """\n<?xml version="1.0"?><rss xmlns:content="http://purl.org/rss/1.0/modules/content/"
xmlns:excerpt="http://wordpress.org/export/1.2/excerpt/" xmlns:wp="http://wordpress.org/export/1.2/">
<channel><title>Example</title>"""
    return each(articles, item, head, "</channel></rss>")


def factiva_xml(articles):
    item = """<ppsarticle><article><accessionNo>{id}</accessionNo><baseLanguage>EN</baseLanguage>
<headline><paragraph><hlt>{title}</hlt></paragraph></headline><leadParagraph>{body}</leadParagraph>
<publicationDate><date>{day}</date></publicationDate><sourceName>Example</sourceName></article></ppsarticle>"""
    head = '<ppsArticleResponse xmlns="http://global.factiva.com/pps/2.0">'
    return each(articles, item, head, "</ppsArticleResponse>").replace(b"p>", b"paragraph>")


def factiva_html(articles):
    item = """<div class="article enArticle"><table><tr><td><b>HD</b>&nbsp;</td><td>{title}</td></tr>
<tr><td>PD</td><td>{day:%d %B %Y}</td></tr><tr><td>SN</td><td>Example</td></tr><tr><td>LP</td><td>{body}</td></tr>
<tr><td>AN</td><td>Document {id}</td></tr></table></div>"""
    return each(articles, item, '<html><head><meta charset="utf-8"></head><body>', "</body></html>")


def nexis_paragraphs(articles):
    yield "Time Of Request: Friday, March 20, 2018"
    for number, a in enumerate(articles, 1):
        yield from [f"{number} of {len(articles)} DOCUMENTS", "Example", day(a, "%B %d, %Y %A"), a["title"]]
        yield from ["BYLINE: Staff", "LENGTH: 50 words", *a["text"].split("\n")]
        yield from ["LOAD-DATE: May 1, 2015", "LANGUAGE: ENGLISH", "Copyright 2011 Example"]


def nexis_text(articles):
    wrapped = (textwrap.fill(line, 78, break_on_hyphens=False) for line in nexis_paragraphs(articles))
    return "\n\n".join(wrapped).replace("\n", "\r\n").encode("utf-8-sig")


def nexis_html(articles):
    body = "".join(f"<DIV><P><SPAN>{escape(line)}</SPAN></P></DIV>\n" for line in nexis_paragraphs(articles))
    return f"<HTML><BODY>{body}</BODY></HTML>".encode()


def word_xml(articles):
    lines = ["Date and Time: Friday, 5. July 2019", f"Documents ({len(articles)})"]
    for a in articles:
        lines += [a["title"], "Example", day(a, "%B\xa0%d, %Y %A 9:20 AM GMT"), "Length:\xa050 words", "Body"]
        lines += [*a["text"].split("\n"), "Load-Date: May 1, 2015", "End of Document"]
    body = "".join(f"<w:p><w:r><w:t>{escape(line)}</w:t></w:r></w:p>" for line in lines)
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    return f'<w:document xmlns:w="{space}"><w:body>{body}</w:body></w:document>'.encode()


def nexis_word(articles):
    return zipped({"word/document.xml": word_xml(articles)})


def page(article):
    template = """<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><title>{title} | Example</title>
<meta property="og:title" content="{title}"><link rel="canonical" href="https://example.com/{id}">
<meta property="article:published_time" content="{day}T23:30:00-05:00"></head>
<body><nav><a href="/">Home</a></nav><article><h1>{title}</h1>{body}</article><footer>© 2020</footer></body></html>"""
    return each([article], template)


def warc_record(url, body, headers="200 OK\r\nContent-Type: text/html"):
    http = f"HTTP/1.1 {headers}\r\n\r\n".encode() + body
    head = f"WARC/1.0\r\nWARC-Type: response\r\nWARC-Date: 2020-01-01T00:00:00Z\r\nWARC-Target-URI: {url}\r\n"
    return f"{head}Content-Length: {len(http)}\r\n\r\n".encode() + http + b"\r\n\r\n"


def warc(articles):
    return b"".join(gzip.compress(warc_record(f"https://example.com/{a['id']}", page(a))) for a in articles)


def dated_texts(articles):
    return {f"{a['date']}/{number}.txt": a["text"].encode() for number, a in enumerate(articles)}


def zipped(members, method=zipfile.ZIP_DEFLATED):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return out.getvalue()


def tarred(members):
    out = io.BytesIO()
    with tarfile.open(fileobj=out, mode="w") as archive:
        for name, content in members.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return out.getvalue()


FORMATS = {
    "lines.jsonl": json_lines,
    "array.json": json_array,
    "table.csv": table,
    "table.tsv": lambda articles: table(articles, "\t"),
    "table.xlsx": workbook,
    "table.parquet": parquet,
    "newsml-1.xml": newsml_1,
    "newsml-g2.xml": newsml_g2,
    "nitf.xml": nitf,
    "ninjs.json": ninjs,
    "feed.rss": rss,
    "feed.atom": atom,
    "wordpress.xml": wordpress,
    "pages.zip": lambda articles: zipped({f"{number}.html": page(a) for number, a in enumerate(articles)}),
    "crawl.warc.gz": warc,
    "nexis.txt": nexis_text,
    "nexis.html": nexis_html,
    "nexis.docx": nexis_word,
    "factiva.xml": factiva_xml,
    "factiva.html": factiva_html,
    "texts.tar": lambda articles: tarred(dated_texts(articles)),
}
