"""The shipped rules on model-written pairs, with the real analysers and fixed proposals."""

import pytest
from msgspec.structs import replace

from models.analysis.english import EnglishAnalyser
from models.analysis.hindi.analyser import HindiAnalyser
from models.analysis.words import Analysis, Word
from models.corpus.pair import Annotation, Link, Pair, Sentence
from models.formats.clips_facts import format_fact
from models.resources.anchors import Anchors
from models.resources.dictionary import Dictionary
from models.resources.protocol import NO_ANALYSIS, Evidence, Knowledge, Output, Proposal
from models.resources.statistical import Statistical
from models.text.tokens import WHITE_SPACE
from rules.anchor_facts import ANCHOR_FACT_TYPES, AnchorFacts
from rules.anchor_layer import MAX_TOKENS, AnchorLayer, shipped_rules, trace_of
from rules.anchor_lint import find_warnings
from rules.engine import Engine

VOTERS = [Dictionary.info, Statistical.info]
ANALYSERS = EnglishAnalyser(), HindiAnalyser()
IN_THE_HOUSE = "The boy is sleeping in the house .", "लड़का घर में सो रहा है ।", "1-0 3-3 6-1"


@pytest.fixture(scope="module")
def layer():
    layer = AnchorLayer(VOTERS)
    with layer.engine:
        yield layer


def proposals(cells, score=1.0):
    pairs = (map(int, cell.split("-")) for cell in cells.split())
    return Output(tuple(Proposal((i,), (j,), score) for i, j in pairs))


def evidence_for(english, hindi, trusted, weak="", analysis=None, score=1.0, **annotation):
    sides = [Sentence.tokenized(text, WHITE_SPACE) for text in (english, hindi)]
    words = (each.analyse([side.forms])[0] for each, side in zip(ANALYSERS, sides, strict=True))
    outputs = {"dictionary": proposals(trusted, score), "statistical": proposals(weak)}
    evidence = Evidence(
        Pair(1, *sides, Annotation(**annotation)), analysis or Analysis(*words), outputs
    )
    [outputs["anchors"]] = Anchors(VOTERS).propose([evidence], Knowledge())
    return evidence


def run(layer, evidence, rules=None):
    return layer.propose([evidence], Knowledge(anchor_rules=rules))[0]


def links(layer, evidence, rules=None):
    pair = evidence.pair
    return {
        pair.english.phrase(each.english): pair.hindi.phrase(each.hindi)
        for each in run(layer, evidence, rules).proposals
    }


def test_the_column_has_the_starting_anchors_and_what_follows_from_them(layer):
    boy, sleeping, in_, _ = run(layer, evidence_for(*IN_THE_HOUSE)).proposals
    assert boy == Proposal((1,), (0,), 0.97, origin="Starting anchor")
    why = "preposition: A preposition takes the postposition of its noun's group."
    assert in_ == Proposal((4,), (2,), 0.88, origin=why)
    assert (sleeping.english, sleeping.hindi, sleeping.score) == ((2, 3), (3, 4, 5), 0.92)
    origins = {line.partition(":")[0] for line in sleeping.origin.split("\n")}
    assert origins == {"Starting anchor", "auxiliary", "verb-group"}


@pytest.mark.parametrize(
    ("english", "hindi", "trusted", "weak", "rule", "cells"),
    [
        ("Ravi 's book fell", "रवि की किताब गिरी", "0-0", "", "preposition", {(1, 1)}),
        (
            "He sat near the river",
            "वह नदी के पास बैठा",
            "2-3 4-1",
            "",
            "whole-postposition",
            {(2, 2)},
        ),
        ("She can swim", "वह तैर सकती है", "2-1", "", "modal", {(1, 2), (1, 3)}),
        ("The water is cold", "पानी ठंडा है", "3-1", "", "copula", {(2, 2)}),
        ("They began the work", "उन्होंने काम शुरू किया", "1-3 3-1", "", "light-verb-host", {(1, 2)}),
        (
            "He came to eat",
            "वह खाने के लिए आया",
            "1-4 3-1",
            "",
            "infinitive-to",
            {(2, 1), (2, 2), (2, 3)},
        ),
        ("I saw a red flower", "मैंने लाल फूल देखा", "4-2", "", "modifier-before-head", {(3, 1)}),
        ("I saw a red flower", "मैंने लाल फूल देखा", "3-1", "", "head-after-modifier", {(4, 2)}),
        ("I saw a red flower", "मैंने लाल फूल देखा", "4-2", "", "verb-after-object", {(1, 3)}),
        ("The boy slept", "लड़का सोया", "1-0", "", "only-one-left", {(2, 1)}),
        ("The boy slept", "लड़का सोया", "", "1-0", "same-category", {(1, 0)}),
        ("The boy slept", "लड़का सोया", "1-0 1-1", "1-0", "candidate-with-support", {(1, 0)}),
        (
            "a big old tree",
            "बड़ा घर और पुराना बड़ा पेड़",
            "1-0 1-4 3-5",
            "",
            "candidate-by-head",
            {(1, 4)},
        ),
        ("dogs bite dogs", "कुत्ते तो कुत्ते हैं", "0-0 0-2 2-0 2-2", "", "repeats-in-order", {(0, 0)}),
        ("dogs bite dogs", "कुत्ते तो कुत्ते हैं", "0-0 0-2 2-0 2-2", "", "last-candidate", {(2, 2)}),
    ],
)
def test_shipped_rules(layer, english, hindi, trusted, weak, rule, cells):
    steps = trace_of(run(layer, evidence_for(english, hindi, trusted, weak))).steps
    assert {(step.english, step.hindi) for step in steps if step.rule == rule} == cells


