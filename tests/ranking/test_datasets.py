import json
from datetime import date

import pytest

from indexer.errors import RedletterError
from ranking.evaluation.datasets import read_topics

EVENTS = {date(2010, 8, 5): ["The mine collapses.", "Nobody gets out."], date(2010, 10, 13): ["All are rescued."]}
RULE = "-" * 32
TILSE = f"2010-10-13\nAll are rescued.\n{RULE}\n2010-08-05\nThe mine collapses.\nNobody gets out.\n{RULE}\n"
NAMED = json.dumps({"name": "bbc", "events": [{"date": str(d), "text": "\n".join(s)} for d, s in EVENTS.items()]})
PAIRS = json.dumps([[f"{day}T00:00:00", sentences] for day, sentences in EVENTS.items()])
ROWS = "2010-08-05,The mine collapses. Nobody gets out.\n2010-10-13,All are rescued.\n"


@pytest.fixture
def tree(tmp_path):
    def write(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(text.encode())
        return tmp_path

    return write


def outline(topic):
    return topic.dataset, topic.name, topic.query, topic.query_origin, topic.pad_days


@pytest.mark.parametrize(
    ("suffix", "text"),
    [
        (".txt", TILSE),
        (".txt", TILSE.replace(" ", "\xa0")),
        (".txt", "\ufeff" + TILSE.replace("\n", " \r\n\r\n")),
        (".txt", TILSE.removesuffix(RULE + "\n")),
        (".txt", TILSE.replace(RULE, "").replace("2010-10-13", "13 October 2010")),
        (".txt", TILSE.replace("Nobody", f"{RULE}\n2010-8-5\nNobody")),
        (".jsonl", NAMED),
        (".jsonl", f"\n{PAIRS}\n\n"),
        (".csv", "date,text\n" + ROWS),
        (".csv", ROWS),
        (".CSV", "Mine rescue\n\nEvent Date;What happened\n;\n" + ROWS.replace(",", ";")),
        (".tsv", "Day\tEvent\n" + ROWS.replace(",", "\t")),
        (".csv", 'n,summary,date\n1,"The mine collapses.\nNobody gets out.",05/08/2010\n2,All are rescued.,13/10/2010'),
    ],
)
def test_one_file_in_each_form(tree, suffix, text, caplog):
    [topic] = read_topics(tree({f"Chilean_miners{suffix}": text}) / f"Chilean_miners{suffix}")
    assert (topic.query, topic.query_origin, topic.pad_days, topic.articles) == ("Chilean miners", "file name", 0, ())
    [chronology] = topic.chronologies
    assert (chronology.events, chronology.article_id, chronology.text) == (EVENTS, None, "")
    assert not caplog.text


@pytest.mark.parametrize("name", ["a.csv", "a.txt"])
@pytest.mark.parametrize("text", ["2010-08-05\n2010-10-13", "August 5, 2010\nOctober 13, 2010"])
def test_dates_alone(tree, name, text):
    assert read_topics(tree({name: text}) / name)[0].chronologies[0].events == {day: [] for day in EVENTS}


def test_a_table_of_several_topics(tree):
    table = "topic,timeline,date\nmine,bbc,2010-08-05\noil,bbc,2010-04-20\nmine,cnn,2010-08-22\nmine,bbc,2010-10-13"
    mine, oil = read_topics(tree({"all.csv": table}) / "all.csv")
    assert [(chronology.name, len(chronology.events)) for chronology in mine.chronologies] == [("bbc", 2), ("cnn", 1)]
    assert outline(oil) == ("all", "oil", "oil", "topic column", 0)


@pytest.mark.parametrize("given", ["set", "set/mine", "set/mine/timelines.jsonl"])
def test_our_own_layout(tree, given):
    settings = '{"query": "Chilean miners", "pad_days": 2}'
    root = tree({"set/mine/topic.json": settings, "set/mine/timelines.jsonl": NAMED, "set/mine/articles.jsonl.gz": ""})
    [topic] = read_topics(root / given)
    assert outline(topic) == ("set", "mine", "Chilean miners", "topic.json", 2)
    assert topic.articles == (root / "set/mine/articles.jsonl.gz",)
    assert [(chronology.name, chronology.events) for chronology in topic.chronologies] == [("bbc", EVENTS)]


def test_topic_json_gives_loose_files_their_query(tree):
    root = tree(
        {"mine/topic.json": '{"query": "Chile"}', "mine/a.csv": ROWS, "mine/a.txt": TILSE, "mine/articles.csv": ""}
    )
    [topic] = read_topics(root / "mine")
    assert (topic.query, [chronology.name for chronology in topic.chronologies]) == ("Chile", ["a", "a#2"])
    assert topic.articles == (root / "mine/articles.csv",)


@pytest.mark.parametrize(("dataset", "pad_days"), [("entities", 7), ("crisis", 0)])
def test_news_tls(tree, dataset, pad_days):
    files = {
        "keywords.json": '["urzua", "luis urzua"]',
        "timelines.jsonl": f"{PAIRS}\n[]\n{PAIRS}\n",
        "articles.preprocessed.jsonl.gz": "",
        "articles.tokenized.jsonl.gz": "",
    }
    root = tree({f"{dataset}/Luis_Urzua/{name}": text for name, text in files.items()})
    [topic] = read_topics(root / dataset)
    assert outline(topic) == (dataset, "Luis_Urzua", "luis urzua", "keywords.json", pad_days)
    assert [(chronology.name, chronology.events) for chronology in topic.chronologies] == [("1", EVENTS), ("2", EVENTS)]
    assert [path.name for path in topic.articles] == ["articles.preprocessed.jsonl.gz"]


@pytest.mark.parametrize("given", ["", "Timeline17", "Timeline17/Data"])
def test_t17_as_first_published(tree, given, caplog):
    files = {"Timeline17/README.txt": "About."}
    for folder, name in ("LibyaWar_cnn", "tl5"), ("LibyaWar_reuters", "tl6"), ("MJ_bbc", "bbc.co.uk"):
        files[f"Timeline17/Data/{folder}/InputDocs/2010-08-05/1.htm.txt"] = "News."
        files[f"Timeline17/Data/{folder}/timelines/.DS_Store"] = "\0"
        files[f"Timeline17/Data/{folder}/timelines/{name}.txt"] = TILSE + ("2011-04-0\nNews." if "bbc" in name else "")
    libya, mj = read_topics(tree(files) / given)
    assert outline(libya) == ("t17", "libya", "Libya war", "T17's title", 0)
    assert [chronology.name for chronology in libya.chronologies] == ["tl5", "tl6"]
    assert [path.parent.name for path in libya.articles] == ["LibyaWar_cnn", "LibyaWar_reuters"]
    assert max(mj.chronologies[0].events) == date(2011, 4, 2)
    assert len(caplog.records) == 1


@pytest.mark.parametrize(
    ("chronologies", "articles"),
    [
        ("crisis/yemen/public/timelines", "crisis/yemen/public/content"),
        ("crisis/raw/yemen/timelines", "crisis/raw/yemen/articles"),
    ],
)
def test_crisis_as_first_published_and_as_tilse_unpacks_it(tree, chronologies, articles):
    root = tree(
        {f"{chronologies}/a.txt": TILSE, f"{chronologies}/b.txt": TILSE, f"{articles}/2010-08-05/1.cont": "News."}
    )
    for given, count in ("crisis", 2), (chronologies, 2), (f"{chronologies}/b.txt", 1):
        [topic] = read_topics(root / given)
        assert outline(topic) == ("crisis", "yemen", "yemen", "folder name", 0)
        assert (len(topic.chronologies), topic.articles) == (count, (root / articles,))


def test_any_folder_may_be_called_timelines(tree):
    root = tree({"timelines/mine.txt": TILSE, "timelines/oil-spill.csv": ROWS})
    assert [topic.query for topic in read_topics(root / "timelines")] == ["mine", "oil spill"]


@pytest.mark.parametrize(
    ("files", "warning"),
    [
        ({"a.txt": TILSE, "b.pdf": ""}, "b.pdf: left out"),
        ({"mine/timelines.jsonl": NAMED, "oil/articles.jsonl": ""}, "articles.jsonl: left out"),
        ({"a.txt": "Octobre 13\n" + TILSE}, "a.txt:1: left out"),
        ({"a.csv": "2010-13-45,A slip.\n" + ROWS}, "a.csv:2: left out the lines above"),
        ({"a.jsonl": f"[]\n{PAIRS}"}, "a.jsonl:1: left out"),
    ],
)
def test_what_is_left_out_is_reported(tree, files, warning, caplog):
    assert len(read_topics(tree(files))) == 1
    assert warning in caplog.text


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({}, "holds no chronologies"),
        ({"a.txt": ""}, "a.txt: the chronology has no dates"),
        ({"a.txt": TILSE + "Late October\nHome."}, "a.txt:8: unreadable date"),
        ({"a.txt": "2010-08-05\n2010-02-30"}, "a.txt:2: unreadable date"),
        ({"a.txt": "2\x000\x00"}, "not UTF-8"),
        ({"a.csv": "date\n05/08/2010\n06/08/2010"}, "a.csv:2: '05/08/2010' is ambiguous"),
        ({"a.csv": "date,text\n2010-08-05,a\n,b"}, "a.csv:3: no date"),
        ({"a.csv": "date,text\nOctober 2010,a"}, "a.csv:2: unreadable date"),
        ({"a.csv": "date,text\n2010-08-05,a, b"}, "a.csv:2: more cells"),
        ({"a.csv": 'date,text\n2010-08-05,"a\n2010-08-22,b\n'}, "a.csv: .*quotation marks in line 2"),
        ({"a.csv": "date,topic\n2010-08-05,"}, "a.csv:2: no topic"),
        ({"a.csv": "year,text\n2010,a"}, "no column is named `date`"),
        ({"a.xlsx": ""}, "name ends in"),
        ({"a.jsonl": NAMED + "\n{"}, "a.jsonl:2: Invalid JSON"),
        ({"a.jsonl": '{"events": [{"text": "a"}]}'}, "a.jsonl:1: events.0.date: Field required"),
        ({"topic.json": '{"pad_days": -1}', "a.txt": TILSE}, "topic.json: pad_days"),
    ],
)
def test_refusals_name_the_place_and_cause(tree, files, message):
    with pytest.raises(RedletterError, match=message):
        read_topics(tree(files))


def test_a_missing_path(tmp_path):
    with pytest.raises(RedletterError, match="does not exist"):
        read_topics(tmp_path / "t17")


@pytest.mark.parametrize(("name", "topics", "chronologies"), [("t17", 9, 19), ("entities", 18, 18)])
def test_the_public_data_sets(shared_data, name, topics, chronologies):
    found = read_topics(shared_data / name)
    assert (len(found), sum(len(topic.chronologies) for topic in found)) == (topics, chronologies)
