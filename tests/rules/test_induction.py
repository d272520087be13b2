"""The sentences and their trees are model-written."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import json
from msgspec.structs import replace

from models.analysis.words import Analysis, Word
from models.corpus.pair import Annotation, Link, Pair, Sentence
from models.lexicon.agreement import Judge, Synonyms
from models.lexicon.entries import Entry, LexiconEntry
from models.progress import silent
from models.resources.protocol import Evidence, Knowledge, Output, Proposal
from models.text.tokens import WHITE_SPACE
from rules.checking import check
from rules.choice import Chooser
from rules.gloss_resource import Gloss
from rules.induction.advice import advise
from rules.induction.spooling import by_root
from rules.induction.suggestions import Dismissal
from rules.induction.uses import Observer
from rules.resource import RuleMeanings
from rules.senses import RuleBase
from tests.rules.writing import rule

LEXICON = (Entry("bank", "बैंक"), Entry("near", "पास"), Entry("reason", "तर्क करना"))
PEOPLE = ["teacher", "doctor", "farmer", "lawyer", "nurse", "soldier", "priest", "poet"]
THINGS = ["idea", "table", "spoon", "truth", "pencil", "theory", "cup", "ladder"]


def bank(noun, hindi, *, linked=1, confidence=0.9, preposition="of", **annotation):
    """`the bank of the NOUN`, with one of its words linked to a one-word reference."""
    words = (
        Word("the", "DET", "", 1, "det"),
        Word("bank", "NOUN", "", None, "root"),
        Word(preposition, "ADP", "", 4, "case"),
        Word("the", "DET", "", 4, "det"),
        Word(noun, "NOUN", "", 1, "nmod"),
    )
    sides = (" ".join(word.lemma for word in words), hindi)
    pair = Pair(0, *(Sentence.tokenized(it, WHITE_SPACE) for it in sides), Annotation(**annotation))
    suggested = Output((Proposal((linked,), (0,), confidence),))
    return Evidence(pair, Analysis(words, (Word(hindi, "NOUN"),)), {"suggestions": suggested})


def banks(shore="किनारा", noun="river"):
    return [bank(noun, shore) for _ in range(6)] + [bank(thing, "बैंक") for thing in THINGS]


class Corpus:
    def __init__(self, engine, sentences, provisional=None, system=None, synonyms=()):
        self.engine, self.provisional, self.system = engine, provisional or {}, system or {}
        self.sentences = [
            replace(it, pair=replace(it.pair, id=id_), outputs=dict(it.outputs))
            for id_, it in enumerate(sentences)
        ]
        self.knowledge = Knowledge(LEXICON, rule_files=self.provisional)
        for evidence, chosen in zip(self.sentences, self.choose(self.provisional), strict=True):
            proposals = (Proposal(it.english, (), 1, it.hindi, it.origin) for it in chosen.choices)
            evidence.outputs[Gloss.info.name] = Output(tuple(proposals))
        observer = Observer(self.knowledge, self.system, Judge(synonyms))
        self.uses = [use for evidence in self.sentences for use in observer.uses(evidence)]

    def choose(self, provisional):
        rules = RuleBase(provisional, self.system)
        return Chooser(RuleMeanings(self.engine)).choose(self.sentences, self.knowledge, rules)

    def advice(self, dismissals=()):
        """Every suggestion is checked, and its figures are compared with the engine's."""
        advice = advise(self.uses, self.provisional, dismissals, silent)
        whole = dict(self.provisional)
        for each in advice.suggestions:
            file = each.rule.file
            whole[file] = whole.get(file, "") + each.text
            assert check(self.engine, file, whole[file]) == []
            alone = self.choose({file: self.provisional.get(file, "") + each.text})
            examples = [use.example for use in self.uses]
            choices = [(alone[it.sentence_id].of(it.token), it) for it in examples]
            outcomes = [
                (example.chosen == example.reference, choice.hindi == example.reference)
                for choice, example in choices
                if choice.origin == f"{file}:{each.rule.name}"
            ]
            assert (each.support, each.right, each.fixes, each.breaks) == (
                len(outcomes),
                sum(right for _, right in outcomes),
                outcomes.count((False, True)),
                outcomes.count((True, False)),
            )
        return advice

    def rules(self, dismissals=()):
        return [(it.rule.name, it.salience) for it in self.advice(dismissals).suggestions]