def test_the_shipped_rules_are_clean_and_each_gives_a_reason(layer):
    file = layer.rules(Knowledge())
    assert (file.problems, find_warnings(file)) == ([], [])
    assert all(rule.code.split("\n")[1].startswith('  "') for rule in file.constructs)


@pytest.mark.parametrize(
    ("annotation", "changed"),
    [
        ({"rejected": frozenset({(4, 2)})}, {"in": None}),
        ({"links": (Link((4,), ()),)}, {"in": None}),
        ({"links": (Link((), (2,)),)}, {"in": None}),
        ({"corrections": ((Link((6,), (1,)), "मकान"),)}, {"in": None, "house": None}),
        ({"links": (Link((3,), (3,)),)}, {"is sleeping": None, "sleeping": "सो"}),
        ({"rejected": frozenset({(3, 5)})}, {"is sleeping": "सो रहा"}),
    ],
)
def test_decisions_outrank_the_rules(layer, annotation, changed):
    usual = {"boy": "लड़का", "is sleeping": "सो रहा है", "in": "में", "house": "घर"}
    expected = {english: hindi for english, hindi in (usual | changed).items() if hindi}
    assert links(layer, evidence_for(*IN_THE_HOUSE, **annotation)) == expected


def test_nothing_rests_on_a_rejected_conclusion(layer):
    pair = "He sat in the big house", "वह बड़े घर में बैठा", "4-1"
    assert links(layer, evidence_for(*pair))["in"] == "में"
    assert not {"in", "house"} & {*links(layer, evidence_for(*pair, rejected=frozenset({(5, 2)})))}


def test_a_doubted_proposal_is_no_anchor_but_supports_a_weak_one(layer):
    evidence = evidence_for("Zorb", "गुलफा", "0-0", "0-0", score=0.2)
    assert evidence.outputs["anchors"] == Output()
    assert [step.rule for step in trace_of(run(layer, evidence)).steps] == ["weak-resources-agree"]


@pytest.mark.parametrize(
    "faulty",
    [
        "(defrule faulty (english ?e ? ? ? ?) => (assert (linked ?e ?unbound)))",
        "(defrule faulty (english ?e ? ? ? ?) => (assert (linked ?e (div 1 0))))",
        "(defrule faulty (english ?e ?root&:(> ?root 1) ? ? ?) => (assert (linked ?e 1)))",
        "(defrule faulty ?f <- (english $?all) => (retract ?f) (assert (english ?all)))",
    ],
)
def test_a_faulty_rule_is_named_and_the_others_go_on(layer, faulty):
    evidence = evidence_for(*IN_THE_HOUSE)
    output = run(layer, evidence, f"{shipped_rules()}\n{faulty}")
    assert "error: The rule faulty " in output.error
    assert "\n" not in output.error
    assert output.proposals == run(layer, evidence).proposals


def test_an_endless_condition_is_blamed_on_its_own_rule():
    layer, evidence = AnchorLayer(VOTERS), evidence_for(*IN_THE_HOUSE)
    endless = "(defrule endless (english ?e ? ? ? ?) (test (while (> ?e 0))) =>)"
    with Engine(timeout=0.2) as layer.engine:
        output = run(layer, evidence, f"{shipped_rules()}\n{endless}")
        assert "The rule endless " in output.error
        assert "\n" not in output.error
        assert output.proposals == run(layer, evidence).proposals


def test_a_pair_leaves_nothing_behind_for_the_next(layer):
    house = evidence_for(*IN_THE_HOUSE)
    king = evidence_for("The king can swim .", "राजा तैर सकता है ।", "1-0 3-1")
    counting = """(defglobal ?*n* = 0)
        (defrule own => (bind ?*n* (+ ?*n* 1)) (assert (linked 1 ?*n*)))"""
    for rules in (None, counting, None):
        outputs = layer.propose([house, king, house, king], Knowledge(anchor_rules=rules))
        assert outputs[:2] == outputs[2:]
        assert outputs[1] == run(layer, king, rules)


