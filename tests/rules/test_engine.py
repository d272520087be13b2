import multiprocessing
import subprocess
import sys
import time

import psutil
import pytest

from rules import worker
from rules.engine import Engine, Task, Turn
from rules.messages import Cause, Job, Load
from rules.senses import RuleBase
from tests.rules.writing import meanings_from_a_new_engine, rule, sentence

BANK = sentence("the bank")
GOOD = rule("good", "bEMka")


def choose(engine, text, sentences=(BANK,)):
    return RuleBase({"bank.clp": text}, {}).choose(engine, sentences)


def test_other_rules_run_on_other_facts(engine):
    text = """(deffunction twice (?n) (* 2 ?n))
        (defrule settle ?f <- (potential ?e ?h) (not (anchor ? ?h))
          => (retract ?f) (assert (anchor ?e ?h) (passing ?e)))
        (defrule tidy ?f <- (passing ?e) => (retract ?f) (assert (why (twice ?e) "only one")))"""
    (file,) = engine.load([("anchors.clp", text)])
    facts = [("anchor", 1, 1), ("potential", 2, 1), ("potential", 3, 4)]
    (run,) = engine.run([Task(facts, [Turn(file)], watch_retractions=True)])
    assert [(it.rule.name, it.asserted, it.retracted) for it in run.fired] == [
        ("settle", [("anchor", 3, 4)], [("potential", 3, 4)]),
        ("tidy", [("why", 6, "only one")], []),
    ]


@pytest.mark.parametrize("word", ["(", ";", '"', "?x", "007", "a b", "(exit)", "नदी", "open", 7])
def test_a_word_is_a_value_and_never_code(engine, word):
    (file,) = engine.load([("copy.clp", "(defrule copy (word ?w) => (assert (copy ?w)))")])
    (run,) = engine.run([Task([("word", word)], [Turn(file)])])
    assert run.fired[0].asserted == [("copy", word)]


def test_facts_can_be_searched_whether_or_not_there_are_any(engine):
    text = rule("a", when="(test (any-factp ((?f kriyA-on_saMbanXI)) TRUE))")
    without, having = choose(engine, text, [BANK, [*BANK, ("kriyA-on_saMbanXI", 1, 2)]])
    assert (without.problems, len(without.meanings), len(having.meanings)) == ([], 0, 1)


def test_nothing_carries_over_to_the_next_sentence(engine):
    text = "(defglobal ?*n* = 0)" + rule("a", "?*n*", then="(bind ?*n* (+ ?*n* 1))")
    assert [it.meanings[0].written for it in choose(engine, text, [BANK] * 2)] == ["1", "1"]


@pytest.mark.parametrize(
    ("bad", "words"),
    [
        (rule("bad", salience=9, then="(/ 1 0)"), "divides by zero"),
        (rule("bad", salience=-9, when="(id-root ? ?w&:(> ?w 1))"), "must be integer or float"),
        (rule("bad", salience=9, then="(exit)"), "calls exit"),
        (rule("bad", salience=9, then="(assert (meaning_to_be_decided ?id))"), "in a loop"),
        (
            "(deffunction f () (+ 1 (f)))" + rule("bad", salience=9, then="(f)"),
            "calls itself",
        ),
    ],
    ids=["action", "condition", "exit", "firing loop", "recursion"],
)
def test_a_bad_rule_is_named_and_the_others_run(engine, bad, words):
    for senses in choose(engine, GOOD + bad, [BANK] * 3):
        (problem,) = senses.problems
        assert (problem.file, problem.line >= 10) == ("bank.clp", True)
        assert "rule bad" in problem.text
        assert words in problem.text
        assert [it.origin.rule for it in senses.meanings] == ["good"]


def test_an_error_is_laid_on_the_rule_whose_condition_failed(engine):
    text = rule("good", then="(assert (note a))") + "(defrule bad (note ?n&:(> ?n 1)) =>)"
    (senses,) = choose(engine, text)
    assert "rule bad" in senses.problems[0].text
    assert len(senses.meanings) == 1


def test_a_rule_that_eats_memory_is_stopped():
    eater = "(bind ?s (create$ 1)) (while TRUE (bind ?s (create$ ?s ?s)))"
    with Engine(timeout=60) as engine:
        (senses,) = choose(engine, GOOD + rule("bad", salience=9, then=eater))
    assert "rule bad was stopped because it needed over 512 MB" in senses.problems[0].text
    assert len(senses.meanings) == 1


def test_an_endless_loop_costs_its_time_once_even_as_the_file_is_edited():
    text = GOOD + rule("bad", salience=9, then="(while TRUE)")
    with Engine(timeout=0.2) as engine:
        choose(engine, text)
        survivor = engine.process_id
        results = choose(engine, "\n" + text, [BANK] * 100)
        assert engine.process_id == survivor
    assert {(it.problems[0].line, it.meanings[0].hindi) for it in results} == {(11, "बैंक")}
    assert "took too long" in results[0].problems[0].text


def test_a_loop_in_a_global_is_stopped():
    with Engine(timeout=0.2) as engine:
        (senses,) = choose(engine, GOOD + "(defglobal ?*a* = (while TRUE))")
    assert ([it.line for it in senses.problems], len(senses.meanings)) == ([10], 1)


def test_the_child_has_no_dangerous_function_even_for_unchecked_text(tmp_path):
    target = (tmp_path / "made").as_posix()
    calls = [
        f'(open "{target}" f "w")',
        f'(funcall (sym-cat sa ve) "{target}")',
        f'(eval "(save \\"{target}\\")")',
        f'(sort save-facts "{target}" local)',
        "(exit)",
    ]
    jobs = [Job([], [Load(0, [], [("a", f"(defrule a => {call})")])], []) for call in calls]
    child = worker.Worker(2)
    results = child.run(jobs, {})
    child.close()
    assert len(results) == len(calls)
    assert all(it.faults[0].cause in (Cause.REFUSED, Cause.ERROR) for it in results)
    assert list(tmp_path.iterdir()) == []


def test_printing_goes_nowhere(capfd):
    with Engine() as engine:
        (senses,) = choose(engine, rule("a", then='(printout t a) (println b) (format wsd_fp "c")'))
    assert (senses.problems, len(senses.meanings), capfd.readouterr()) == ([], 1, ("", ""))


def test_the_child_is_replaced_when_old_or_dead(monkeypatch):
    monkeypatch.setattr(worker, "MAX_JOBS_PER_PROCESS", 3)
    with Engine() as engine:
        choose(engine, GOOD, [BANK] * 3)
        old = engine.process_id
        choose(engine, GOOD)
        assert engine.process_id != old
        assert not psutil.pid_exists(old)
        psutil.Process(engine.process_id).kill()
        (senses,) = choose(engine, GOOD)
    assert (senses.problems, len(senses.meanings)) == ([], 1)


def test_the_child_ends_with_a_parent_killed_during_a_loop():
    code = (
        "from rules.engine import *; e = Engine(60);"
        "(f,) = e.load([('a.clp', '(defrule a => (while TRUE))')]);"
        "print(e.process_id, flush=True); e.run([Task([], [Turn(f)])])"
    )
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE) as parent:
        child = psutil.Process(int(parent.stdout.readline()))
        time.sleep(0.1)
        parent.kill()
    deadline = time.monotonic() + 20
    while _is_alive(child) and time.monotonic() < deadline:
        time.sleep(0.02)
    assert not _is_alive(child)


def _is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_spawned_daemon_can_use_the_engine():
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert pool.apply(meanings_from_a_new_engine) == ["किनारा"]
