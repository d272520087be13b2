from app.pipeline import Pipeline
from models.corpus.document import Document
from models.resources.protocol import Knowledge, Proposal
from models.resources.results import Results
from rules.engine import Engine
from rules.gloss_resource import Gloss
from rules.resource import RuleMeanings


def test_a_proposal_for_each_word_and_one_for_the_sentence():
    hindi = ["उसने बाँसुरी बजाई।", ""]
    pairs = list(Document("", ["She played the flute.", ""], hindi, hindi).pairs())
    results = [Results(0), Results(0)]
    with Engine() as engine:
        Pipeline([Gloss(), RuleMeanings(engine)]).run(pairs, results, Knowledge(), {})
    first, played, article, flute, sentence = results[0].proposals("gloss")
    assert played == Proposal((1,), (2,), meaning="बजा", origin="play.clp:play_an_instrument")
    assert article == Proposal((2,), (), origin="dictionary")
    assert (first.hindi, flute.hindi) == ((0,), (1,))
    assert sentence == Proposal((), (), meaning=f"उसने {flute.meaning} बजाई।")
    assert results[1].proposals("gloss") == ()
