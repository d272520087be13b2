from rules.explaining import explain
from rules.senses import RuleBase
from tests.rules.writing import rule, sentence

FACTS = sentence("bank of river near bank", ("viSeRya-of_saMbanXI", 1, 3))


def test_every_rule_gets_a_verdict(engine):
    provisional = (
        rule("lake", salience=9, when="(viSeRya-of_saMbanXI ?id ?n)\n(id-root ?n lake)")
        + rule("river", salience=5, when="(viSeRya-of_saMbanXI ?id ?n) (id-root ?n river)")
        + rule("erring", salience=3, then="(/ 1 0)")
        + rule("refused", then="(exit)")
    )
    system = {"bank.clp": rule("money", "bEMka", salience=9) + rule("last")}
    lake, river, erring, refused, money, last = explain(
        engine, RuleBase({"bank.clp": provisional}, system), FACTS
    )

    assert lake.outcome == "did not match"
    assert (lake.condition.text, lake.condition.line) == ("(id-root ?n lake)", 6)
    assert river.outcome == "fired"
    assert [(it.ids, it.hindi) for it in river.meanings] == [((1,), "किनारा")]
    assert (erring.outcome, "divides by zero" in erring.problem.text) == ("failed", True)
    assert (refused.outcome, "calls exit" in refused.problem.text) == ("failed", True)
    assert (money.outcome, money.lost_to) == ("fired", {1: river.rule})
    assert (last.outcome, last.lost_to) == ("lost", {1: river.rule, 5: money.rule})
    assert (river.rule.provisional, money.rule.provisional) == (True, False)


def test_a_condition_that_holds_only_for_another_word_is_the_one_that_failed(engine):
    files = {
        "bank.clp": rule("a", when="(viSeRya-of_saMbanXI ?n ?id) (id-root ?n lake)"),
        "river.clp": rule("b", word="river"),
    }
    (verdict,) = explain(engine, RuleBase(files, {}), FACTS, only="bank.clp")
    assert verdict.condition.text == "(viSeRya-of_saMbanXI ?n ?id)"


def test_facts_that_rules_make_count(engine):
    text = "(defrule mark (id-root ?id river) => (assert (watery ?id)))"
    text += rule("a", when="(watery ?w) (id-root ?w lake)")
    mark, a = explain(engine, RuleBase({"bank.clp": text}, {}), FACTS)
    assert (mark.outcome, a.condition.text) == ("fired", "(id-root ?w lake)")
