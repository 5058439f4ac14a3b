import json
from datetime import date

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from indexer.records import UNDATED
from tests.indexer.readers import writers
from tests.indexer.readers.writers import json_lines

ROW = {"date": "2011-01-14", "text": "It rained."}
AS_SAVED = {
    "semicolons": "Date;Text\r\n14.01.2011;It rained.\r\n",
    "title and empty rows": "Press cuttings, 2011\n\n,,\nDATE,TEXT,\n,,\n2011-01-14,It rained.,\n",
    "separator line and BOM": "\ufeffsep=|\nPublication Date|Full text\nJanuary 14, 2011|It rained.",
    "spaces": 'date, text\n2011-01-14, "It rained."\n',
    "old Mac": "time\ttext\r2011-01-14\tIt rained.\r",
    "array on a line": json.dumps([ROW]),
    "objects in a row": json.dumps(ROW, indent=2),
    "wrapper": json.dumps({"status": "ok", "response": {"docs": [ROW], "meta": {"hits": 1}}}),
    "pandas by columns": '{"date": {"0": 1295000000000}, "text": {"0": "It rained."}}',
    "lists by columns": '{"date": ["2011-01-14"], "text": ["It rained."]}',
    "a spare for an unknown object": json.dumps(ROW | {"maintext": {"note": "See the other key."}}),
    "by id": json.dumps({"a1": ROW}),
    "NaN": '{"date": "2011-01-14", "text": "It rained.", "title": NaN}\n',
    "news-please": '{"date": "2020-01-01", "date_publish": "2011-01-14", "text": null, "maintext": "It rained."}',
    "nested text": '{"webPublicationDate": "2011-01-14T10:00:00Z", "fields": {"bodyText": "It rained."}}',
}


@pytest.mark.parametrize("content", AS_SAVED.values(), ids=AS_SAVED)
def test_tables_as_people_save_them(records_of, content):
    [article] = records_of("a.json" if content[0] in "[{" else "a.csv", content)
    assert (article.published, article.text, article.title) == (date(2011, 1, 14), "It rained.", "")


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=40)
@given(st.lists(st.text(st.sampled_from('ab é😀",;\t\r\n\\\u2028')).map("{}word".format), min_size=1, max_size=4))
def test_the_text_is_exactly_the_records(records_of, texts):
    rows = [ROW | {"text": text} for text in texts]
    for name in ("lines.jsonl", "array.json", "table.csv", "table.tsv"):
        assert [article.text for article in records_of(name, writers.FORMATS[name](rows))] == texts


def test_options_name_other_columns(records_of):
    row = {"when": "2011-01-14", "date": "2020-01-01", "story": {"words": "It rained."}, "no": 7}
    [article] = records_of(
        "a.jsonl", json_lines([row]), text_column="story.words", date_column="When", id_column="no", source="Post"
    )
    assert (article.id, str(article.published), article.text, article.source) == ("7", *ROW.values(), "Post")


def test_a_missing_column_is_named_with_its_option(records_of):
    [skip] = records_of("a.csv", "id,indexed_date,publish_date,title,url\n1,2020-01-01,2011-01-14,Rain,x\n")
    assert skip.cause == "no text column"
    assert "--text-column" in skip.detail
    assert "'publish_date'" in skip.detail
    assert "--date-column" in records_of("a.jsonl", '{"text": "It rained."}')[0].detail


def test_bad_records_are_skipped_by_line_and_cause(records_of):
    changes = [{"text": " "}, {"date": "None"}, {"lang": "fr"}, {"status": "draft"}, {"language": "en_US"}]
    *skips, article = records_of("a.jsonl", b'{"text": \n\n[1]\n' + json_lines([ROW | change for change in changes]))
    assert [(skip.place[-2:], skip.cause) for skip in skips] == [
        (":1", "damaged"),
        (":3", "damaged"),
        (":4", "no text"),
        (":5", "no date"),
        (":6", "not in English"),
        (":7", "unpublished"),
    ]
    assert (article.id, article.story) == ("a.jsonl:8", None)


@pytest.mark.parametrize(
    ("dates", "order", "expected"),
    [
        (["01/02/2011", "13/02/2011"], None, ["2011-02-01", "2011-02-13"]),
        (["02/13/2011", "01/02/2011"], None, ["2011-02-13", "2011-01-02"]),
        (["01/02/2011", "03/03/2011"], None, ["ambiguous date", "2011-03-03"]),
        (["13/02/2011", "01/02/2011", "02/13/2011"], None, ["2011-02-13", "ambiguous date", "2011-02-13"]),
        (["01/02/2011", "13/02/2011"], "mdy", ["2011-01-02", "unreadable date"]),
    ],
)
def test_day_and_month_are_settled_by_the_column(outcomes, dates, order, expected):
    assert outcomes("a.csv", writers.table([ROW | {"date": day} for day in dates]), date_order=order) == expected


def test_a_date_may_not_be_needed(records_of):
    assert records_of("a.csv", "text\nIt rained.\n", need_date=False)[0].published == UNDATED


def test_a_stray_quotation_mark_costs_only_its_row(records_of, outcomes):
    rows = 'date,text\n2011-01-14,"Unclosed\n2011-01-15,Fine.\n2011-01-16,"Fine, too."\n2011-01-17,Not, quoted\n'
    assert outcomes("a.csv", rows) == ["damaged", "2011-01-15", "2011-01-16", "damaged"]
    assert records_of("a.tsv", 'date\ttext\n2011-01-14\t"We won," he said.\n')[0].text == '"We won," he said.'


