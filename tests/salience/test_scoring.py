import subprocess
import sys
from dataclasses import fields

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from salience import events
from salience.arrays import WEIGHTS
from salience.scoring import VERSION, Events, score
from temporal.sentences import split

STORY = (
    "An earthquake killed 40 people in northern Chile on Monday, officials said. The earthquake destroyed a hospital "
    "and cut power to Arica. Rescuers searched the ruins for survivors of the earthquake.\n"
    'The mayor, who enjoys fishing, thanked volunteers. "I think we will manage," she said.'
)
MODELS = pytest.mark.parametrize("model", ["trees", "kce"])
PIECES = [*STORY.split(), "Zqxvy", "Wrrkl", "naïve", "😀", "“", ".", "\n", "-LRB-", "n't", "STRIKE", "\x00"]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=80).map(" ".join) | st.text(max_size=20)


def scored(texts):
    return score(texts, [split(text) for text in texts])


@pytest.mark.parametrize(
    ("text", "lemmas"),
    [
        ("Rebels attacked the town and fled.", "attack flee"),
        ("The election followed two explosions.", "election follow explosion"),
        ("She said they had made it and would take it.", ""),  # light and reporting verbs
        ("The box contains six apples.", ""),  # a state
        ("They will ship the grain.", "ship"),
        ("The ship sank.", "sink"),
        ("Yesterday Mr. Rush resigned.", "resign"),
        ("He won't resign.", "resign"),
        ("He wo n't resign .", "resign"),
        ("LIMA (AP) - Protests erupted.", "protest erupt"),
        ("POLICE ARRESTED THE MAYOR AFTER RIOTS", "arrest riot"),
    ],
)
def test_candidates(text, lemmas):
    assert [event.lemma for event in sorted(events(text), key=lambda event: event.start)] == lemmas.split()


@MODELS
def test_the_main_event_comes_first_and_an_aside_far_behind(model):
    found = events(STORY, model)
    scores = {event.lemma: event.score for event in found}
    assert found[0].lemma == "earthquake"
    assert scores["kill"] > 2 * scores["think"]
    assert [event.score for event in found] == sorted((event.score for event in found), reverse=True)


def test_offsets_count_characters():
    text = "😀 “Zoë” — 東京 protesters marched; İzmir’s café exploded."
    assert {text[event.start : event.end] for event in events(text)} == {"marched", "exploded"}


def test_pretokenised_text_scores_like_raw_text():
    raw = events('The army (its third corps) seized the port.\n"We attacked at dawn," he said.')
    tokenised = events("The army -LRB- its third corps -RRB- seized the port .\n`` We attacked at dawn , '' he said .")
    assert [(it.lemma, it.score) for it in tokenised] == [(it.lemma, it.score) for it in raw] != []


@MODELS
@pytest.mark.parametrize("text", ["", " \n", "...", "The red door.", "東京", "x" * 5000])
def test_a_text_without_events(text, model):
    assert events(text, model) == []


@MODELS
def test_a_text_of_100_000_words(model):
    copies = 100_000 // len(STORY.split())
    found = events("\n".join([STORY] * copies), model)
    assert len(found) == copies * len(events(STORY))
    assert all(0 <= event.score <= 1 for event in found)


@given(st.lists(TEXTS, max_size=6))
def test_an_article_scores_the_same_in_any_batch(texts):
    batch = scored(texts)
    assert np.all(np.diff(batch.article.astype(np.int64) << 32 | batch.start) > 0)
    assert batch.score.dtype == np.float32
    assert np.all((batch.score > 0) & (batch.score < 1))
    for number, text in enumerate(texts):
        alone = scored([text])
        for field in fields(Events)[1:]:
            assert getattr(batch, field.name)[batch.article == number].tobytes() == getattr(alone, field.name).tobytes()


def test_the_version_goes_up_when_the_scores_change():
    """Indexes store scores, and analyse their articles again only when `VERSION` differs."""
    assert (VERSION, float(scored([STORY]).score.sum())) == (2, pytest.approx(4.120, abs=1e-3))


def test_an_unknown_model_is_refused():
    with pytest.raises(ValueError, match="'trees' or 'kce'"):
        events(STORY, "forest")


def test_imports_are_light_and_inference_needs_no_training_library():
    program = """
import sys, salience
assert not {"numpy", "xgboost"} & set(sys.modules)
assert salience.events("They voted.") and salience.events("They voted.", "kce")
assert not {"jax", "gensim", "optax", "salience.training"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_the_weights_stay_under_15_mb():
    assert 0 < sum(path.stat().st_size for path in WEIGHTS.iterdir()) < 15e6
