from datetime import date, timedelta

import pytest

from ranking import story
from ranking.request import Request, Selection
from ranking.search import evidence, search


def answer(index, q, **parameters):
    return search(index, Request(q=q, **parameters))


def days(index, q, **parameters):
    return [str(each.date) for each in answer(index, q, **parameters).dates]


def test_the_demo_finds_the_days_that_mattered(demo):
    timeline = answer(demo, "Tunisian revolution", explain=True, limit=500)
    assert timeline.dates[0].date == date(2011, 1, 14)
    assert date(2010, 12, 17) in [each.date for each in timeline.dates[:5]]
    assert any(reason.startswith("still cited") for reason in timeline.dates[0].reasons)
    texts = {article_id: article.text for article_id, article in demo.tables.stored_articles()}
    for each in timeline.dates:
        assert each.score == pytest.approx(each.probability * each.tfidf)
        assert each.reasons and each.sentences
        assert all(sentence.text in texts[sentence.article_id] for sentence in each.sentences)


def test_a_date_is_the_same_whatever_the_limit(demo):
    assert answer(demo, "Tunisia", limit=5).dates == answer(demo, "Tunisia", limit=50).dates[:5]


@pytest.mark.parametrize(
    ("query", "unmatched"),
    [("Ukrainian revolution", ["Ukrainian"]), ("Tunisain revolution", ["Tunisain"]), ("the of", [])],
)
def test_a_missing_topic_gives_no_dates_and_says_why(demo, query, unmatched):
    timeline = answer(demo, query)
    assert (timeline.dates, timeline.articles, timeline.unmatched) == ([], 0, unmatched)


def test_words_that_never_meet_give_no_dates(demo):
    timeline = answer(demo, "Fukushima Bouazizi")
    assert (timeline.dates, timeline.unmatched) == ([], ["Fukushima Bouazizi"])


def test_the_whole_of_a_matching_article_counts(indexed):
    index = indexed(("2011-03-08", "Dockers began a strike. Pay talks had collapsed on 2 February."))
    assert "2011-02-02" in days(index, "dockers")
    assert days(index, "dockers", model="sd") == []


def test_a_country_reaches_its_adjective_and_the_story_its_other_words(indexed):
    index = indexed(
        ("2011-03-20", "The war in Libya widened on Saturday."),
        ("2011-03-27", "Libyan rebels took Ajdabiya on Saturday."),
        ("2011-03-23", "A price war among grocers began on Tuesday."),
        ("2007-05-02", "Libya signed an oil contract on Tuesday."),
    )
    assert set(days(index, "libya war")) == {"2011-03-19", "2011-03-26"}


def test_a_query_with_no_name_rests_on_its_rarest_word(indexed):
    index = indexed(
        ("2011-07-12", "Lawmakers opened talks on the debt ceiling on Monday."),
        ("2011-07-15", "The talks on raising the debt ceiling stalled on Thursday."),
        ("2011-07-19", "The Senate ended talks and raised the ceiling on Monday."),
        ("2009-02-03", "A theatre's ceiling fell on Monday."),
        *((f"2011-07-2{n}", f"Dockers held talks on their debt today, with {n} banks.") for n in range(4)),
    )
    assert set(days(index, "debt ceiling talks")) == {"2011-07-11", "2011-07-14", "2011-07-18"}


@pytest.mark.parametrize("query", ["Steve Jobs", "steve jobs"])
def test_a_name_reaches_its_short_form_and_not_the_common_word(indexed, query):
    index = indexed(
        ("2011-08-25", "Apple's chief Steve Jobs resigned on Wednesday."),
        ("2011-10-06", "Apple said that Mr Jobs died on Wednesday."),
        *((f"2011-09-0{day}", f"The jobs report today showed {day} new jobs.") for day in (2, 5, 6)),
        ("2011-09-13", "The banker Steve Holt cut 300 posts on Monday. Those jobs are gone."),
    )
    assert set(days(index, query)) == {"2011-08-24", "2011-10-05"}


def test_a_namesake_is_left_out(indexed):
    index = indexed(
        *((f"2009-04-1{day}", f"The producer Phil Spector was in court today, on day {day}.") for day in (3, 4, 5)),
        ("2009-04-16", "A jury convicted Spector today."),
        ("2007-08-05", "The banker Warren Spector resigned today."),
    )
    assert set(days(index, "Phil Spector")) == {"2009-04-13", "2009-04-14", "2009-04-15", "2009-04-16"}


