import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from salience.tokens import tokenise


def spelled(text):
    tokens = tokenise([text], [[]])
    return [tokens.spellings[number] for number in tokens.spelling]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Prices rose 3.5%.", "Prices rose 3 . 5 % ."),
        ("“Café” owners’ déjà vu", '" Cafe " owners \' deja vu'),
        ("It won't, it won’t", "It won_t , it won_t"),
        ("`` Go '' -LRB- now -RRB-", '" Go " ( now )'),
        ("war\u00a0ends\t😀 here\ud800", "war ends here"),
    ],
)
def test_spellings(text, expected):
    assert spelled(text) == expected.split()


@given(st.lists(st.text("ab1 .\né😀“", max_size=30), max_size=5))
def test_offsets_count_the_characters_of_each_article(texts):
    tokens = tokenise(texts, [[]] * len(texts))
    expected = [
        (article, *match.span()) for article, text in enumerate(texts) for match in re.finditer("[ab1é]+|[.“]", text)
    ]
    assert list(zip(tokens.article_of_sentence[tokens.sentence], tokens.start, tokens.end, strict=True)) == expected


def test_every_token_has_a_sentence_of_its_own_article():
    tokens = tokenise(["a b. c d", "", "e f"], [[(2, 4), (5, 6)], [], [(0, 1), (2, 3)]])
    assert tokens.sentence.tolist() == [0, 0, 0, 1, 1, 3, 4]
    assert tokens.article_of_sentence.tolist() == [0, 0, 1, 2, 2]
