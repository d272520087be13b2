import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.analysis.hindi.analyser import HindiAnalyser
from models.analysis.hindi.groups import GroupKind, WordGroup, word_groups


def groups_of(forms):
    return word_groups(forms, HindiAnalyser().analyse([forms])[0])


@pytest.mark.parametrize(
    "bracketed",
    [
        "राम ने | बच्चों के लिए | किताब | खरीदी | ।",
        "वह | नदी की ओर | जा रहा था",
        "हम | इस | योजना के बारे में | बात कर रहे हैं",
        "उसने | काम | शुरू नहीं किया",
        "पढ़ने के लिए | समय | चाहिए",
        "उसके साथ | एक | लड़का | भी | था",
        "यह | काम | पूरा हो गया है",
    ],
)
def test_groups(bracketed):
    forms = bracketed.replace("| ", "").split()
    found = [" ".join(forms[at] for at in group.positions) for group in groups_of(forms)]
    assert " | ".join(found) == bracketed


def test_heads_and_kinds():
    assert groups_of(["सरकार", "ने", "मदद", "की", "है", "।"]) == [
        WordGroup((0, 1), 0, GroupKind.NOUN),
        WordGroup((2, 3, 4), 2, GroupKind.VERB),
        WordGroup((5,), 5, GroupKind.OTHER),
    ]


@given(st.lists(st.sampled_from(["के", "लिए", "नहीं", "शुरू", "कर", "रहा", "है", "घर", ",", "भी"])))
def test_every_token_is_in_one_group(forms):
    assert [at for group in groups_of(forms) for at in group.positions] == list(range(len(forms)))
