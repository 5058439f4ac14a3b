import pytest

from temporal import tag
from temporal.rules import EXAMPLES_PUBLISHED
from temporal.scan import RULES


@pytest.mark.parametrize(("text", "days"), [example for rule in RULES for example in rule.examples.items()])
def test_the_examples_beside_the_rules(text, days):
    assert [mention.day.isoformat() for mention in tag(text, EXAMPLES_PUBLISHED)] == days.split()


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.name)
def test_each_rule_matches_one_of_its_own_examples(rule):
    if rule.read:
        assert rule.name in {mention.rule for text in rule.examples for mention in tag(text, EXAMPLES_PUBLISHED)}
    else:
        assert any(rule.compiled.search(text) for text in rule.examples)
