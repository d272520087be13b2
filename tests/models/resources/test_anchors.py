from models.alignment.anchors import AnchorKind
from models.corpus.pair import Pair, Sentence
from models.resources.anchors import Anchors, anchors_in
from models.resources.dictionary import Dictionary
from models.resources.protocol import Evidence, Knowledge, Output, Proposal
from models.text.tokens import ENGLISH, HINDI


def test_doubted_candidates_contest_no_other_but_several_make_a_potential_anchor():
    english = Sentence.tokenized("water and water", ENGLISH)
    pair = Pair(1, english, Sentence.tokenized("पानी और पानी", HINDI))
    scores = {(0, 0): 0.3, (0, 2): 0.1, (1, 1): 0.2, (2, 2): 0.9}
    found = Output(tuple(Proposal((e,), (h,), score) for (e, h), score in scores.items()))
    evidence = Evidence(pair, outputs={Dictionary.info.name: found})
    (output,) = Anchors([Dictionary.info]).propose([evidence], Knowledge())
    assert [(anchor.kind, anchor.candidates) for anchor in anchors_in(output, 3)] == [
        (AnchorKind.POTENTIAL, ((0,), (2,))),
        (AnchorKind.UNKNOWN, ()),
        (AnchorKind.STARTING, ((2,),)),
    ]
