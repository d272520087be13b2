import re

import pytest

from app.choosing import analysed
from models.progress import silent
from models.resources.protocol import Knowledge
from rules.checking import check_paths
from rules.choice import Chooser
from rules.engine import Engine
from rules.folders import SHIPPED_RULES, RuleFolder
from rules.resource import RuleMeanings

FILES = RuleFolder(SHIPPED_RULES)
RULE = re.compile(r"(?:; Example: (.+) => (.+)\n)?\(defrule (\S+)")


@pytest.fixture(scope="module")
def engine():
    with Engine() as engine:
        yield engine


def test_there_are_no_errors_or_warnings(engine):
    assert len(FILES) >= 64
    assert check_paths(engine, [SHIPPED_RULES]) == []


def test_every_rule_decides_its_example(engine):
    examples = [
        (sentence, f"{name}:{rule}", meaning)
        for name, text in FILES.items()
        for sentence, meaning, rule in RULE.findall(text)
    ]
    (batch,) = analysed([sentence for sentence, _, _ in examples], False, silent)
    chosen = Chooser(RuleMeanings(engine)).choose(batch, Knowledge())
    failed = [
        (sentence, origin)
        for (sentence, origin, meaning), each in zip(examples, chosen, strict=True)
        if (origin, meaning) not in [(choice.origin, choice.hindi) for choice in each.choices]
    ]
    assert failed == []
    assert [each.problems for each in chosen if each.problems] == []
