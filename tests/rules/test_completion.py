import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.completion import AtHand, complete, explain_at
from rules.vocabulary import FACT_TYPES

AT_HAND = AtHand(
    [
        ("id-word", 1, "banks"),
        ("id-root", 1, "bank"),
        ("id-word", 3, "rivers"),
        ("id-root", 3, "river"),
        ("viSeRya-along_saMbanXI", 1, 3),
    ],
    ["नदी तट"],
)


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("(de", ("defrule", "")),
        ("(defrule a (id-r", ("id-root", "id root")),
        ("(defrule a (vis", ("viSeRya-along_saMbanXI", "banks → rivers")),
        ("(defrule a (not (upasarga", ("kriyA-upasarga", "verb particle")),
        ("(defrule a (id-root ?id r", ("river", "in this sentence")),
        ("(defrule a (id-word =(+ ?id 1) up|r", ("rivers", "in this sentence")),
        ("(defrule a (id-cat_coarse ?id pro", ("PropN", "")),
        ("(defrule a (id-root ?water river) (id-word ?w", ("?water", "")),
        ("(defrule a => (re", ("retract", "")),
        ("(defrule a => (assert (id-", ("id-wsd_root_mng", "id meaning")),
        ("(defrule a => (assert (id-wsd_root_mng ?id ", ("naxI_wata", "नदी तट")),
        ("(defrule broken (x\n(defrule a (declare (s", ("salience", "the higher fires first")),
    ],
)
def test_the_likeliest_completion_comes_first(text, first):
    assert complete(text, len(text), AT_HAND).offers[0] == first


@pytest.mark.parametrize("text", ["", "(defrule ba", "(defrule a ; (id-", '(defrule a "(id-'])
def test_nothing_is_offered_for_a_name_a_comment_or_a_string(text):
    assert complete(text, len(text), AT_HAND).offers == []


@pytest.mark.parametrize(
    ("text", "explanation"),
    [
        ("(assert (id-wsd_root_mng ?id kinArA/wata))", "kinArA/wata is किनारा / तट"),
        ("(assert (id-wsd_word_mng ?id -", "- is no Hindi word"),
        ("(defrule a (kriyA-object ?", "(kriyA-object verb object)  The verb's only object."),
        ("; (id-wsd_root_mng ?id wata)", ""),
    ],
)
def test_what_is_at_the_cursor_is_explained(text, explanation):
    assert explain_at(text, len(text), FACT_TYPES) == explanation


@given(st.lists(st.sampled_from([*'()" \n;|&~=', "(defrule", "id-root", "?i", "=>", "assert"])))
def test_a_completion_replaces_what_stands_before_the_cursor(pieces):
    text = "".join(pieces)
    for offset in range(len(text) + 1):
        assert text[:offset].endswith(complete(text, offset, AT_HAND).typed)
        explain_at(text, offset, FACT_TYPES)
