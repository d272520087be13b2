import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.analysis.hindi.analyser import HindiAnalyser
from models.analysis.hindi.morphology import LEXEMES, Lexeme
from models.packed import unpack
from models.text.keys import lookup_key


def analyse(text):
    return HindiAnalyser().analyse([text.split()])[0]


def test_a_sentence_gets_lemmas_and_tags():
    words = analyse("लड़कियों ने भारत में नई किताबें पढ़ी थीं ।")
    assert [f"{word.lemma}/{word.pos}" for word in words] == [
        *("लड़की/NOUN", "ने/ADP", "भारत/PROPN", "में/ADP", "नया/ADJ"),
        *("किताब/NOUN", "पढ़/VERB", "था/AUX", "।/PUNCT"),
    ]


@pytest.mark.parametrize(
    ("text", "position", "lemma", "pos"),
    [
        ("उसने मेरी मदद की ।", 3, "कर", "VERB"),
        ("राम की किताब नई है", 1, "का", "ADP"),
        ("वह घर गया", 2, "जा", "VERB"),
        ("काम किया गया", 2, "जा", "AUX"),
        ("वह घर में रहता है", 3, "रह", "VERB"),
        ("वह पढ़ रहा है", 2, "रह", "AUX"),
        ("उसने घर बना दिया", 2, "बना", "VERB"),
        ("यह घर पत्थर से बना है", 4, "बन", "VERB"),
        ("मुझे पानी दीजिए", 1, "पानी", "NOUN"),
        ("मुझे पानी दीजिए", 2, "दे", "VERB"),
        ("उन्होंने कहा", 0, "वह", "PRON"),
        ("इस देश में", 0, "यह", "DET"),
        ("शिक्षक के रूप में", 2, "रूप", "ADP"),
        ("उसका रूप सुंदर है", 1, "रूप", "NOUN"),
        ("१२३ लोग", 0, "123", "NUM"),
        ("इन फ़्लक्सॉनों में", 1, "फ़्लक्सॉन", "NOUN"),
        ("ज़ेलेनोविच ने कहा", 0, "ज़ेलेनोविच", "PROPN"),
    ],
)
def test_context_chooses_the_reading(text, position, lemma, pos):
    word = analyse(text)[position]
    assert (word.lemma, word.pos) == (lemma, pos)


@pytest.mark.parametrize(
    ("text", "position", "features"),
    [
        ("लड़के ने कहा", 0, "Case=Acc|Gender=Masc|Number=Sing|Person=3"),
        ("लड़के खेलते हैं", 0, "Case=Nom|Gender=Masc|Number=Plur|Person=3"),
        ("नदियों में", 0, "Case=Acc|Gender=Fem|Number=Plur|Person=3"),
        ("तीन घर हैं", 1, "Case=Nom|Gender=Masc|Number=Plur|Person=3"),
        ("मैं जाऊँगी", 1, "Gender=Fem|Mood=Ind|Number=Sing|Person=1|Tense=Fut|VerbForm=Fin"),
        ("मैं लिख रही हूँ", 1, "Gender=Fem|Number=Sing|Person=1"),
        ("हम गए", 1, "Aspect=Perf|Gender=Masc|Number=Plur|Person=1|VerbForm=Part"),
        ("उनकी किताब", 0, "Gender=Fem|Number=Plur|Person=3|Poss=Yes|PronType=Prs"),
    ],
)
def test_features(text, position, features):
    assert analyse(text)[position].features == features


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("वे गये हैं", "वे गए हैं"),
        ("सम्बन्ध अच्छा है", "संबंध अच्छा है"),
        ("मैं ल\u095cका हूँ", "मैं ल\u0921\u093cका हूं"),
        ("इस स्\u200dथान पर", "इस स्थान पर"),
        ("ज़रूरत है", "जरूरत है"),
    ],
)
def test_spelling_variants_get_the_same_analysis(one, other):
    assert analyse(one) == analyse(other)


def test_the_table_was_built_with_the_present_lookup_keys():
    table = unpack(LEXEMES, dict[str, tuple[Lexeme, ...]])
    assert all(lookup_key(lexeme.lemma) == key for key in table for lexeme in table[key])


TOKENS = st.text(min_size=1) | st.text("कीेंाओयनऱ्\u200d$1", min_size=1, max_size=6)


@given(st.lists(st.lists(TOKENS, max_size=8), max_size=3))
def test_any_token_gets_one_word(sentences):
    analyses = HindiAnalyser().analyse(sentences)
    assert list(map(len, analyses)) == list(map(len, sentences))
    assert all(word.lemma and word.pos for words in analyses for word in words)
