from datetime import date

import pytest

from temporal import governors, tag

WEDNESDAY = date(2011, 3, 16)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("He said on Monday that talks could resume on Friday.", ["said declaration", "resume future modal reported"]),
        ("Talks resumed on Monday.", ["resumed"]),
        ("Talks will resume on Monday.", ["resume future"]),
        ("Talks will resume today.", ["resume future"]),
        ("Talks should have resumed on Monday.", ["resumed modal"]),
        ("Talks resumed on Monday, officials said.", ["resumed reported"]),
        ("Talks resumed on Monday, according to two envoys.", ["resumed reported"]),
        ("Talks could resume, according to a report published on Monday.", ["published"]),
        ("Talks could resume, the envoy said on Monday.", ["said declaration"]),
        ('"We are tired. We met on Monday," she said.', ["met reported"]),
        ("`` We met on Monday , '' she said on Tuesday .", ["met reported", "said declaration"]),
        ("The bank, a small lender, said it opened on Monday.", ["opened reported"]),
        ("He said the bank announced the deal on Monday.", ["announced reported declaration"]),
        ("Lee, speaking on Monday, said the bank was sound.", ["speaking"]),
        ("The bank closed on Monday and said it would not reopen.", ["closed"]),
        ("It said it would cut jobs, sending its shares up on Monday.", ["sending"]),
        ("Sales could fall, it said in a report issued on Monday.", ["issued"]),
        ("It said it would begin taking orders on Friday.", ["taking future modal reported"]),
        ("They may no longer have access from Friday.", ["have future modal"]),
        ("It must be agreed with Greece and approved by Friday.", ["approved future modal"]),
        ("He could not be reached on Wednesday.", ["reached modal"]),
        ("Shares may rise, Barron's reported on Sunday.", ["reported declaration"]),
        ("The index added 40 points on Monday.", ["added"]),
        ("The board would most likely vote on Friday.", ["vote future modal"]),
        ("The board could, however, vote on Friday.", ["vote future modal"]),
        ("The board will likely vote today.", ["vote future"]),
        ("The board may be ready to vote on Friday.", ["vote future modal"]),
        ("We would have the bill signed by Friday.", ["signed future modal"]),
        ("Should the talks fail on Friday, he will go.", ["fail future modal"]),
        ("The strike could hurt its ability to repay the loan on Friday.", ["repay future"]),
        ("It may need help in paying the loan on Friday.", ["paying future"]),
        ("The firm must meet a Wednesday deadline.", ["meet future modal"]),
        ("A deal could come at a long and tense meeting of ministers in Rome on Wednesday.", ["come future modal"]),
        ("The settlement on Wednesday must be approved.", ["approved"]),
        ("A deal could come before the Friday vote, he said.", ["come future modal reported"]),
        ("Stocks rose more than 2 percent on Monday on signs banks would merge.", ["rose"]),
        ("Stocks rose to their best since May on Monday amid talk it could sell.", ["rose"]),
        ("Announcing on Monday that he would go, Lee wept.", ["Announcing declaration"]),
        ("The bank gave a grim forecast on Monday.", ["gave"]),
        ("The bid exceeded the firm's closing price on Monday.", ["exceeded"]),
        ("Monday's ruling could be reversed.", ["reversed"]),
    ],
)
def test_governing_verbs_and_contexts(text, expected):
    found = [[text[slice(*m.verb)], *(context.name.lower() for context in m.contexts)] for m in tag(text, WEDNESDAY)]
    assert found == [mention.split() for mention in expected]


def test_spacy_settles_what_the_lexicon_cannot(monkeypatch):
    text = "Police said the unions plan a strike on Saturday."
    assert text[slice(*tag(text, WEDNESDAY)[0].verb)] == "plan"
    monkeypatch.setattr(governors, "spacy_classes", lambda windows: ["n" * len(words) for words in windows])
    assert text[slice(*tag(text, WEDNESDAY)[0].verb)] != "plan"