def test_a_passing_mention_brings_in_no_other_story(indexed):
    other = "The revolution in Egypt toppled the president on Friday. " + "Crowds filled the square in Cairo. " * 9
    index = indexed(
        ("2011-01-15", "The Tunisian revolution drove out the president on Friday."),
        ("2011-02-12", other + "Some had watched the Tunisian revolution."),
    )
    assert days(index, "Tunisian revolution") == ["2011-01-14"]


@pytest.mark.parametrize("crowd", [5, 1000])
def test_a_range_shapes_retrieval_before_the_cut(indexed, monkeypatch, crowd):
    monkeypatch.setattr(story, "ARTICLES", 1)
    monkeypatch.setattr(story, "POOL", 8)
    monkeypatch.setattr(story, "CROWD", crowd)
    loud = [
        (f"2011-01-1{n}", f"The strike grew today. The strike hit {n} ports. The strike goes on.") for n in range(9)
    ]
    index = indexed(*loud, ("2012-06-05", "Rain fell all week. Little moved. A strike ended on Monday."))
    assert "2012-06-04" not in days(index, "strike")
    assert "2012-06-04" in days(index, "strike", **{"from": "2012-06", "to": "2012-06"})


def test_copies_of_a_story_count_once(indexed):
    text = (
        "Dockers walked out on 2 March after months of talks over pay, pensions and safety at the northern port failed."
    )
    others = [("2011-03-08", f"Dockers {verb} on 4 March.") for verb in ("marched", "voted", "sang")]
    index = indexed(*(("2011-03-08", text, {"source": f"Paper {n}"}) for n in range(8)), *others)
    first, second = answer(index, "dockers").dates
    assert (str(first.date), str(second.date)) == ("2011-03-04", "2011-03-02")
    assert len(second.sentences) == 1


def test_the_day_of_an_event_outranks_the_day_it_is_reported(indexed):
    verbs = "burst", "flooded a town", "gave way", "was breached"
    index = indexed(*(("2011-03-08", f"The dam {verb} on Monday. Engineers are at the dam.") for verb in verbs))
    assert days(index, "dam")[0] == "2011-03-07"


def test_a_plan_is_marked_until_it_is_reported(indexed):
    plans = ("2011-03-01", "The union will vote on 10 March. The union will march on 20 March.")
    timeline = answer(indexed(plans, ("2011-03-15", "The union voted to strike on 10 March.")), "union")
    found = {str(each.date): each for each in timeline.dates}
    assert found["2011-03-20"].planned and not found["2011-03-10"].planned
    assert [each.text for each in found["2011-03-10"].sentences] == ["The union voted to strike on 10 March."]


def test_each_event_gets_one_sentence_that_stands_alone(indexed):
    index = indexed(
        ("2011-03-08", "Fire crews came. He said that a fire destroyed the harbour's main grain warehouse on Monday."),
        ("2011-03-08", "A fire destroyed the harbour's main grain warehouse on Monday, the city council said."),
        ("2011-03-09", "A large fire destroyed the main grain warehouse of the harbour on Monday night."),
        ("2011-03-09", "Ferry captains at the harbour elected a new union leader on Monday after a long campaign."),
    )
    texts = [each.text for each in answer(index, "harbour").dates[0].sentences]
    assert len(texts) == 2
    assert texts[0].startswith("A ") and "fire" in texts[0] and "captains" in texts[1]


def test_evidence_pages_through_every_sentence(demo):
    selection, day = Selection(q="Tunisia"), date(2011, 1, 14)
    whole = evidence(demo, selection, day, 0, 1000)
    pages = [evidence(demo, selection, day, offset, 4).sentences for offset in range(0, whole.total + 4, 4)]
    assert whole.total == len(whole.sentences) > 4
    assert [sentence for page in pages for sentence in page] == whole.sentences
    phrases = {each.text[slice(*each.date_span)] for each in whole.sentences if each.date_span}
    assert any("January 14" in phrase for phrase in phrases)
    assert evidence(demo, selection, day - timedelta(9999), 0, 5).total == 0


def test_a_topic_mentioned_only_in_passing_gives_only_its_own_dates(indexed):
    filler = "Crowds filled the square in Cairo. " * 12
    egypt = (
        "2011-01-26",
        filler + "Egyptians marched on Tuesday in a protest that was inspired by the Tunisian revolution.",
    )
    assert days(indexed(egypt), "Tunisian revolution") == []
    recalled = ("2011-02-12", filler + "The revolution in Tunisia began on 17 December.")
    assert days(indexed(egypt, recalled), "Tunisian revolution") == ["2010-12-17"]


