import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.analysis.hindi.analyser import HindiAnalyser
from models.lexicon.matching import Reference
from models.text.tokens import HINDI


def reference(text):
    forms = HINDI.words(text)
    return Reference(forms, HindiAnalyser().analyse([forms])[0])


@pytest.mark.parametrize(
    ("text", "meaning", "places"),
    [
        ("नदियों के किनारे पर", "किनारा", [(2,)]),
        ("नदियों के किनारे पर", "नदी", [(0,)]),
        ("नदियों में नदी", "नदी", [(2,), (0,)]),
        ("नदी में", "नदियाँ", [(0,)]),
        ("वह घर गई", "जाना", [(2,)]),
        ("वह घर गई", "जा", [(2,)]),
        ("वह घर गई", "गया", [(2,)]),
        ("उसने काम शुरू भी नहीं किया", "शुरू करना", [(2, 5)]),
        ("उसने काम शुरू किया", "शुरू_कर", [(2, 3)]),
        ("शुरू में उसने काम किया", "शुरू करना", []),
        ("राम की किताब", "करना", []),
        ("उसने इनाम पाया", "पानी", []),
        ("उसकी किताब", "उसका", [(0,)]),
        ("उसकी किताब", "वह", []),
        ("यह सम्बन्ध है", "संबंध", [(1,)]),
        ("यह कंप्युटर है", "कम्प्यूटर", [(1,)]),
        ("एक दिन", "दीन", []),
        ("प्रधान मंत्री आए", "प्रधानमंत्री", [(0, 1)]),
        ("प्रधानमंत्री आए", "प्रधान मंत्री", [(0,)]),
        ("उनका रहन-सहन", "रहन-सहन", [(1, 3)]),
        ("घर", "", []),
        ("", "घर", []),
    ],
)
def test_find(text, meaning, places):
    assert reference(text).find(meaning) == places


@given(st.lists(st.text("कखनरािीे्ं", min_size=1, max_size=6), min_size=1, max_size=5))
def test_a_reference_holds_its_own_text(forms):
    text = " ".join(forms)
    assert tuple(range(len(forms))) in reference(text).find(text)