def test_own_rules_replace_the_shipped_ones_and_may_test_anusaarakas_facts(layer):
    rules = """(defrule own (anchor_type-english_id-hindi_id unknown ?e 0) (E_wordid-word ?e in)
        (H_wordid-word ?h meM)
        => (assert (linked ?e ?h) (linked ?e 99) (linked ?e) (linked x y)))"""
    evidence = evidence_for(*IN_THE_HOUSE)
    starting = {"boy": "लड़का", "sleeping": "सो", "house": "घर"}
    assert links(layer, evidence, rules) == starting | {"in": "में"}
    assert run(layer, evidence, rules).proposals[2] == Proposal((4,), (2,), 0.5, origin="own")
    assert links(layer, evidence, "") == starting


def test_misspelt_facts_are_warned_of(layer):
    rules = "(defrule a (englsh ?e)\n(hindi ?h) (mine) => (assert (linked ?e ?h) (mine)))"
    assert list(map(str, find_warnings(layer.rules(Knowledge(anchor_rules=rules))))) == [
        "anchor_layer.clp:1: warning: The anchor layer has no fact named englsh. "
        "Did you mean english?",
        "anchor_layer.clp:2: warning: This fact has the wrong number of fields; "
        "write (hindi id root tag group).",
    ]


def test_facts_are_by_word_ids_and_only_of_the_kinds_asked_for():
    analysis = Analysis(
        (
            Word('"', "PUNCT"),
            Word("Ravi", "PROPN", head=3, relation="nmod:poss"),
            Word("'s", "PART", head=1, relation="case"),
            Word("book", "NOUN", relation="root"),
        ),
        (Word("रवि", "PROPN"), Word("का", "ADP"), Word("किताब", "NOUN")),
    )
    evidence = evidence_for("\" Ravi 's books", "रवि की किताबें", "1-0 3-1 3-2", "1-0 2-1", analysis)
    facts = AnchorFacts(evidence, VOTERS)
    assert facts.named({"linked"}) == [("linked", 1, 1)]
    assert list(map(format_fact, facts.named(ANCHOR_FACT_TYPES))) == [
        "(linked 1 1)",
        "(candidate 2 100 2)",
        "(candidate 2 100 3)",
        "(proposed -1 100 2 statistical)",
        "(english 1 ravi PROPN nmod:poss 2)",
        "(english -1 's PART case 1)",
        "(english 2 book NOUN root 0)",
        "(hindi 1 रवि PROPN 1)",
        "(hindi 2 का ADP 1)",
        "(hindi 3 किताब NOUN 2)",
        "(E_wordid-word 1 Ravi)",
        "(E_wordid-word -1 's)",
        "(E_wordid-word 2 books)",
        "(H_wordid-word 1 ravi)",
        "(H_wordid-word 2 kI)",
        "(H_wordid-word 3 kiwAbeM)",
        "(hindi_head_id-grp_ids 1 1 2)",
        "(hindi_head_id-grp_ids 3 3)",
        "(anchor_type-english_id-hindi_id anchor 1 1)",
        "(anchor_type-english_id-hindi_id potential 2 2)",
        "(anchor_type-english_id-hindi_id potential 2 3)",
    ]


def test_no_engine_starts_without_an_analysis_or_for_a_bad_pair():
    layer = AnchorLayer(VOTERS)
    unanalysed = replace(evidence_for(*IN_THE_HOUSE), analysis=NO_ANALYSIS)
    batch = [unanalysed, evidence_for(*IN_THE_HOUSE, bad_pair=True)]
    assert layer.propose(batch, Knowledge()) == [Output(), Output()]
    assert layer.engine.process_id is None


@pytest.mark.parametrize(("length", "count"), [(MAX_TOKENS, MAX_TOKENS), (MAX_TOKENS + 1, 1)])
def test_the_longest_sentences(layer, length, count):
    """Each word but the first has a dozen candidates, and the support of a weak resource."""
    near = ((i, j) for i in range(1, length) for j in range(max(i - 6, 1), min(i + 6, length)))
    evidence = evidence_for(
        "go " * length,
        "जा " * length,
        " ".join(["0-0", *(f"{i}-{j}" for i, j in near)]),
        " ".join(f"{at}-{at}" for at in range(length)),
        Analysis((Word("go", "VERB", head=0),) * length, (Word("जा", "VERB"),) * length),
    )
    output = run(layer, evidence)
    assert (output.error, len(output.proposals)) == ("", count)