def test_a_related_word_that_separates_two_meanings_makes_a_rule(engine):
    (suggestion,) = Corpus(engine, [*banks(), bank("river", "बैंक")]).advice().suggestions
    assert suggestion.text == (
        '; "bank" is किनारा as a noun, when its noun after "of" is "river".\n'
        "; Right in 6 of 7 linked uses (86%); fixes 6, breaks 1.\n"
        "(defrule bank_river_kinArA\n"
        "  (declare (salience 4900))\n"
        "  (id-root ?id bank)\n"
        "  ?mng <- (meaning_to_be_decided ?id)\n"
        "  (id-cat_coarse ?id noun)\n"
        "  (viSeRya-of_saMbanXI ?id ?id1)\n"
        "  (id-root ?id1 river)\n"
        "  =>\n"
        "  (retract ?mng)\n"
        "  (assert (id-wsd_root_mng ?id kinArA)))\n"
    )
    assert [it.reference for it in suggestion.examples[:2]] == ["किनारा", "बैंक"]


def test_words_with_the_same_effect_share_a_rule(engine):
    corpus = banks(noun="ditch") + banks(noun="moat") + banks()[6:] * 2
    (suggestion,) = Corpus(engine, corpus).advice().suggestions
    assert "(id-root ?id1 ditch|moat)" in suggestion.text


def test_a_semantic_class_covers_words_seen_once(engine):
    corpus = [bank(person, "कोष") for person in PEOPLE] + banks()[6:] * 2
    (suggestion,) = Corpus(engine, corpus).advice().suggestions
    assert '(gdbm_lookup_p "human.gdbm" ?root)' in suggestion.text


def test_a_neighbour_makes_a_rule(engine):
    corpus = [bank(thing, "तट", preposition="near") for thing in THINGS[:6]] + banks()[6:]
    (suggestion,) = Corpus(engine, corpus).advice().suggestions
    assert "(id-root =(+ ?id 1) near)" in suggestion.text


def test_a_preposition_is_decided_by_its_noun(engine):
    nouns = [("river", "किनारे")] * 6 + [(thing, "पास") for thing in THINGS]
    corpus = [bank(*each, linked=2, preposition="near") for each in nouns]
    (suggestion,) = Corpus(engine, corpus).advice().suggestions
    assert suggestion.rule.conditions()[1:] == [
        "(viSeRya-near_saMbanXI ? ?id1)",
        "(test (< ?id ?id1 (+ ?id 5)))",
        "(id-root ?id1 river)",
    ]


def test_the_usual_translation_becomes_a_default_with_exceptions(engine):
    corpus = banks()[:6] + [bank(thing, "कोष") for thing in THINGS]
    assert Corpus(engine, corpus).rules() == [
        ("bank_river_kinArA", 4900),
        ("bank_noun_koRa", -9000),
    ]


@pytest.mark.parametrize(("when", "salience"), [("(id-root ? river)", -9000), ("", -1000)])
def test_a_default_overrules_system_rules_only_where_they_are_wrong(engine, when, salience):
    corpus = banks()[:2] + [bank(thing, "कोष") for thing in THINGS]
    system = {"bank.clp": rule("shore", when=when)}
    assert Corpus(engine, corpus, system=system).rules() == [("bank_noun_koRa", salience)]


@pytest.mark.parametrize("where", ["provisional", "system"])
def test_what_present_rules_get_right_is_not_offered(engine, where):
    files = {"bank.clp": rule("shore", when="(id-root ? river)")}
    advice = Corpus(engine, banks(), **{where: files}).advice()
    assert (advice.words, advice.suggestions) == ([], [])


def test_a_higher_rule_of_the_linguist_keeps_its_cases(engine):
    own = {"bank.clp": rule("own", "wata", salience=5000, when="(id-root ? river)")}
    advice = Corpus(engine, banks(), own).advice()
    assert (advice.words[0].chosen, advice.suggestions) == (["तट"], [])


def test_meanings_that_no_context_separates_make_no_rule(engine):
    corpus = [bank(noun, hindi) for noun in ("river", "idea") for hindi in ("किनारा", "बैंक") * 5]
    assert Corpus(engine, corpus).rules() == []


def test_a_dismissed_rule_stays_away(engine):
    corpus = Corpus(engine, banks())
    advice = corpus.advice()
    stored = json.encode(Dismissal(advice.suggestions[0].rule))
    dismissals = [json.decode(stored, type=Dismissal)]
    assert advice.outstanding({}, dismissals, Judge()).suggestions == []
    assert "bank_river_kinArA" not in dict(corpus.rules(dismissals))


def test_the_to_do_list_says_what_the_reference_has(engine):
    advice = Corpus(engine, [*banks(), bank("lake", "तट")]).advice()
    (word,) = advice.words
    assert (word.word, word.count, word.uses, word.chosen) == ("bank", 7, 15, ["बैंक"])
    assert word.instead == [("किनारा", 6), ("तट", 1)]
    (word,) = advice.outstanding({}, [], Judge([Synonyms("किनारा", "बैंक")])).words
    assert (word.count, word.instead) == (1, [("तट", 1)])


