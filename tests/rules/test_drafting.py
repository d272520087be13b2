import pytest

from rules.checking import check
from rules.drafting import cut_rule, draft_rule, rule_at, with_rule, with_version, without_rule
from rules.senses import RuleBase

WORDS = ["the", "bank", "of", "R&D", "fell"]
FACTS = [
    *(("id-root", id_, word) for id_, word in enumerate(WORDS, 1)),
    *(("meaning_to_be_decided", id_) for id_ in range(1, 6)),
    ("id-cat_coarse", 2, "noun"),
    ("kriyA-subject", 5, 2),
    ("praSnAwmaka_vAkya",),
]
BANK = ("id-root", 2, "bank")
TWO = "; Rivers.\n(defrule a (x) => )\n\n; Money,\n; mostly.\n(defrule b (y) => )\n"


def test_a_draft_turns_the_sentences_facts_into_conditions():
    conditions = [("kriyA-subject", 5, 2), ("id-cat_coarse", 2, "noun"), ("id-root", 1, "the")]
    assert draft_rule("", FACTS, BANK, conditions, "नदी तट").split("\n  ") == [
        "(defrule bank_1",
        "(declare (salience 5000))",
        "(id-root ?id bank)",
        "?mng <- (meaning_to_be_decided ?id)",
        "(kriyA-subject ?id1 ?id)",
        "(id-cat_coarse ?id noun)",
        "(id-root =(- ?id 1) the)",
        "(id-root ?id1 fell)",
        "=>",
        "(retract ?mng)",
        "(assert (id-wsd_root_mng ?id naxI_wata)))",
    ]


@pytest.mark.parametrize("condition", [fact for fact in FACTS if "R&D" not in fact])
def test_a_draft_is_sound_and_outranks_the_rules_before_it(engine, condition):
    text = with_rule("", draft_rule("", FACTS, BANK, [("id-root", 3, "of")], "बैंक"))
    text = with_rule(text, draft_rule(text, FACTS, BANK, [condition], "किनारा"))
    assert [it for it in check(engine, "bank.clp", text) if it.severity == "error"] == []
    (senses,) = RuleBase({"bank.clp": text}, {}).choose(engine, [FACTS])
    assert [(it.hindi, it.origin.rule) for it in senses.meanings] == [("किनारा", "bank_2")]


@pytest.mark.parametrize(
    ("offset", "name"), [(0, None), (10, "a"), (29, "a"), (50, "b"), (69, "b")]
)
def test_the_rule_at_the_cursor(offset, name):
    assert (rule_at(TWO, offset) or [None])[0] == name


def test_a_rule_is_cut_out_with_its_comments():
    assert cut_rule(TWO, *rule_at(TWO, 55)[1:]) == (
        "; Rivers.\n(defrule a (x) => )\n\n",
        "; Money,\n; mostly.\n(defrule b (y) => )",
    )


def test_one_rule_is_replaced_or_removed_and_the_rest_is_untouched():
    assert with_version(TWO, "a", "(defrule a (z) => )") == TWO.replace("(x)", "(z)")
    assert with_version(TWO, "c", "(defrule c => )") == TWO + "\n(defrule c => )\n"
    assert without_rule(TWO, "b") == TWO.replace("(defrule b (y) => )", "")
