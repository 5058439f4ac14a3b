from datetime import date

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from indexer import tables
from indexer.analysis import analyse
from indexer.records import Article

PHRASES = [
    "The port closed",
    " on Monday",
    " on 3 March 2020",
    " yesterday",
    ", he said",
    ". ",
    "\n\n",
    '"',
    "😀",
    "\0",
]
texts = st.lists(st.sampled_from(PHRASES) | st.text(max_size=5), min_size=1, max_size=20).map("".join).filter(str.strip)
articles = st.builds(
    Article,
    id=st.text(max_size=3),
    published=st.dates(date(1700, 1, 1), date(2100, 1, 1)),
    text=texts,
    title=st.text(max_size=9),
    keywords=st.lists(st.text(max_size=3), max_size=2).map(tuple),
    revision=st.floats(0, 1e10),
)


def analysed(some):
    return analyse(some, [article.id for article in some])


def test_a_mention_points_into_its_sentence():
    text = "The port is quiet. It closed on 3 March 2020 and reopened yesterday."
    made = analysed([Article("a", date(2020, 3, 10), text, "Port", keywords=("ships",))])
    rows = made.sentences["text"].to_pylist()
    assert rows == ["Port\nships", "The port is quiet. ", "It closed on 3 March 2020 and reopened yesterday."]
    found = [
        (rows[each["position"]][each["start"] : each["end"]], each["day"].day, tables.KINDS[each["kind"]])
        for each in made.mentions.to_pylist()
    ]
    assert found == [("3 March 2020", 3, "absolute"), ("yesterday", 9, "relative")]


@settings(max_examples=40)
@given(st.lists(st.tuples(articles, st.booleans()), min_size=1, max_size=5))
def test_tables_give_articles_back_and_do_not_depend_on_the_batch(tmp_path_factory, marked):
    some, kept = [article for article, _ in marked], np.array([keep for _, keep in marked])
    folder = tmp_path_factory.mktemp("tables")
    tables.write(folder, analysed(some))
    stored = tables.read(folder)
    assert [article for _, article in stored.stored_articles()] == some
    assert stored.keep(kept) == tables.join([analysed([article]) for article, keep in marked if keep])