def test_text_is_never_garbled(records_of, outcomes):
    content = "date,text\n2011-01-14,Café\n2011-01-15,Bar\n".encode("cp1252")
    assert outcomes("a.csv", content) == ["wrong encoding", "2011-01-15"]
    assert records_of("a.csv", content, encoding="cp1252")[0].text == "Café"
    assert records_of("a.csv", content.decode("cp1252").encode("utf-16"), encoding="utf-16")[0].text == "Café"
    assert records_of("a.jsonl", r'{"date": "2011-01-14", "text": "Cut \ud83d here"}')[0].text == "Cut \ufffd here"


def test_every_sheet_is_a_table(outcomes):
    rows = [["Cuttings"], [], [None, "Date", "Text"], [None, date(2011, 1, 14), "It rained."]]
    assert outcomes("a.xlsx", writers.sheets(Notes=[["Read me"]], Blank=[], News=rows)) == [
        "no text column",
        ROW["date"],
    ]


@pytest.mark.parametrize(
    ("urls", "stories"),
    [
        (["http://www.a.com/rain/?utm_source=x", "https://a.com/rain"], ["https://a.com/rain"] * 2),
        (["https://a.com/?p=1", "https://a.com/?p=2"], ["https://a.com?p=1", "https://a.com?p=2"]),
        (["N/A", "a.com", "https://a.com/", "https://a.com/en/news/index.html"], [None] * 4),
        (["https://a.com/weather"] * 3, [None] * 3),
    ],
)
def test_only_an_articles_own_url_is_a_story(records_of, urls, stories):
    rows = [ROW | {"url": url, "title": f"Headline {number}"} for number, url in enumerate(urls)]
    assert [article.story for article in records_of("a.jsonl", json_lines(rows))] == stories


def test_what_a_spreadsheet_has_spoiled_is_reported(outcomes):
    rows = ["date,text,", "2011-01-14,It rained, then it snowed.", "2011-01-15,#NAME?,", "2011-01-16,It thawed.,ok"]
    assert outcomes("a.csv", "\n".join(rows)) == ["damaged", "no text", "2011-01-16"]


def test_an_unclosed_quotation_in_a_tsv_swallows_no_rows(records_of):
    texts = ['"We won, he said.', "It rained.", 'It measured 12"', "It thawed."]
    for column, value in [("date", "2011-01-14"), ("id", "a")]:
        content = f"{column}\ttext\n" + "".join(f"{value}\t{text}\n" for text in texts)
        assert [article.text for article in records_of("a.tsv", content, need_date=False)] == texts
    [quoted] = records_of("a.tsv", 'date\ttext\n2011-01-14\t"Scores:\nLeeds\t2"\n')
    assert quoted.text == "Scores:\nLeeds\t2"


@pytest.mark.parametrize("name", ["a.csv", "a.jsonl"])
def test_a_flag_is_no_date_and_an_empty_column_no_text(records_of, name):
    def write(rows):
        lines = [",".join(map(str, cells)) for cells in [rows[0], *(row.values() for row in rows)]]
        return "\n".join(lines) if name == "a.csv" else json_lines(rows)

    rows = [ROW | {"published": flag, "text": "", "body": "It rained."} for flag in (True, False)]
    article, skip = records_of(name, write(rows))
    assert (str(article.published), article.text, skip.cause) == (*ROW.values(), "unpublished")
    assert records_of(name, write(rows), text_column="text")[0].cause == "no text"
    assert records_of(name, write([ROW | {"text": "", "story": "slug"}]))[0].cause == "no text"
    assert "--date-column" in records_of(name, write([{"published": "TRUE", "text": "It rained."}]))[0].detail


@pytest.mark.parametrize("status", ["deleted", "Scheduled", "Pending Review", "not_published", "auto-draft"])
def test_what_readers_cannot_see_is_unpublished(outcomes, status):
    rows = f"date,text,status\n2011-01-14,It rained.,{status}\n2011-01-15,It thawed.,archived\n"
    assert outcomes("a.csv", rows) == ["unpublished", "2011-01-15"]


@pytest.mark.parametrize(("column", "hides", "shows"), [("draft", 1, 0), ("Is deleted", 1, ""), ("is_published", 0, 1)])
def test_a_flag_may_say_unpublished(outcomes, column, hides, shows):
    rows = f"date,text,{column}\n2011-01-14,It rained.,{hides}\n2011-01-15,It thawed.,{shows}\n"
    assert outcomes("a.csv", rows) == ["unpublished", "2011-01-15"]


def test_an_empty_date_names_the_option(records_of):
    [skip] = records_of("a.csv", "published_at,date,text\n,2011-01-14,It rained.\n")
    assert (skip.cause, "--date-column" in skip.detail) == ("no date", True)


def test_a_note_beside_a_sheets_table_costs_nothing(outcomes):
    rows = [["Date", "Text"], [*ROW.values(), None, "check"], [ROW["date"], "It rained", " then it snowed."]]
    assert outcomes("a.xlsx", writers.sheets(News=rows)) == [ROW["date"], "damaged"]
