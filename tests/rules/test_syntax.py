import clips
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from rules.syntax import MAX_CHARACTERS, Kind, Source, matching_bracket, open_forms, tokens
from tests.rules.writing import rule


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("?x<-(a)", "VARIABLE SYMBOL OPEN SYMBOL CLOSE"),
        ("a<b a?b $a", "SYMBOL SYMBOL SYMBOL SYMBOL"),
        ("? $? $?x ?*g*", "VARIABLE VARIABLE VARIABLE VARIABLE"),
        ("007 -1.e3 .5 1e 1.5x - १२", "NUMBER NUMBER NUMBER SYMBOL SYMBOL SYMBOL SYMBOL"),
        (r'a"b\";(\\"c', "SYMBOL STRING SYMBOL"),
        ('; "(\rनदी|~a', "COMMENT SYMBOL CONNECTIVE CONNECTIVE SYMBOL"),
        ('a\x01 "b\\', "SYMBOL ILLEGAL OPEN_STRING"),
    ],
)
def test_kinds_of_token(text, expected):
    assert " ".join(token.kind.name for token in tokens(text)) == expected


@pytest.fixture(scope="module")
def scan():
    environment = clips.Environment()
    return lambda text: environment.call("explode$", text)


PIECES = [*'()"\\;&|~<-+.=: \t\n\r\f', "1", "e", "a", "?x", "$?x", "$", "क", "\xa0", "\u2028"]


@given(st.lists(st.sampled_from(PIECES), min_size=15, max_size=80).map("".join))
def test_tokens_are_those_of_clips(scan, text):
    text += '\n "'
    if list(tokens(text))[-1].kind is Kind.OPEN_STRING:
        text += '"'
    ours = [token for token in tokens(text) if token.kind is not Kind.COMMENT]
    assume(ours[-1].kind is not Kind.OPEN_STRING)
    for token, value in zip(ours, scan(text), strict=True):
        if token.kind is Kind.NUMBER:
            assert float(token.text) == value
        elif token.kind is Kind.STRING:
            assert type(value) is str
        else:
            assert (token.text, clips.Symbol) == (value, type(value))


@given(st.lists(st.sampled_from([*PIECES, "\n(defrule ", "=>", "(assert", "\0"])).map("".join))
def test_any_text_is_read_and_problems_lie_within_it(text):
    for problem in Source("a.clp", text).problems:
        assert 0 <= problem.start < problem.end <= len(text)


@pytest.mark.parametrize(
    ("broken", "line", "words"),
    [
        (rule("b", when="(id-word 1 a"), 14, "bracket of (id-word is missing"),
        (rule("b", when="(not (id-word 1 a)"), 14, "bracket of (not is missing"),
        (rule("b", then="(assert (a 1)"), 17, "bracket of (assert is missing"),
        (rule("b")[:-2] + "\n", 10, "bracket of the rule b is missing"),
        (rule("b", when="(id-word 1 a))"), 14, "ends the rule b too early"),
        (rule("b", then='(printout t "a crlf)\n(printout t "b")'), 17, "no closing quotation"),
        (rule("b", when="\x00"), 14, "control character"),
        (")\n", 10, "no opening bracket"),
        ("a river bank\n", 10, "outside any rule"),
        ('(system "ls")\n', 10, "not with (system"),
        ("(defrule b " + "(" * 100_000 + "\n", 10, "deeper than 100"),
    ],
    ids=range(11),
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_broken_rule_is_reported_at_its_line_and_hides_no_other(broken, line, words, line_end):
    source = Source("bank.clp", (rule("a") + broken + rule("c")).replace("\n", line_end))
    (problem,) = source.problems
    assert (problem.line, words in problem.text) == (line, True)
    assert [construct.items[1].text for construct in source.constructs] == ["a", "c"]


def test_a_string_may_hold_what_looks_like_a_rule():
    source = Source("bank.clp", rule("a", then='(printout t "\n(defrule b ; (")'))
    assert (len(source.constructs), source.problems) == (1, [])


def test_a_file_past_the_limit_is_refused():
    (problem,) = Source("bank.clp", " " * (MAX_CHARACTERS + 1)).problems
    assert "limit of 1,000,000 characters" in problem.text


def test_brackets_match_across_strings_and_comments():
    text = '(a ")" ;)\n (b)) ('
    assert [matching_bracket(text, at) for at in (0, 14, 11, 4, 16)] == [14, 0, 13, None, None]


def test_the_context_of_the_cursor_starts_afresh_at_each_rule():
    text = "(defrule a (x\n(defrule b (id-root ?id bank) (id-word ?id ri"
    assert [[token.text for token in form] for form in open_forms(text, len(text))] == [
        ["(", "defrule", "b", "("],
        ["(", "id-word", "?id", "ri"],
    ]
