from models.analysis.words import Analysis, Word
from models.corpus.pair import Pair, Sentence
from models.resources.protocol import Evidence, Knowledge, Output, Proposal
from models.text.tokens import ENGLISH, HINDI
from rules.resource import RuleMeanings
from tests.rules.writing import rule


def evidence():
    english = Sentence.tokenized('"Banks, rivers"', ENGLISH)
    hindi = Sentence.tokenized("नदियाँ और किनारे", HINDI)
    lemmas = [('"', "PUNCT"), ("bank", "NOUN"), (",", "PUNCT"), ("river", "NOUN"), ('"', "PUNCT")]
    analysis = Analysis(
        tuple(Word(*it) for it in lemmas),
        (Word("नदी", "NOUN"), Word("और", "CCONJ"), Word("किनारा", "NOUN")),
    )
    return Evidence(Pair(1, english, hindi), analysis)


def test_meanings_are_sought_in_the_reference(engine, tmp_path):
    (tmp_path / "river.clp").write_text(rule("river0", "xariyA", word="river"))
    text = rule("bank2") + rule("bad", salience=1, then="(/ 1 0)")
    knowledge = Knowledge(rule_files={"bank.clp": text}, system_rules=str(tmp_path))
    (output,) = RuleMeanings(engine).propose([evidence()], knowledge)
    assert output.proposals == (
        Proposal((1,), (2,), meaning="किनारा", origin="bank.clp:bank2"),
        Proposal((3,), (), meaning="दरिया", origin="river.clp:river0"),
    )
    assert output.error == "bank.clp:10: error: The rule bad failed: it divides by zero."
    assert output.failed == (1,)


def test_a_meaning_for_no_word_of_the_sentence_is_dropped(engine, tmp_path):
    text = rule("a").replace("_mng ?id", "_mng 99")
    knowledge = Knowledge(rule_files={"bank.clp": text}, system_rules=str(tmp_path))
    (output,) = RuleMeanings(engine).propose([evidence()], knowledge)
    assert (output.proposals, output.error) == ((), "")


def test_no_process_starts_unless_a_file_is_loaded(tmp_path):
    resource = RuleMeanings()
    knowledge = Knowledge(rule_files={"lake.clp": rule("a")}, system_rules=str(tmp_path))
    assert resource.propose([evidence()], knowledge) == [Output()]
    assert resource.engine.process_id is None
