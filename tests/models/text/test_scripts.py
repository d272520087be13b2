import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.text.keys import lookup_key
from models.text.scripts import Script, show, typed
from models.text.tokens import HINDI

ROMAN = [Script.WX, Script.IAST, Script.ITRANS]


@pytest.mark.parametrize(
    ("hindi", "iast", "itrans"),
    [
        ("गंगा के किनारे", "gaṃgā ke kināre", "gaMgA ke kinAre"),
        ("कृष्ण ज्ञान शिक्षा", "kṛṣṇa jñāna śikṣā", "kRRiShNa j~nAna shikShA"),
        ("लड़का पढ़ा", "lar̤akā par̤hā", "la.DakA pa.DhA"),
        ("क़लम ख़ुश ग़म ज़रा फ़ोन", "qalama k͟huśa ġama zarā fona", "qalama Kusha Gama zarA fona"),
        ("डॉक्टर ऑफिस", "ḍôkṭara ôphisa", "DA.ckTara A.cphisa"),
        ("हूँ हैं दुःख", "hūm̐ haiṃ duḥkha", "hU.N haiM duHkha"),
        ("गइ गै गई आई", "ga:i gai gaī āī", "ga_i gai gaI AI"),
        ("बैकअप रोओ", "baikaapa roo", "baika_apa ro_o"),
        ("3.5, 1947 (हाँ)? है।", "3.5, 1947 (hām̐)? hai|", "3.5, 1947 (hA.N)? hai|"),
        ("CPU का www.example.org.", "CPU kā www.example.org.", "CPU kA www.example.org."),
    ],
)
def test_roman_schemes_convert_both_ways(hindi, iast, itrans):
    assert (show(hindi, Script.IAST), show(hindi, Script.ITRANS)) == (iast, itrans)
    assert (typed(iast, Script.IAST), typed(itrans, Script.ITRANS)) == (hindi, hindi)


@pytest.mark.parametrize(
    ("text", "script", "hindi"),
    [
        ("Gaṅgā", Script.IAST, "गङ्गा"),
        ("ra\u0304ma gayā.", Script.IAST, "राम गया."),
        ("@Linux meṃ", Script.IAST, "Linux में"),
        ("Windows meṃ", Script.IAST, "Windows में"),
        ("raama kii GYaana", Script.ITRANS, "राम की ज्ञान"),
        ("@Linux meM", Script.ITRANS, "Linux में"),
        ("@Linux meM", Script.WX, "Linux में"),
        ("rAma", Script.DEVANAGARI, "rAma"),
    ],
)
def test_typing(text, script, hindi):
    assert typed(text, script) == hindi


def test_showing_latin_words_and_digits():
    assert [show("Linux में १२", script) for script in Script] == [
        "Linux में १२",
        "@Linux meM 12",
        "Linux meṃ 12",
        "Linux meM 12",
    ]


def test_a_misplaced_nukta_is_shown_where_it_belongs():
    assert show("टुकडे़ स़िर्फ", Script.ITRANS) == "Tuka.De sirpha"


@pytest.mark.parametrize("script", Script)
def test_typed_devanagari_passes_through(script):
    assert typed("लड़का १२ बजे पुन: आया।", script) == "लड़का १२ बजे पुन: आया।"


@pytest.mark.parametrize("script", [Script.IAST, Script.ITRANS])
@given(text=st.text(st.characters(min_codepoint=0x900, max_codepoint=0x97F)))
def test_no_devanagari_is_left(script, text):
    assert not re.search("[\u0900-\u097f]", show(text, script))


@pytest.mark.parametrize("script", [Script.WX, Script.IAST])
@given(data=st.data())
def test_words_round_trip(hindi_words, script, data):
    word = data.draw(hindi_words)
    assert typed(show(word, script), script) == word


@pytest.mark.parametrize("script", ROMAN)
def test_the_words_of_the_sample_round_trip(sample_pairs, script):
    words = {word for _, hindi in sample_pairs for word in HINDI.words(hindi) if not word.isascii()}
    keys = {word: lookup_key(typed(show(word, script), script)) for word in words}
    assert keys == {word: lookup_key(word) for word in words}
