import pytest
from msgspec import msgpack

from models.alignment.feedback import Guesses
from models.corpus import decisions as d
from models.corpus.pair import Link
from models.corpus.replay import replay
from models.resources.protocol import Output, Proposal
from models.resources.results import Results
from tests.pairs import pair_of

PAIR = pair_of("king sells salt", "राजा नमक बेचता है")
KING, SELLS = Link((0,), (0,)), Link((1,), (2, 3))
SUGGESTED = Proposal((0,), (0,), 0.9), Proposal((1,), (2, 3), 0.2), Proposal((2,), (1,), 0.2)
ANCHORS = Proposal((1,), (2,), origin="starting"), Proposal((2,), (1,), origin="potential")
RESULTS = Results(0, outputs={"suggestions": Output(SUGGESTED), "anchors": Output(ANCHORS)})


def guessed(then, now):
    guesses = Guesses()
    guesses.add(then, RESULTS)
    return msgpack.decode(msgpack.encode(guesses), type=Guesses).laid_on(now).annotation.guessed


def test_confident_suggestions_and_those_with_a_starting_anchor_are_fed_back():
    assert guessed(PAIR, PAIR) == (KING, SELLS)


@pytest.mark.parametrize(
    "decision",
    [
        d.Reject((0,), (0,)),
        d.Confirm((0,), (1,)),
        d.Confirm((0,), ()),
        d.WrongReference((0,), (0,), "नरेश"),
    ],
)
def test_a_decision_outranks_a_guess_whichever_came_first(decision):
    decided = replay(PAIR, [decision])
    assert guessed(PAIR, decided) == guessed(decided, decided) == (SELLS,)


def test_accepting_in_bulk_leaves_the_guesses_as_they_were():
    accepted = replay(PAIR, [d.AcceptInBulk((((0,), (0,)), ((2,), (1,))))])
    assert guessed(PAIR, accepted) == (KING, SELLS)


def test_a_bad_pair_or_another_text_has_no_guesses():
    assert guessed(replay(PAIR, [d.BadPair(True)]), PAIR) == ()
    assert guessed(PAIR, pair_of("king", "राजा")) == ()
