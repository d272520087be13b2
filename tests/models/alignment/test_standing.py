from models.alignment.standing import certainty, linked_cells
from models.corpus import decisions as d
from models.corpus.replay import replay
from models.resources.protocol import Proposal
from tests.pairs import pair_of

PAIR = pair_of("Ram went home", "राम घर गया था")
SUGGESTED = [Proposal((0,), (0,), 0.9), Proposal((1,), (2, 3), 0.6)]


def cells(*decisions):
    return sorted(linked_cells(replay(PAIR, decisions), SUGGESTED))


def test_suggestions_fill_only_what_decisions_leave_open():
    assert cells() == [(0, 0), (1, 2), (1, 3)]
    assert cells(d.Confirm((2,), (0,))) == [(1, 2), (1, 3), (2, 0)]
    assert cells(d.Confirm((0,), ()), d.Reject((1,), (3,))) == [(1, 2)]


def test_nothing_comes_of_a_bad_pair_or_a_wrong_reference():
    assert cells(d.Confirm((0,), (0,)), d.BadPair(True)) == []
    assert cells(d.WrongReference((1,), (2, 3), "आया")) == [(0, 0)]


def test_certainty_rises_with_each_decision():
    assert round(certainty(PAIR, SUGGESTED), 2) == 0.67
    assert round(certainty(replay(PAIR, [d.Confirm((2,), (1,))]), SUGGESTED), 2) == 0.83
