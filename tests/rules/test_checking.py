import subprocess
import sys

import pytest

from rules.checking import check, check_paths
from tests.rules.writing import rule

STOCK_STYLE = """;He sat on the bank of the river.
(defrule bank0
(declare (salience 5000))
(id-root ?id bank)
?mng <-(meaning_to_be_decided ?id)
(or(viSeRya-of_saMbanXI  ?id ?id1)(kriyA-due_to_saMbanXI ?id1 ?id)) ;either
(id-root ?id1 ?word&:(and (not (numberp ?word))(gdbm_lookup_p "place.gdbm" ?word)))
(not(id-word =(+ ?id 1) up|~down))
(conjunction-components ? $? ?id $?)
(pada_info (group_head_id ?id)(group_cat PP))
=>
(retract ?mng)
(loop-for-count (?i 1 2) do (if (> ?i 1) then (break)))
(switch ?id (case 1 then (funcall + 1 2)) (default (sort > 2 1)))
(assert (affecting_id-affected_ids-wsd_group_root_mng ?id (+ ?id 1) naxI_kA{s}/@bank_तट))
(assert (kriyA_id-object_viBakwi ?id ko))
(if ?*debug_flag* then
(printout wsd_fp "(dir_name " ?*wsd_dir* ?*prov_dir* " bank.clp bank0 " ?id ")" crlf))
)
"""


def found(engine, text, name="bank.clp"):
    return [(it.line, it.severity, text[it.start : it.end]) for it in check(engine, name, text)]


def test_a_rule_in_the_stock_style_has_no_problems(engine):
    assert check(engine, "bank.clp", STOCK_STYLE) == []


@pytest.mark.parametrize(
    ("text", "line", "underlined"),
    [
        (rule("a", then='(system "ls")'), 8, "system"),
        (rule("a", then="(exit)"), 8, "exit"),
        (rule("a", then='(eval "(+ 1 2)")'), 8, "eval"),
        (rule("a", then='(funcall "open" f f w)'), 8, '"open"'),
        (rule("a", then="(funcall funcall remove f)"), 8, "remove"),
        (rule("a", then="(funcall (sym-cat sys tem) ls)"), 8, "(sym-cat sys tem)"),
        (rule("a", then="(sort system a b)"), 8, "system"),
        (rule("a", then="(python-function wx_utf8 a)"), 8, "python-function"),
        (rule("a", then="(assert (x (load f)))"), 8, "load"),
        (rule("a", then="(assert (pada_info (group_cat (load f))))"), 8, "load"),
        (rule("a", then="(modify ?mng (group_cat (load f)))"), 8, "load"),
        (rule("a", when="(not (test (batch f)))"), 5, "batch"),
        (rule("a", when="(id-word ?id =(readline))"), 5, "readline"),
        (rule("a", when="(pada_info (group_cat ?c&:(save f)))"), 5, "save"),
        (rule("a", salience="(exit)"), 2, "exit"),
        ("\n(defglobal ?*a* = (+ 1 (exit)))", 2, "exit"),
        ("(deffunction f (?a)\n (chdir ?a))", 2, "chdir"),
        ("(deftemplate t\n (slot s (default-dynamic (exit))))", 2, "exit"),
        ("(deffacts f\n (a (exit)))", 2, "exit"),
        ("(defmethod f () 1)", 1, "defmethod"),
        ("(deffunction system (?a) 1)", 1, "system"),
        (rule("a", then="(assert (x ?unbound))"), 8, "?unbound"),
        (rule("a", when="(test (eq ?unbound 1))"), 5, "?unbound"),
        (rule("a", when="; (a) b\n(test (> ?id a))"), 6, "(> ?id a)"),
        (rule("a", when="(test (gdbm_lookup_p ?id))"), 5, "(gdbm_lookup_p ?id)"),
        (rule("a", when="(pada_info (colour red))"), 5, "colour"),
        (rule("a", when="(id-word ?1 a)"), 5, "?1"),
        (rule("a", salience=20000), 2, "(salience 20000)"),
        (rule("a").replace("=>", ""), 1, "a"),
    ],
    ids=range(29),
)
def test_errors_are_placed(engine, text, line, underlined):
    ((at, severity, marked),) = found(engine, text)
    assert (at, severity) == (line, "error")
    assert marked in underlined


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (rule("a", when="(id-cat_course ?id noun)"), 5, "Did you mean id-cat_coarse?"),
        (rule("a", when="(kriya-in_sambanxi ?v ?id)"), 5, "Did you mean kriyA-in_saMbanXI?"),
        (rule("a", then="(assert (id-wsd_rot_mng ?id a))"), 8, "Did you mean id-wsd_root_mng?"),
        (rule("a", when="(id-cat_coarse ?id Noun)"), 5, "Did you mean noun?"),
        (rule("a", when="(id-word ?id)"), 5, "has 1 field; write (id-word id word)"),
        (rule("a", "naxI wata"), 9, "has 3 fields"),
        (rule("a", "VVV"), 9, "VVV is neither WX nor Devanagari"),
        (rule("a", "берег"), 9, "neither WX nor Devanagari"),
        (rule("a").replace("(retract ?mng)", ""), 1, "never retracts meaning_to_be_decided"),
        (rule("a", word="river"), 3, "put this rule in river.clp"),
        (rule("a") + rule("a"), 1, "line 10 is also named a"),
        (rule("a", salience=1) + rule("b", when="(id-word 1 x)"), 10, "so does a (line 1)"),
    ],
    ids=range(12),
)
def test_warnings(engine, text, line, words):
    (problem,) = check(engine, "bank.clp", text)
    assert (problem.line, problem.severity) == (line, "warning")
    assert words in problem.text