def test_synonyms_agree(engine):
    advice = Corpus(engine, banks("अधिकोष"), synonyms=[Synonyms("अधिकोष", "बैंक")]).advice()
    assert (advice.words, advice.suggestions) == ([], [])


def test_a_correction_replaces_the_reference_and_a_bad_pair_teaches_nothing(engine):
    link = Link((1,), (0,))
    corpus = [
        bank("river", "बैंक", corrections=((link, "तट"),)),
        bank("idea", "किनारा", corrections=((link, "बैंक"),)),
        bank("river", "किनारा", bad_pair=True, corrections=((link, "तट"),)),
        bank("river", "किनारा", bad_pair=True, links=(link,)),
    ]
    uses = Corpus(engine, corpus).uses
    assert [(use.example.reference, use.agrees) for use in uses] == [("तट", False), ("बैंक", True)]


@pytest.mark.parametrize(("links", "count"), [((), 0), ((Link((1,), (0,)),), 1)])
def test_confirmed_links_outweigh_doubtful_ones(engine, links, count):
    corpus = [bank("river", "किनारा", confidence=0.4, links=links)] * 3
    assert len(Corpus(engine, corpus).rules()) == count


@pytest.mark.parametrize("text", ["a|b", '")(exit)', "?x", "007", "1e5", "R&D", "x;y", "$?", "="])
def test_no_word_of_the_corpus_becomes_code(engine, text):
    assert Corpus(engine, banks(noun=text)).rules() == []
    assert Corpus(engine, banks(shore=text)).rules() == []


@given(st.lists(st.text(max_size=3), max_size=8))
def test_sorting_by_root_keeps_every_use(engine, roots):
    (use,) = Corpus(engine, banks()[:1]).uses
    groups = list(by_root(replace(use, root=root) for root in roots))
    assert sorted((same[0].root, len(same)) for same in groups) == sorted(
        (root, roots.count(root)) for root in set(roots)
    )


def reason(*hindi):
    """`they reason`, with the verb linked to the whole reference."""
    english = Word("they", "PRON", "", 1, "nsubj"), Word("reason", "VERB", "", None, "root")
    words = tuple(Word(*each.split("/")) for each in hindi)
    sides = (" ".join(word.lemma for word in side) for side in (english, words))
    pair = Pair(0, *(Sentence.tokenized(it, WHITE_SPACE) for it in sides))
    suggested = Output((Proposal((1,), tuple(range(len(words))), 0.9),))
    return Evidence(pair, Analysis(english, words), {"suggestions": suggested})


def test_a_verb_gets_only_a_verb_as_its_meaning(engine):
    assert Corpus(engine, [reason("तर्क/NOUN")] * 6).advice().words == []
    nominal = Corpus(engine, [reason("चिंतन/NOUN")] * 6).advice()
    assert (nominal.words[0].instead, nominal.suggestions) == ([("चिंतन", 6)], [])


@pytest.mark.parametrize(
    ("linked", "meanings"),
    [
        ("चिंतन/NOUN कर/VERB है/AUX", ["चिंतन कर"]),
        ("विचारशील/ADJ था/AUX", ["विचारशील है"]),
        ("कर/VERB", []),
        ("सोच/VERB सोच/VERB", []),
    ],
)
def test_a_verbs_meaning_is_a_whole_verb(engine, linked, meanings):
    advice = Corpus(engine, [reason(*linked.split())] * 6).advice()
    assert [each.rule.meaning for each in advice.suggestions] == meanings


def test_the_translations_of_a_kept_sense_are_one_meaning(engine):
    sentences = [bank("river", it) for it in ("तट", "किनारा", "किनारा", "तीर", "नदी")] + banks()[6:]
    corpus = Corpus(engine, sentences)
    assert corpus.rules() == []
    senses = {"तट": "shore", "किनारा": "shore", "तीर": "shore", "बैंक": "2"}
    judge = Judge((), [LexiconEntry("bank", word, sense=name) for word, name in senses.items()])
    observer = Observer(corpus.knowledge, {}, judge)
    uses = [use for evidence in corpus.sentences for use in observer.uses(evidence)]

    (pooled,) = advise(uses, {}, (), silent, judge).suggestions
    assert (pooled.rule.name, pooled.fixes, pooled.support) == ("bank_river_kinArA", 4, 5)
    assert pooled.text.startswith('; "bank" is किनारा (shore) as a noun')
    assert check(engine, "bank.clp", pooled.text) == []

    assert advise(uses[2:], {}, (), silent, judge).suggestions == []
    (asked,) = advise(uses[2:], {}, (), silent, judge, apart=True).suggestions
    assert (asked.sense, asked.fixes, asked.support) == ("shore", 2, 2)
