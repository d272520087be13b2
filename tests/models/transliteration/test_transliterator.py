import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.transliteration.letters import spell_out, spelt_out
from models.transliteration.transliterator import Transliterator

TRANSLITERATOR = Transliterator()


@pytest.mark.parametrize(
    ("english", "hindi"),
    [
        ("Michael", "माइकल"),
        ("Wright", "राइट"),
        ("Delhi", "दिल्ली"),
        ("Müller", "म्यूलर"),
        ("station", "स्टेशन"),
        ("Chandrasekhqr", "चंद्रशेखर"),
        ("computers", "कंप्यूटरों"),
        ("computer", "कम्प्यूटर"),
        ("companies", "कंपनियाँ"),
        ("BBC", "बीबीसी"),
        ("BBC", "बी.बी.सी."),
        ("U.S.", "यूएस"),
        ("NGOs", "एनजीओ"),
        ("NATO", "नाटो"),
        ("BCCI", "बीसीसीआई"),
        ("SHRI", "श्री"),
        ("SIM", "सिम"),
        ("NDTV", "एनडी टीवी"),
        ("New York", "न्यूयॉर्क"),
        ("Ramchandra", "राम चन्द्र"),
        ("A. P. J. Abdul Kalam", "एपीजे अब्दुल कलाम"),
        ("Bank of India", "बैंक ऑफ़ इंडिया"),
        ("Boeing 747", "बोइंग ७४७"),
    ],
)
def test_a_spelling_is_accepted(english, hindi):
    assert TRANSLITERATOR.score(english, hindi) > 0.8


@pytest.mark.parametrize(
    ("english", "hindi"),
    [
        ("to", "तो"),
        ("is", "इस"),
        ("me", "में"),
        ("he", "है"),
        ("India", "भारत"),
        ("Mohan", "सोहन"),
        ("Ramesh", "राजेश"),
        ("BBC", "बीसीसी"),
        ("BCCI", "बच्ची"),
        ("PTI", "पति"),
        ("NCC", "नाच"),
        ("Rahul Gandhi", "राजीव गांधी"),
        ("Rahul Gandhi", "गांधी"),
        ("Boeing 747", "बोइंग 737"),
        ("", "राम"),
        ("Ram", "Ram"),
        ("ram" * 20, "राम" * 20),
    ],
)
def test_anything_else_is_refused(english, hindi):
    assert TRANSLITERATOR.score(english, hindi) < 0.5


@pytest.mark.parametrize(
    ("english", "hindi"),
    [
        ("Michael", "माइकल"),
        ("Delhi", "दिल्ली"),
        ("doctor", "डॉक्टर"),
        ("BBC", "बीबीसी"),
        ("U.S.", "यूएस"),
        ("NASA", "नासा"),
        ("Apollo 11", "अपोलो 11"),
    ],
)
def test_the_best_spelling(english, hindi):
    assert TRANSLITERATOR.spellings(english)[0] == hindi


@given(st.text("abcdefghijklmnopqrstuvwxyz", min_size=1, max_size=6))
def test_names_of_letters_read_back(letters):
    assert spelt_out(spell_out(letters)) == letters


@given(st.text("aeiKmrsxé.'- ß1", max_size=12), st.text("कमरसािीं़्. -aॐ", max_size=12))
def test_any_text_has_a_probability_and_distinct_spellings(english, hindi):
    assert 0 <= TRANSLITERATOR.score(english, hindi) <= 1
    spellings = TRANSLITERATOR.spellings(english)
    assert len(set(spellings)) == len(spellings) <= 5