def test_a_word_that_a_names_articles_all_use_in_passing_is_no_story(indexed):
    filler = "Rain fell all day. " * 25
    reports = [f"Sweden sold {n} ships today. Sweden is glad. {filler}Some fear a revolution." for n in range(25)]
    assert days(indexed(*(("2011-03-08", text) for text in reports)), "Sweden revolution") == []


def test_a_name_in_one_undated_sentence_is_found(indexed):
    index = indexed(("2011-03-08", "Rain fell all day. " * 5 + "The firm Zentra declined to comment."))
    assert days(index, "Zentra") == ["2011-03-08"]


def test_a_preview_published_on_the_day_is_still_a_plan(indexed):
    index = indexed(("2011-03-07", "Zentra will open its plant today. Zentra is to employ 300 people."))
    assert [each.planned for each in answer(index, "Zentra").dates] == [True]


@pytest.mark.parametrize(
    ("written", "typed"),
    [
        ("O’Brien", "O'Brien"),
        ("O'Brien", "O’Brien"),
        ("Société Générale", "societe generale"),
        ("Nestle", "Nestlé"),
        ("AT&T", "at&t"),
        ("The U.S. Treasury", "US Treasury"),
        ("Bank of Ulm", "bank of ulm"),
    ],
)
def test_spellings_meet(indexed, written, typed):
    index = indexed(("2011-03-08", f"{written} won on Monday."), ("2011-04-05", "Honda (7267.T) lost on Monday."))
    assert days(index, typed) == ["2011-03-07"]


def test_an_exclusion_covers_a_places_adjective(indexed):
    index = indexed(("2011-03-08", "Libyan ports closed on Monday."), ("2011-04-05", "Dutch ports closed on Monday."))
    assert days(index, "ports -Libya") == ["2011-04-04"]


def test_a_long_page_is_not_about_all_that_it_names(indexed):
    page = "Voters met on Monday. Some ate horse meat. " * 10 + "The count went on all night. " * 1000
    index = indexed(("2008-09-30", page), ("2013-02-01", "Grocers found horse meat in their burgers on Thursday."))
    assert days(index, "horse meat")[0] == "2013-01-31"
    assert days(indexed(("2008-09-30", page)), "horse voters") == []


def test_a_report_is_found_by_the_words_of_its_title(indexed):
    filler = "Crews searched the water all night. " * 60
    others = [("2019-03-04", f"California had {n} days of rain. California is glad. {filler}") for n in range(25)]
    report = ("2019-09-03", f"A vessel sank on Monday. {filler}", {"title": "Dozens dead in California boat fire"})
    assert days(indexed(report, *others), "california boat fire") == ["2019-09-02"]


def test_a_neighbours_story_stays_out_however_often_it_recalls_the_query(indexed):
    egypt = "Egyptians marched today, {} strong, after the Tunisian revolution. They praised Tunisia's revolution."
    home = ("2011-01-15", "The Tunisian revolution drove out the president on Friday.")
    index = indexed(home, *((f"2011-01-2{n}", egypt.format(n * 1000)) for n in range(5, 10)))
    assert days(index, "Tunisian revolution") == ["2011-01-14"]


def test_a_date_with_no_year_goes_to_the_year_that_the_story_names(indexed):
    recalled = [("2010-06-01", f"The crash hit {n} funds on May 6.") for n in range(9)]
    index = indexed(*recalled, ("2011-06-20", "Regulators still study the crash that came on May 6."))
    assert days(index, "crash") == ["2010-05-06"]
    index = indexed(*recalled, ("2011-05-07", "Traders marked the crash's anniversary on Friday."))
    assert set(days(index, "crash")) == {"2010-05-06", "2011-05-06"}


def test_an_undated_sentence_tells_of_the_day_that_the_opening_names(indexed):
    index = indexed(("2021-03-02", "The library shut on Monday. Residents protested outside the library."))
    assert days(index, "library") == ["2021-03-01"]


def test_a_number_keeps_its_commas(indexed):
    assert days(indexed(("2011-03-08", "Zentra cut 1,700 jobs on Monday.")), "Zentra 1,700 jobs") == ["2011-03-07"]


def test_a_common_word_alone_does_not_join_a_story(indexed):
    relief = [
        (f"2010-01-{day}", f"Food aid came on Monday. Aid groups shared the food among {day}.") for day in range(12, 20)
    ]
    others = [(f"2009-0{month}-12", f"State aid of {month} million was approved.") for month in range(1, 6)]
    index = indexed(*relief, *others, ("2010-01-15", "A food firm bid for a food rival on 3 January."))
    assert "2010-01-03" in days(index, "food") and "2010-01-03" not in days(index, "food aid")
