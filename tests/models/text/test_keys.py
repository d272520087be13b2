import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.text.keys import lookup_key


@pytest.mark.parametrize(
    ("spellings", "key"),
    [
        ("Bank BANK bank", "bank"),
        ("ल\u095cका लड\u093cका लडका", "लडका"),
        ("हूँ हूं हूॅं", "हूं"),
        ("संबंध सम्बन्ध सम्बंध", "संबंध"),
        ("पंडित पण्डित पन्डित", "पंडित"),
        ("गंगा गङ्गा", "गंगा"),
        ("क्\u200dया क्\u200cया क्या", "क्या"),
        ("गये गए", "गए"),
        ("गयीं गईं", "गईं"),
        ("मातायें माताएँ", "माताएं"),
        ("डॉक्टर डाक्टर", "डाक्टर"),
        ("ऑस्ट्रेलिया आस्ट्रेलिया", "आस्ट्रेलिया"),
        ("महत्त्व महत्व", "महत्व"),
        ("श्रृंखला शृंखला", "शृंखला"),
        ("अाप आप", "आप"),
        ("पुन: पुनः", "पुनः"),
        ("१२३ 123", "123"),
        ("। | ॥ .", "."),
        ("n’t n't", "n't"),
    ],
)
def test_spellings_of_a_word_share_a_key(spellings, key):
    assert {lookup_key(form) for form in spellings.split()} == {key}


@pytest.mark.parametrize(
    "words",
    [
        "है हैं",
        "कि की",
        "दिन दीन",
        "में मैं",
        "ये ए",
        "अन्य अंय",
        "सम्मान समान",
        "अन्न अंन",
        "हॉल हाल",
        "कॉफ़ी काफ़ी",
        "जॉन जान",
        "3.5 35",
    ],
)
def test_different_words_keep_different_keys(words):
    first, second = words.split()
    assert lookup_key(first) != lookup_key(second)


@given(data=st.data())
def test_a_key_is_its_own_key(hindi_words, data):
    key = lookup_key(data.draw(hindi_words))
    assert lookup_key(key) == key
