from models.corpus.decisions import RuleFileChange
from models.store.project import Step
from rules.versions import versions

STEPS = [
    Step(action, "Asha", f"time {action}", RuleFileChange(name, text))
    for action, name, text in [
        (1, "bank.clp", "(defrule a (w"),
        (1, "bank.clp", "(defrule a (wata) =>)"),
        (2, "bank.clp", "(defrule a (wata) =>) (defrule b =>)"),
        (3, "run.clp", "(defrule a (xOdZa) =>)"),
        (4, "bank.clp", "(defrule a (kin"),
        (5, "bank.clp", "(defrule a (kinArA) =>)"),
        (6, "bank.clp", None),
    ]
]


def test_a_rule_has_a_version_for_each_step_that_left_it_changed_and_whole():
    assert [(it.text, it.time) for it in versions(STEPS, "bank.clp", "a")] == [
        ("(defrule a (kinArA) =>)", "time 5"),
        ("(defrule a (wata) =>)", "time 1"),
    ]


def test_a_deleted_file_keeps_its_versions():
    assert [it.time[-1] for it in versions(STEPS, "bank.clp", None)] == ["5", "4", "2", "1"]
