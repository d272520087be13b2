import tracemalloc

import pytest
from msgspec.structs import replace

from models.analysis.english import EnglishAnalyser
from models.analysis.hindi.analyser import HindiAnalyser
from models.analysis.words import Analysis
from models.corpus.pair import Annotation, Link, Outside
from models.lexicon.entries import LexiconEntry
from models.resources.anchors import Anchors
from models.resources.corpus_lexicon import CorpusLexicon
from models.resources.dictionary import Dictionary
from models.resources.glossary import Glossary
from models.resources.identical import Identical
from models.resources.outside import OutsideResource
from models.resources.protocol import NO_ANALYSIS, Evidence, Knowledge, Output, Proposal
from models.resources.suggestions import Suggestions
from tests.pairs import pair_of

RESOURCES = [Dictionary(), Identical(), OutsideResource("other")]
VOTERS = [resource.info for resource in RESOURCES]
ANALYSERS = EnglishAnalyser(), HindiAnalyser()
AGENTS = [
    ("boy", "लड़के"),
    ("girl", "लड़की"),
    ("king", "राजा"),
    ("farmer", "किसान"),
    ("teacher", "शिक्षक"),
    ("queen", "रानी"),
]


def evidence_for(english, hindi, id_=0, **annotation):
    pair = replace(pair_of(english, hindi), id=id_, annotation=Annotation(**annotation))
    sides = zip(ANALYSERS, (pair.english, pair.hindi), strict=True)
    evidence = Evidence(pair, Analysis(*(each.analyse([side.forms])[0] for each, side in sides)))
    for resource in (*RESOURCES, Anchors(VOTERS)):
        [evidence.outputs[resource.info.name]] = resource.propose([evidence], Knowledge())
    return evidence


def suggested(evidence, suggestions=None):
    """Each group in words, with its confidence."""
    [output] = (suggestions or Suggestions(VOTERS)).propose([evidence], Knowledge())
    english, hindi = evidence.pair.english, evidence.pair.hindi
    return {(english.phrase(p.english), hindi.phrase(p.hindi)): p.score for p in output.proposals}


def taught(*batch):
    suggestions = Suggestions(VOTERS)
    suggestions.follow(batch)
    return suggestions


def test_groups_link_to_groups_and_articles_stay_unlinked():
    found = suggested(evidence_for("The boy is reading a book.", "लड़का किताब पढ़ रहा है।"))
    assert list(found) == [
        ("boy", "लड़का"),
        ("is reading", "पढ़ रहा है"),
        ("book", "किताब"),
        (".", "।"),
    ]
    assert found["boy", "लड़का"] > 0.8


def test_it_needs_no_analysis_and_outlives_a_failed_resource():
    evidence = evidence_for("Room 430 is shut.", "कमरा ४३० बंद है।")
    outputs = {"identical": evidence.outputs["identical"], "dictionary": Output(error="It failed.")}
    assert ("430", "४३०") in suggested(Evidence(evidence.pair, NO_ANALYSIS, outputs))


def test_a_pair_gets_the_same_in_any_batch_and_an_empty_side_gets_nothing():
    full = evidence_for("The king drank water.", "राजा ने पानी पिया।")
    batch = [Evidence(pair_of("", "पानी")), full, Evidence(pair_of("Water", "")), full]
    suggestions = Suggestions(VOTERS)
    [alone] = suggestions.propose([full], Knowledge())
    assert alone.proposals
    assert suggestions.propose(batch, Knowledge()) == [Output(), alone, Output(), alone]
    assert suggestions.propose(batch[:1], Knowledge()) == [Output()]


def test_the_longest_pair_is_aligned_in_little_memory():
    numbers = " ".join(map(str, range(2_000)))
    pair = replace(pair_of(numbers, numbers), annotation=Annotation((Link((700,), (1_900,)),)))
    same = Output(tuple(Proposal((at,), (at,)) for at in range(2_000)))
    tracemalloc.start()
    found = suggested(Evidence(pair, NO_ANALYSIS, {"identical": same}))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert {("0", "0"), ("1000", "1000"), ("1999", "1999")} <= set(found)
    assert not any("700" in english.split() or "1900" in hindi.split() for english, hindi in found)
    assert peak < 150e6


def test_decided_tokens_and_rejected_cells_are_never_proposed():
    evidence = evidence_for(
        "The king drank water.",
        "राजा ने पानी पिया।",
        links=(Link((1,), ()),),
        corrections=((Link((4,), (4,)), "!"),),
        rejected=frozenset({(3, 2)}),
    )
    found = suggested(evidence)
    assert ("drank", "पिया") in found
    for english, hindi in found:
        assert not {"king", ".", "।"} & {*english.split(), *hindi.split()}
        assert not ("water" in english and "पानी" in hindi)


def test_a_confirmed_link_settles_its_rival():
    text = "The zorbs and the quibs came.", "ढमकू और टिपलू आए।"
    found = suggested(evidence_for(*text, links=(Link((1,), (2,)),)))
    assert found["quibs", "ढमकू"] > 0.3


def unknown_words(id_=0, **annotation):
    return evidence_for("Zorb quib flam snarp.", "ढमकू टिपलू गुलफा झंपो।", id_, **annotation)


