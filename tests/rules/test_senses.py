import random

import pytest

from models.errors import SangamError
from rules.folders import RuleFolder, system_rules
from rules.meanings import in_devanagari
from rules.senses import RuleBase
from tests.benchmarks.rule_engine import Reference, as_facts, generate_rules
from tests.rules.writing import rule, sentence


def origins(engine, provisional, system, text):
    (senses,) = RuleBase(provisional, system).choose(engine, [sentence(text)])
    assert senses.problems == []
    return [(str(it.origin), it.origin.provisional) for it in senses.meanings]


def test_load_order_outranks_salience(engine):
    system = {"bank.clp": rule("a", salience=9000), "banks.clp": rule("b")}
    assert origins(engine, {}, system, "Banks:bank") == [("banks.clp:b", False)]
    assert origins(engine, {"bank.clp": rule("a")}, system, "Banks:bank") == [("bank.clp:a", True)]
    original = {"Banks.clp": rule("c", salience=-5000), "bank.clp": rule("a")}
    assert origins(engine, original, system, "Banks:bank") == [("Banks.clp:c", True)]


def test_a_very_low_rule_waits_and_can_be_replaced(engine):
    waiting = {"bank.clp": rule("a", salience=-9000)}
    unmatched = "(id-word 1 river)"
    assert origins(engine, waiting, {"bank.clp": rule("b")}, "bank") == [("bank.clp:b", False)]
    system = {"bank.clp": rule("b", when=unmatched)}
    assert origins(engine, waiting, system, "bank") == [("bank.clp:a", True)]
    assert origins(engine, waiting, {"bank.clp": rule("a", when=unmatched)}, "bank") == []


def test_for_an_adjective_the_system_word_file_precedes_the_provisional_root_file(engine):
    files = {"break.clp": rule("a", word="break")}, {"broken.clp": rule("b", word="break")}
    assert origins(engine, *files, "broken:break:adjective") == [("broken.clp:b", False)]
    assert origins(engine, *files, "broken:break:verb") == [("break.clp:a", True)]


def test_only_the_files_of_the_sentences_words_are_loaded(engine, tmp_path):
    (tmp_path / "rules").mkdir()
    for name in ("outside.clp", "rules/river.clp", "rules/ing_tam.clp"):
        (tmp_path / name).write_text(rule("greedy", word="?"))
    folder = RuleFolder(tmp_path / "rules")
    assert origins(engine, {}, folder, "../outside ing_tam RIVERS") == []


def test_groups_and_postpositions(engine):
    text = """(defrule give_up (id-root ?id give) ?mng <- (meaning_to_be_decided ?id)
        (kriyA-upasarga ?id ?up) => (retract ?mng)
        (assert (affecting_id-affected_ids-wsd_group_root_mng ?id ?up CodZa_xe/wyAga))
        (assert (kriyA_id-object_viBakwi ?id ko)) (assert (id-wsd_word_mng ?id too many)))"""
    facts = sentence("they gave:give up", ("kriyA-upasarga", 2, 3))
    (senses,) = RuleBase({"give.clp": text}, {}).choose(engine, [facts])
    assert [(it.ids, it.kind, it.alternatives) for it in senses.meanings] == [
        ((2, 3), "group root", ("छोड़ दे", "त्याग"))
    ]
    assert [(it.fact, it.id, it.hindi) for it in senses.postpositions] == [
        ("kriyA_id-object_viBakwi", 2, "को")
    ]


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("naxI_wata", ("नदी तट",)),
        ("नदी_तट/kinArA", ("नदी तट", "किनारा")),
        ("@DNA_kA", ("DNA का",)),
        ("ladZakA{s}", ("लड़का",)),
        ("-", ("",)),
        ("/", ("",)),
    ],
)
def test_meanings_as_written(written, expected):
    assert in_devanagari(written) == expected


@pytest.mark.parametrize(
    ("database", "words", "expected"),
    [
        ("animate", "dog teacher she table", [1, 2, 3]),
        ("human", "dog teacher she table", [2, 3]),
        ("time", "morning Monday:Monday river", [1, 2]),
        ("place", "city Delhi:Delhi morning", [1, 2]),
        ("missing", "dog", []),
    ],
)
def test_bundled_semantic_classes(engine, database, words, expected):
    text = rule("a", word=f'?w&:(gdbm_lookup_p "{database}.gdbm" ?w)')
    (senses,) = RuleBase({"x.clp": text}, {}).choose(engine, [sentence(f"{words} x")])
    assert [it.ids[0] for it in senses.meanings] == expected


