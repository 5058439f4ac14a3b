import subprocess
import sys
from datetime import date
from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from temporal.analysis import analyse
from temporal.scan import RULES

EXAMPLES = [text for rule in RULES for text in rule.examples]
ODD = '" , . - ( ) 0000 9999 İ ſ ٣ \ud800'
WORDS = sorted({word for text in [*EXAMPLES, ODD] for word in text.split()})

pieces = st.sampled_from(EXAMPLES) | st.sampled_from(WORDS) | st.text(max_size=4)
texts = st.lists(st.tuples(pieces, st.sampled_from([" ", " ", "", "\n", "\xa0", ". "])), max_size=25).map(
    lambda pairs: "".join(piece + gap for piece, gap in pairs)
)
articles = st.tuples(texts, st.dates() | st.sampled_from([date.min, date.max]))


@settings(max_examples=400)
@given(articles)
def test_offsets_are_exact_on_any_text(article):
    text = article[0]
    (analysis,) = analyse([article])
    sentences = [text[start:end] for start, end in analysis.sentences]
    assert all(sentence == sentence.strip() != "" for sentence in sentences)
    assert "".join("".join(sentences).split()) == "".join(text.split())
    assert all(one.end <= other.start for one, other in pairwise(analysis.mentions))
    for mention in analysis.mentions:
        assert any(start <= mention.start < mention.end <= end for start, end in analysis.sentences)
        assert text[mention.start].isalnum() and not text[mention.end - 1].isspace()
        assert type(mention.day) is date
        assert mention.verb is None or len(text[slice(*mention.verb)].split()) == 1


@given(st.dates(date(1900, 1, 1), date(2099, 12, 31)), st.dates(), st.text("é😀\ud800İ", max_size=5))
def test_a_full_date_reads_the_same_in_every_form(day, published, noise):
    forms = [f"{day:%B} {day.day}, {day.year}", f"{day.day} {day:%b %Y}".upper(), str(day), f"{day:%d-%b-%Y}"]
    for form in forms:
        text = f"{noise} signed it on {form} in Rome."
        (mention,) = analyse([(text, published)])[0].mentions
        assert (text[mention.start : mention.end], mention.day) == (form, day)


@settings(max_examples=30)
@given(st.lists(articles, max_size=6))
def test_the_batch_changes_nothing(batch):
    assert analyse(batch) == [analyse([article])[0] for article in batch]


def test_spacy_loads_only_when_needed():
    script = (
        "import datetime, sys, temporal, temporal.sentences;"
        "assert temporal.tag('He left on Monday.', datetime.date(2011, 3, 16));"
        "assert 'spacy' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
