import pytest

from models.translation.protocol import Source
from models.translation.statistical.trees import forest_of
from tests.models.gloss.sentences import parse


@pytest.mark.parametrize(
    ("tree", "order"),
    [
        (
            "Ram/PROPN/2/nsubj saw/VERB.past/0/root Sita/PROPN/2/obj",
            "ram _subject_ sita _object_ saw",
        ),
        (
            "WHO/PROPN/2/nsubj says/VERB.pres/0/root it/PRON/5/nsubj is/AUX/5/cop safe/ADJ/2/ccomp",
            "WHO says _clause_ it safe is",
        ),
    ],
)
def test_the_rules_give_hindi_order_with_slots(tree, order):
    forms, words, _ = parse(tree)
    assert " ".join(forest_of([Source(tuple(forms), tuple(words))]).keys) == order


def test_quotation_marks_belong_to_the_speech():
    forms, words, _ = parse(
        "“/PUNCT/6/punct Go/VERB/6/ccomp ,/PUNCT/6/punct ”/PUNCT/6/punct she/PRON/6/nsubj "
        "says/VERB/0/root"
    )
    forest = forest_of([Source(tuple(forms), tuple(words))])
    speech = forest.keys.index("go")
    assert forest.keys[forest.firsts[speech] : forest.ends[speech]] == ["“", "go", ",", "”"]