def test_the_users_lists_come_first(engine, tmp_path):
    folder = tmp_path / "राम का काम"
    folder.mkdir()
    (tmp_path / "animate.txt").write_text("bank\t1\n")
    (folder / "names.txt").write_text("bank\tkinArA\r\n")
    when = """(test (gdbm_lookup_p "animate.gdbm" bank))
        (test (not (gdbm_lookup_p "animate.gdbm" dog)))
        (test (eq (gdbm_lookup "names.gdbm" dog) "FALSE"))"""
    text = rule("a", '(wx_utf8 (gdbm_lookup "names.gdbm" bank))', when=when)
    (folder / "bank.clp").write_bytes(b"; not UTF-8: \xe9\n" + text.encode())
    (senses,) = RuleBase({}, system_rules(folder)).choose(engine, [sentence("bank")])
    assert (senses.problems, senses.meanings[0].written) == ([], "किनारा")


def test_an_unreadable_file_stops_no_other(engine, tmp_path):
    (tmp_path / "river.clp").write_bytes(b"\n\n\0")
    (tmp_path / "bank.clp").write_text(rule("a"))
    (senses,) = RuleBase({}, RuleFolder(tmp_path)).choose(engine, [sentence("river bank")])
    (problem,) = senses.problems
    assert str(problem).startswith(f"{tmp_path / 'river.clp'}:3: error: this is not UTF-8 text")
    assert len(senses.meanings) == 1
    with pytest.raises(SangamError, match="cannot be read as a folder"):
        system_rules(tmp_path / "gone")


ROOTS = ["bank", "give", "dog", "light", "run", "up"]


def random_sentence(rng):
    words = [
        f"{rng.choice([root, root + 's', root.title()])}:{root}:"
        + rng.choice(["noun", "verb", "adjective"])
        for root in rng.choices(ROOTS, k=rng.randint(2, 7))
    ]
    heads = rng.choices(range(1, len(words) + 1), k=len(words))
    names = rng.choices(["kriyA-object", "kriyA-upasarga"], k=len(words))
    relations = zip(names, heads, range(1, len(words) + 1), strict=True)
    return sentence(" ".join(words), *relations)


def assert_same_as_plain_clips(engine, folder, sentences):
    rules = RuleBase(RuleFolder(folder / "provisional"), RuleFolder(folder / "system"))
    results = rules.choose(engine, sentences)
    reference = Reference(folder)
    assert not any(it.problems for it in results)
    assert sum(len(it.meanings) for it in results) > len(sentences)
    assert [as_facts(it) for it in results] == [reference.run(facts) for facts in sentences]


def test_stock_style_rules_give_what_a_fresh_environment_gives(engine, tmp_path):
    rng = random.Random(1)
    sentences = [random_sentence(rng) for _ in range(60)]
    generate_rules(sentences, tmp_path, len(ROOTS), seed=1)
    assert_same_as_plain_clips(engine, tmp_path, sentences)


CONDITIONS = [
    *["", "", "", "(id-cat_coarse ?id noun|verb)", "(id-cat_coarse ?id ~noun)"],
    *["(kriyA-object ?id ?)", "(kriyA-object ?x ?id)", "(kriyA-object ?id ?id)"],
    *["(id-root =(+ ?id 1) up|dog)", "(id-root =(- ?id 1) ?)", "(id-root $? dog)"],
    *["(kriyA-object ?id ?x) (id-root ?x dog|bank)", "(id-word ?id ?w) (id-root ?id ?w)"],
    *["(or (id-root 1 dog) (id-root 2 run))", "(not (kriyA-upasarga ?id ?))", "(test (> ?id 2))"],
    *["(id-word ?id ?w&dogs|runs)", "(not (and (id-root ?u up) (meaning_to_be_decided ?u)))"],
]
# Rules that change what other rules see, which the engine must notice.
MEDDLING = [
    ("", "(assert (seen dog))"),
    ("(seen dog)", ""),
    ("?c <- (id-cat_coarse ?id ?)", "(retract ?c)"),
]


@pytest.mark.parametrize("seed", range(8))
def test_unusual_rules_give_what_a_fresh_environment_gives(engine, tmp_path, seed):
    rng = random.Random(seed)
    parts = [(when, "") for when in CONDITIONS] + MEDDLING * (seed % 2)
    # Rules of one salience that are woken by one fact fire in an order that CLIPS leaves open.
    saliences = rng.sample(range(-9900, 3000), 300)
    for kind in ("provisional", "system"):
        (tmp_path / kind).mkdir()
        for root in ROOTS:
            for name in rng.sample([root, root + "s"], rng.randint(1, 2)):
                text = ""
                for number in range(rng.randint(1, 5)):
                    when, then = rng.choice(parts)
                    text += rule(
                        f"{root}{rng.randrange(6)}",
                        f"@{kind}_@{name}{number}",
                        word=root,
                        salience=saliences.pop(),
                        when=when,
                        then=then,
                    ).replace("(retract ?mng)", "(retract ?mng)" * (rng.random() < 0.9))
                (tmp_path / kind / f"{name}.clp").write_text(text)
    assert_same_as_plain_clips(engine, tmp_path, [random_sentence(rng) for _ in range(25)])
