import pytest

from models.gloss.inflecting import Agreement, adjective_form, noun_form, verb_form, verb_stem

PLURAL, OBLIQUE = Agreement(plural=True), Agreement(plural=True, oblique=True)
FEMININE = Agreement(feminine=True, plural=True)


@pytest.mark.parametrize(
    ("inflect", "word", "wanted", "expected"),
    [
        (noun_form, "लड़का", PLURAL, "लड़के"),
        (noun_form, "लड़का", OBLIQUE, "लड़कों"),
        (noun_form, "राजा", PLURAL, "राजा"),
        (noun_form, "राजा", OBLIQUE, "राजाओं"),
        (noun_form, "रुपया", OBLIQUE, "रुपयों"),
        (noun_form, "भाई", OBLIQUE, "भाइयों"),
        (noun_form, "मातृ भाषा", FEMININE, "मातृ भाषाएँ"),
        (noun_form, "DNA", OBLIQUE, "DNA"),
        (adjective_form, "नया", FEMININE, "नई"),
        (adjective_form, "दायाँ", OBLIQUE, "दाएं"),
        (adjective_form, "बढ़िया", FEMININE, "बढ़िया"),
        (adjective_form, "टूटा हुआ", Agreement(), "टूटा हुआ"),
        (verb_form, "पी", "ी", "पी"),
        (verb_form, "खा", "ा", "खाया"),
        (verb_form, "शुरू कर", "ा", "शुरू किया"),
        (verb_form, "दे", "ूंगी", "दूंगी"),
        (verb_form, "हो", "ेगा", "होगा"),
    ],
)
def test_forms(inflect, word, wanted, expected):
    assert inflect(word, wanted) == expected


def test_a_stem_may_end_like_an_infinitive():
    assert list(map(verb_stem, ["बनाना", "बना", "जाना", "खेल"])) == ["बना", "बना", "जा", "खेल"]
