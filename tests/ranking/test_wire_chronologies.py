from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from indexer.errors import RedletterError
from ranking.evaluation.chronologies.wires import query_of, read_events
from ranking.evaluation.datasets import read_topics


def events(paragraphs, published="2011-01-14"):
    found = read_events(paragraphs.replace("|", "\n"), date.fromisoformat(published), "a.xml")
    return {str(day): sentences for day, sentences in found.items()}


@pytest.mark.parametrize(
    ("paragraphs", "published", "days"),
    [
        ("Intro.|DECEMBER|- 17 -|a|- 24 -|b|JANUARY|- 4 -|c", "2011-01-14", "2010-12-17 2010-12-24 2011-01-04"),
        ("DECEMBER|- 17 -|a", "2011-01-14", "2010-12-17"),
        ("DECEMBER|- 17 -|a", "2010-12-17", "2010-12-17"),
        ("DECEMBER|- 17: a|JANUARY|- 2: planned", "2010-12-30", "2010-12-17 2011-01-02"),
        (
            "MAY|- 3: a|FEBRUARY|- 9: b|NOVEMBER|- 1: c|MARCH|- 2: d",
            "2011-03-02",
            "2009-05-03 2010-02-09 2010-11-01 2011-03-02",
        ),
        (
            "-- 1987 --|NOVEMBER|- 7 -|a|2010|DECEMBER|- 17 -|b|JANUARY|- 4 -",
            "2012-06-01",
            "1987-11-07 2010-12-17 2011-01-04",
        ),
        ("DECEMBER|- 17 -|a|JANUARY 2008|- 4 -|b", "2011-01-14", "2007-12-17 2008-01-04"),
        ("JANUARY|- 14 -|a|- 4 -|b|DECEMBER|- 17 -|c", "2011-01-14", "2010-12-17 2011-01-04 2011-01-14"),
        ("2011|Jan 4: a|2009|Oct 25: b|March 2: c", "2011-01-14", "2009-03-02 2009-10-25 2011-01-04"),
        ("JANUARY|- 4 -|a|- 12 -|b|- 11 -|c|- 13 -|d", "2011-01-14", "2011-01-04 2011-01-11 2011-01-12 2011-01-13"),
        (
            "- Nov. 7, 1987: a|Dec. 17, 2010 - b|Friday, 14 January 2011: c",
            "2011-01-14",
            "1987-11-07 2010-12-17 2011-01-14",
        ),
        ("JANUARY|- 8-10 -|a|- 11 and 12: b|Jan 31-Feb 2: c", "2011-02-14", "2011-01-08 2011-01-11 2011-01-31"),
        ("FEBRUARY|- 29 -|a", "2009-01-14", "2008-02-29"),
        ("Feb 20: c|Nov 5: b|June 3: a", "2011-03-01", "2010-06-03 2010-11-05 2011-02-20"),
        ("2010|Nov 20: c|Aug 5: b|March 3: a", "2011-03-01", "2010-03-03 2010-08-05 2010-11-20"),
        ("2010|Dec 30-Jan 2: a|Jan 5: b", "2011-03-01", "2010-12-30 2011-01-05"),
        ("2010|Jan 5: a|Dec 3: b|2011|Feb 1: c", "2011-03-01", "2010-01-05 2010-12-03 2011-02-01"),
    ],
)
def test_days_and_their_years(paragraphs, published, days):
    assert list(events(paragraphs, published)) == days.split()


@pytest.mark.parametrize("published", ["2011-03-01", "2015-03-01"])
@pytest.mark.parametrize(
    ("paragraphs", "days"),
    [
        ("2010|April 20: a|May 2: b|April 30: c|July 15: d", "2010-04-20 2010-04-30 2010-05-02 2010-07-15"),
        ("2010|March 3: a|May 5: b|April 30: c|June 1: d", "2010-03-03 2010-04-30 2010-05-05 2010-06-01"),
        ("2010|March 3: a|Aug 5: b|April 30: c|Sept 1: d", "2010-03-03 2010-04-30 2010-08-05 2010-09-01"),
        ("2010|Nov 3: a|May 5: b|June 30: c|Feb 1: d", "2010-02-01 2010-05-05 2010-06-30 2010-11-03"),
        ("2009|Nov 3: a|March 5: b|2010|Feb 1: c", "2009-03-05 2009-11-03 2010-02-01"),
        ("Dec 17, 2010: a|Jan 4: b|Dec 28: c|Jan 14: d", "2010-12-17 2010-12-28 2011-01-04 2011-01-14"),
    ],
)
def test_an_entry_out_of_order_moves_no_year_and_is_reported(paragraphs, days, published, caplog):
    assert list(events(paragraphs, published)) == days.split()
    assert "out of order" in caplog.text


@pytest.mark.parametrize(
    ("paragraphs", "doubt"),
    [
        ("June 3: a|Dec 5: b", "the other order gives other years"),
        ("May 3, 2009: a|June 9: b|Feb 1: c|March 2: d", "paragraph 3: read as 2010, 8 months"),
        ("2010|Nov 3: a|Dec 9: b|Jan 1: c|June 2: d", "paragraph 5: read as 2011, after the article's own date"),
    ],
)
def test_a_year_in_doubt_is_reported(paragraphs, doubt, caplog):
    events(paragraphs)
    assert doubt in caplog.text