def test_a_resource_it_was_not_trained_on_has_a_vote():
    outside = {"other": Outside(((0, 2), (2, 0)), "")}
    assert ("Zorb", "गुलफा") not in suggested(unknown_words())
    assert ("Zorb", "गुलफा") in suggested(unknown_words(outside=outside))


def test_a_term_of_the_glossary_is_suggested():
    evidence, voters = unknown_words(), [*VOTERS, Glossary.info]
    knowledge = Knowledge(glossary=(LexiconEntry("zorb", "गुलफा", domain="physics"),))
    for resource in (Glossary(), Anchors(voters)):
        [evidence.outputs[resource.info.name]] = resource.propose([evidence], knowledge)
    assert ("Zorb", "गुलफा") in suggested(evidence, Suggestions(voters))


def test_a_confirmed_word_pair_is_suggested_elsewhere_until_it_is_undone():
    elsewhere = evidence_for("Plim zorb drep blit.", "चटकू मटरू फुदकी गुलफा।", 1)
    before = suggested(elsewhere)
    suggestions = taught(unknown_words(links=(Link((0,), (2,)),)))
    assert ("zorb", "गुलफा") not in before
    assert ("zorb", "गुलफा") in suggested(elsewhere, suggestions)
    suggestions.follow([unknown_words()])
    assert suggested(elsewhere, suggestions) == before


def test_a_rejected_word_pair_is_remembered():
    elsewhere = evidence_for("The girl wants water.", "लड़की पानी चाहती है।", 1)
    rejected = evidence_for("The king drank water.", "राजा ने पानी पिया।", rejected={(3, 2)})
    assert ("water", "पानी") in suggested(elsewhere)
    assert ("water", "पानी") not in suggested(elsewhere, taught(rejected))


@pytest.mark.parametrize(
    "annotation",
    [
        {"links": (Link((0,), (2,)),), "bad_pair": True},
        {"links": (Link((0,), (2,)),), "in_bulk": frozenset({Link((0,), (2,))})},
        {"corrections": ((Link((0,), (2,)), "नदी"),)},
        {"flagged": (Link((0,), (2,)),)},
    ],
)
def test_what_is_unchecked_or_wrong_teaches_nothing(annotation):
    suggestions = taught(unknown_words(**annotation))
    assert suggested(unknown_words(1), suggestions) == suggested(unknown_words(1))


def agents_with_their_marker():
    links = Link((0,), ()), Link((1,), (0, 1)), Link((2,), (3,)), Link((3,), (2,)), Link((4,), (4,))
    return [
        evidence_for(f"The {english} drank water.", f"{hindi} ने पानी पिया।", id_, links=links)
        for id_, (english, hindi) in enumerate(AGENTS)
    ]


def test_it_adapts_to_a_team_that_links_the_agent_marker():
    new = evidence_for("The dog ate bread.", "कुत्ते ने रोटी खाई।", 99)
    assert ("dog", "कुत्ते") in suggested(new)
    assert ("dog", "कुत्ते ने") in suggested(new, taught(*agents_with_their_marker()))


def test_a_corpus_lexicon_that_repeats_the_decisions_does_not_hide_the_convention():
    new = evidence_for("The dog ate bread.", "कुत्ते ने रोटी खाई।", 99)
    decided = agents_with_their_marker()
    expected = suggested(new, taught(*decided))
    for evidence in decided:
        evidence.outputs[CorpusLexicon.info.name] = Output((Proposal((1,), (0, 1), 0.95),))
    suggestions = Suggestions([*VOTERS, CorpusLexicon.info])
    suggestions.follow(decided)
    assert suggested(new, suggestions) == expected


def test_what_it_learns_does_not_depend_on_the_order():
    new = evidence_for("The dog ate bread.", "कुत्ते ने रोटी खाई।", 99)
    decided = agents_with_their_marker()
    suggestions = taught(unknown_words(3, links=(Link((0,), (2,)),)))
    for evidence in reversed(decided):
        suggested(new, suggestions)
        suggestions.follow([evidence])
    assert suggested(new, suggestions) == pytest.approx(suggested(new, taught(*decided)), abs=0.002)


@pytest.mark.parametrize(("right", "followed"), [(True, True), (False, False)])
def test_it_learns_how_far_to_trust_an_outside_system(right, followed):
    crossed, straight = ((0, 2), (1, 3), (2, 0), (3, 1)), ((0, 0), (1, 1), (2, 2), (3, 3))
    links = tuple(Link((i,), (j,)) for i, j in (crossed if right else straight))
    outside = {"other": Outside(crossed, "")}
    decided = [
        evidence_for(
            " ".join(f"{word}{letter}" for word in ("zorb", "quib", "flam", "snarp")),
            " ".join(f"{word}{akshara}" for word in ("ढमकू", "टिपलू", "गुलफा", "झंपो")),
            id_,
            links=links,
            outside=outside,
        )
        for id_, (letter, akshara) in enumerate(zip("aeioukpt", "कखगघचछजझ", strict=True))
    ]
    found = suggested(unknown_words(99, outside=outside), taught(*decided))
    assert (("Zorb", "गुलफा") in found) is followed
