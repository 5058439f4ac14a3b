import json
import re
from datetime import date, timedelta
from importlib.resources import files

ARTICLES = [json.loads(line) for line in (files("app") / "demo" / "articles.jsonl").read_text().splitlines()]


def test_the_reports_are_distinct_labelled_and_quote_nobody():
    assert len({article["id"] for article in ARTICLES}) == len({article["text"] for article in ARTICLES}) >= 75
    assert {article["source"] for article in ARTICLES} == {"Redletter demo"}
    assert not [article["id"] for article in ARTICLES if re.search('["“”]', article["title"] + article["text"])]


def test_each_report_names_its_own_weekday_or_the_day_before():
    for article in ARTICLES:
        published = date.fromisoformat(article["date"])
        weekdays = [(published - timedelta(days)).strftime("%A") for days in (0, 1)]
        assert any(weekday in article["text"] for weekday in weekdays), article["id"]
