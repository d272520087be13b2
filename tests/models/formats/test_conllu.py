import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.analysis.words import Word
from models.errors import SangamError
from models.formats.conllu import conllu_block, parse_conllu
from models.text.tokens import ENGLISH

FORMS = ["Dogs", "bark", "."]
WORDS = [
    Word("dog", "NOUN", "Number=Plur", 1, "nsubj"),
    Word("bark", "VERB", "", None, "root"),
    Word(".", "PUNCT", "", 1, "punct"),
]
BLOCK = (
    "# sent_id = 7\n"
    "# text = Dogs bark.\n"
    "1\tDogs\tdog\tNOUN\t_\tNumber=Plur\t2\tnsubj\t_\t_\n"
    "2\tbark\tbark\tVERB\t_\t_\t0\troot\t_\tSpaceAfter=No\n"
    "3\t.\t.\tPUNCT\t_\t_\t2\tpunct\t_\t_\n"
    "\n"
)


def parse(text):
    return list(parse_conllu(text.split("\n"), "a.conllu"))


def test_a_sentence():
    assert conllu_block(7, " Dogs\t\u2028bark. ", FORMS, WORDS) == BLOCK
    assert parse(BLOCK * 2) == [(FORMS, WORDS)] * 2


def test_an_empty_line_still_makes_a_tree():
    assert conllu_block(2, " ", [], []) == (
        "# sent_id = 2\n# text = _\n1\t_\t_\tX\t_\t_\t0\troot\t_\t_\n\n"
    )


def test_ranges_and_empty_nodes_are_skipped_and_the_last_blank_line_is_optional():
    extra = "1-2" + "\t_" * 9 + "\n0.1" + "\t_" * 9 + "\n"
    assert parse(extra + BLOCK.rstrip()) == [(FORMS, WORDS)]


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("\tNOUN", " NOUN", "line 3: expected 10 fields separated by tabs, found 9"),
        ("2\tbark", "5\tbark", "line 4: expected word 2"),
        ("2\tpunct", "4\tpunct", "line 5: the head is not a word"),
    ],
)
def test_bad_files(right, wrong, message):
    with pytest.raises(SangamError, match=f"a.conllu, {message}"):
        parse(BLOCK.replace(right, wrong))


@given(st.text())
def test_any_line_comes_back_as_one_tree(text):
    forms = ENGLISH.words(text)
    words = [Word(form, "X", "", 0 if i else None, "dep") for i, form in enumerate(forms)]
    [tree] = parse_conllu(conllu_block(1, text, forms, words).splitlines(), "")
    assert tree.forms == (forms or ["_"])
