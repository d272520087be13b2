from models.alignment.anchors import Anchor, AnchorKind, find_anchors
from models.corpus.pair import Link

STARTING, POTENTIAL, UNKNOWN = AnchorKind


def test_the_three_kinds():
    proposals = [Link((0,), (5,)), Link((0,), (5,)), Link((1,), (1,)), Link((1,), (2,))]
    assert find_anchors(range(3), proposals) == [
        Anchor((0,), STARTING, ((5,),)),
        Anchor((1,), POTENTIAL, ((1,), (2,))),
        Anchor((2,), UNKNOWN),
    ]


def test_a_candidate_that_two_words_claim_starts_nothing():
    anchors = find_anchors(range(2), [Link((0,), (3,)), Link((1,), (3, 4))])
    assert [anchor.kind for anchor in anchors] == [POTENTIAL, POTENTIAL]


def test_a_multi_word_and_a_hindi_group_speak_for_their_parts():
    proposals = [Link((0,), (3,)), Link((0, 1), (3, 4)), Link((2,), (6,)), Link((2,), (6, 7))]
    assert find_anchors(range(3), proposals) == [
        Anchor((0, 1), STARTING, ((3, 4),)),
        Anchor((2,), STARTING, ((6, 7),)),
    ]