@pytest.mark.parametrize(
    ("first", "second", "is_shadowed"),
    [
        ("(kriyA-object ?v ?id)", "(id-root ?w rob) (kriyA-object ?w ?id)", True),
        ("(kriyA-object ? ?id)", "(kriyA-object ?v ?id)", True),
        ("(id-word =(+ ?id 1) up|on)", "(id-word =(+ ?id 1) on)", True),
        ("(not (kriyA-object ?id ?x))", "(not (kriyA-object ?id ?y))", True),
        ("(id-word =(+ ?id 1) on)", "(id-word =(+ ?id 1) up|on)", False),
        ("(id-word =(+ ?id 1) on)", "(id-word =(- ?id 1) on)", False),
        ("(kriyA-object ?v ?id)", "(kriyA-object ?id ?v)", False),
        ("(not (kriyA-object ?id ?x))", "(id-root ?x a) (not (kriyA-object ?id ?x))", False),
        ("(id-cat_coarse ?id noun)", "", False),
    ],
)
def test_shadowing(engine, first, second, is_shadowed):
    text = rule("a", salience=1, when=first) + rule("b", when=second)
    assert found(engine, text) == [(10, "warning", "b")] * is_shadowed


def test_of_equal_saliences_the_later_rule_shadows(engine):
    assert found(engine, rule("a") + rule("b")) == [(1, "warning", "a")]


@pytest.mark.parametrize(
    ("name", "test", "warned"),
    [
        ("go.clp", "id-word ?id went", False),
        ("left.clp", "id-root ?id leave", False),
        ("bank.clp", "id-word ?id banks", False),
        ("was_en_tam.clp", "id-root ?id bank", False),
        ("Bank.clp", "id-root ?id bank", True),
        ("bank.clp", "id-word ?id shores", True),
    ],
)
def test_which_file_loads_for_a_word(engine, name, test, warned):
    assert bool(check(engine, name, rule("a").replace("id-root ?id bank", test))) == warned


def test_files_and_folders(engine, tmp_path):
    (tmp_path / "bank.clp").write_bytes(b"; caf\xe9\n" + rule("a", then="(exit)").encode())
    (tmp_path / "notes.txt").write_text("(")
    first, second = map(str, check_paths(engine, [tmp_path, tmp_path / "gone.clp"]))
    assert first == (
        f"{tmp_path / 'bank.clp'}:9: error: "
        "The rule a calls exit, which is not among the functions allowed in rules."
    )
    assert second.startswith(f"{tmp_path / 'gone.clp'}:1: error: cannot be read")


def test_clips_stays_out_of_the_calling_process():
    code = (
        "import sys, rules.checking as c, rules.explaining, rules.resource;"
        "print(len(c.check(c.Engine(), 'a.clp', '(defrule a => (if))')), 'clips' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("1 False\n", "")
