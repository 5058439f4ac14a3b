import json

import pytest

DAY = "2011-01-14"
RUNS = [{"type": "text", "text": "It "}, {"type": "text", "text": "rained."}]
BODIES = {
    "strings": ["It rained.", "It thawed."],
    "mixed": ["It rained.", {"text": "It thawed."}],
    "objects": [{"type": "p", "text": "It rained."}, {"type": "rule"}, {"type": "p", "content": "It thawed."}],
    "pictures": ["It rained.", {"type": "image", "text": "Rain"}, {"caption": "Rain on the town"}, "It thawed."],
    "runs": {"type": "doc", "content": [{"type": "paragraph", "content": RUNS}, {"text": "It thawed."}]},
    "sections": [{"heading": "It rained.", "paragraphs": ["It thawed."]}],
    "timed": {"time": 1295000000, "blocks": [{"data": {"text": "It rained."}}, {"data": {"items": ["It thawed."]}}]},
    "html": [{"type": "html", "value": "<p>It rained.</p>"}, {"html": "<p>It <b>thawed</b>.</p>"}],
}


@pytest.mark.parametrize("body", BODIES.values(), ids=BODIES)
def test_a_text_in_blocks(records_of, body):
    [article] = records_of("a.json", json.dumps([{"date": DAY, "body": body}]))
    assert article.text == "It rained.\nIt thawed."


def test_words_under_an_unknown_key_are_not_dropped_silently(records_of):
    [skip] = records_of(
        "a.json", json.dumps({"date": DAY, "body": [{"text": "Rain."}, {"graf": "It thawed at last."}]})
    )
    assert (skip.cause, "'graf'" in skip.detail) == ("unknown format", True)


@pytest.mark.parametrize(("levels", "cause"), [(60, "no text"), (500, "too deeply nested")])
def test_nesting_is_bounded(outcomes, levels, cause):
    body = '{"value":' * levels + "null" + "}" * levels
    assert outcomes("a.json", f'{{"date": "{DAY}", "title": "Rain", "body": {body}}}') == [cause]


@pytest.mark.parametrize("wrapper", [{}, {"date": "2020-01-01"}, {"title": "Export"}])
def test_records_under_a_text_key_are_not_blocks(outcomes, wrapper):
    assert outcomes("a.json", json.dumps(wrapper | {"content": [{"date": DAY, "text": "Rain."}] * 2})) == [DAY] * 2


def test_wordpress_rest(records_of):
    post = {
        "date": f"{DAY}T23:00:00",
        "type": "post",
        "title": {"rendered": "Rain &#038; snow"},
        "content": {"rendered": "\n<p>It rained.</p>\n<p>It&#8217;s cold.</p>", "protected": False},
        "tags": [12],
    }
    locked = post | {"title": {"rendered": ""}, "content": {"rendered": "", "protected": True}}
    article, *skips = records_of("a.json", json.dumps([post, post | {"type": "page"}, locked]))
    assert (str(article.published), article.title, article.keywords) == (DAY, "Rain & snow", ())
    assert article.text == "It rained.\nIt\u2019s cold."
    assert [skip.cause for skip in skips] == ["not an article", "no text"]