@pytest.mark.parametrize(
    "opening",
    [
        "Dec 24.",
        "December 24,",
        "Dec 24",
        "24 December",
        "24th of December:",
        "December 24 (Friday):",
        "Fri Dec 24 -",
        "- December 24, 25 and 26:",
        "2010-12-24:",
        "2010, December 24:",
        "2010 - Dec 24:",
    ],
)
def test_ways_to_open_an_entry(opening, caplog):
    assert events(f"{opening} Police fire.|Jan 4: He dies.") == {
        "2010-12-24": ["Police fire."],
        "2011-01-04": ["He dies."],
    }
    assert not caplog.text


@pytest.mark.parametrize(
    "text",
    ["Jan 5 was calm.", "On Jan 5, he dies.", "5 Janury: Calm.", "Janury 5 - Calm.", "5/1/2011 Calm.", "20 - 30 die."],
)
@pytest.mark.parametrize("paragraphs", ["{}|Jan 4: a", "Jan 4: a|{}"])
def test_what_may_be_an_entry_is_reported_even_in_the_introduction(paragraphs, text, caplog):
    assert list(events(paragraphs.format(text))) == ["2011-01-04"]
    assert "is not read as a date" in caplog.text


@pytest.mark.parametrize("text", ["17 people die.", "26-year-old dies.", "May elections are off.", "10:30 march."])
def test_prose_that_opens_like_a_date_is_prose(text, caplog):
    assert events(f"JANUARY|- 4 -|{text}") == {"2011-01-04": [text]}
    assert not caplog.text


@pytest.mark.parametrize("entry", ["- Early February: Talks.", "FEBRUARY|Talks.", "2011: Talks.", "2011|Talks."])
def test_an_entry_with_no_day_joins_no_other_and_is_reported(entry, caplog):
    assert events(f"JANUARY|- 4: He dies.|{entry}", "2011-03-01") == {"2011-01-04": ["He dies."]}
    assert "names no day" in caplog.text


def test_an_unreadable_heading_is_reported(caplog):
    assert list(events("JANUARY|- 4: He dies.|Janury 5: He is buried.")) == ["2011-01-04"]
    assert "a.xml, paragraph 3" in caplog.text


@pytest.mark.parametrize(
    ("paragraphs", "message"),
    [
        ("Intro.|- 17 -|a", "paragraph 2: day 17 stands under no month"),
        ("NOVEMBER|- 31 -|a", "paragraph 2: 2010-11 has no day 31"),
        ("An ordinary report.", "has no dates"),
    ],
)
def test_refusals(paragraphs, message):
    with pytest.raises(RedletterError, match=message):
        events(paragraphs)


@given(
    st.dates(date(1990, 1, 1), date(2030, 1, 1)),
    st.lists(st.integers(1, 120), min_size=1, max_size=20),
    st.sampled_from([1, -1]),
)
def test_years_follow_from_the_articles_own_date(published, gaps, way):
    days = [published - timedelta(sum(gaps[n:])) for n in range(len(gaps))]
    paragraphs = "|".join(f"{day:%B}|- {day.day} -|News.".upper() for day in days[::way])
    assert list(events(paragraphs, str(published))) == list(map(str, days))


@pytest.mark.parametrize(
    "headline",
    [
        "Timeline of Tunisian revolution",
        "TIMELINE-Tunisian revolution",
        "UPDATE 1-TIMELINE: Tunisian revolution",
        "Timeline: key dates in the Tunisian revolution",
        "A chronology of the Tunisian revolution",
        "Tunisian revolution: a timeline",
        "Tunisian revolution - key dates",
        'Tunisian "revolution" timeline',
        "Tunisian revolution",
    ],
)
def test_the_query_is_the_headline_less_its_label(headline):
    assert query_of(headline) == "Tunisian revolution"


def newsml(headline):
    return f"""<NewsML><DateId>20110114T142534Z</DateId><HeadLine>{headline}</HeadLine><body.content>
      <p>The president left the country on Friday. These are the main events:</p>
      <p>DECEMBER</p><p>- 17 -</p><p>A street vendor sets himself
      on fire. Protests follow.</p>
      <p>JANUARY</p><p>- 14 -</p><p>The president flees.</p>
    </body.content></NewsML>"""


@pytest.mark.parametrize("folder", ["afp", "afp/timelines"])
def test_a_folder_of_newsml_has_a_topic_for_each_query(tmp_path, folder):
    (tmp_path / folder).mkdir(parents=True)
    for name, headline in (
        ("a", "Timeline of Tunisian revolution"),
        ("b", "Tunisian Revolution: timeline"),
        ("c", "Oil"),
    ):
        (tmp_path / folder / f"{name}.xml").write_text(newsml(headline))
    tunisia, oil = read_topics(tmp_path / "afp")
    assert (tunisia.query, tunisia.query_origin, oil.query) == ("Tunisian revolution", "headline", "Oil")
    first, second = tunisia.chronologies
    assert first.events == {
        date(2010, 12, 17): ["A street vendor sets himself on fire.", "Protests follow."],
        date(2011, 1, 14): ["The president flees."],
    }
    assert first.text.startswith("The president left")
    assert first.article_id and first.article_id != second.article_id


def test_damaged_xml_is_named(tmp_path):
    (tmp_path / "a.xml").write_text(newsml("Oil")[:90])
    with pytest.raises(RedletterError, match=r"a\.xml"):
        read_topics(tmp_path / "a.xml")
