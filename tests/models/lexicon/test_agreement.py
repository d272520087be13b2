import pytest

from models.analysis.hindi.analyser import HindiAnalyser
from models.analysis.words import Analysis
from models.corpus import decisions as d
from models.corpus.replay import replay
from models.lexicon.agreement import Judge, Synonyms
from models.resources.protocol import Evidence
from tests.pairs import pair_of

PAIR = pair_of("the bank of the river", "नदी के किनारे")
SAME = Synonyms("तट", "किनारा")


@pytest.mark.parametrize(
    ("meaning", "marked", "decisions", "verdict"),
    [
        ("किनारा", [], [], True),
        ("तट", [], [], False),
        ("तट", [SAME], [], True),
        ("तट", [SAME, Synonyms("किनारा", "तट", present=False)], [], False),
        ("नदी", [], [d.Confirm((4,), (0,))], False),
        ("किनारा", [], [d.WrongReference((1,), (2,), "बैंकों")], False),
        ("बैंक", [], [d.WrongReference((1,), (2,), "बैंकों")], True),
        ("किनारा", [], [d.Confirm((1,), ())], None),
        ("किनारा", [], [d.BadPair(True)], None),
    ],
)
def test_a_meaning_is_judged_against_the_reference(meaning, marked, decisions, verdict):
    analysis = Analysis((), HindiAnalyser().analyse([PAIR.hindi.forms])[0])
    assert (
        Judge(marked).agrees(Evidence(replay(PAIR, decisions), analysis), 1, [meaning]) is verdict
    )
