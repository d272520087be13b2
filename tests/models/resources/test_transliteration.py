import pytest

from models.corpus.pair import Annotation, Link, Pair, Sentence
from models.formats.anusaaraka_folder import transliteration_facts
from models.progress import silent
from models.resources.protocol import Evidence, Knowledge
from models.resources.transliteration import Transliteration
from models.text.tokens import ENGLISH, HINDI


def pair_of(english, hindi, **annotation):
    sides = Sentence.tokenized(english, ENGLISH), Sentence.tokenized(hindi, HINDI)
    return Pair(1, *sides, Annotation(**annotation))


def propose(pair, taught=None):
    resource = Transliteration()
    if taught is not None:
        resource.load(Transliteration().fit(taught, silent))
    return resource.propose([Evidence(pair)], Knowledge())[0].proposals


def found(english, hindi, taught=None):
    pair = pair_of(english, hindi)
    return [
        f"{pair.english.phrase(each.english)}={pair.hindi.phrase(each.hindi) or '?' + each.meaning}"
        for each in propose(pair, taught)
    ]


@pytest.mark.parametrize(
    ("english", "hindi", "expected"),
    [
        ("Michael went to delhi.", "माइकल तो दिल्ली गया।", ["Michael=माइकल", "delhi=दिल्ली"]),
        ("He is to see me.", "वह तो इस में है।", []),
        ("I came.", "मैं आई।", []),
        ("on the computers", "कंप्यूटरों पर", ["computers=कंप्यूटरों"]),
        ("The BBC said so.", "बी.बी.सी. ने कहा।", ["BBC=बी बी सी"]),
        ("RBI lends for wheat.", "रबी के लिए आरबीआई ऋण देता है।", ["RBI=आरबीआई"]),
        ("RBI lends for wheat.", "रबी के लिए बैंक ऋण देता है।", ["RBI=?आरबीआई"]),
        ("in the U.S. today", "आज यूएस में", ["U.S.=यूएस"]),
        ("in New York", "न्यूयॉर्क में", ["New York=न्यूयॉर्क"]),
        ("Ramchandra came.", "राम चंद्र आए।", ["Ramchandra=राम चंद्र"]),
        ("Berners-Lee wrote.", "बर्नर्स-ली ने लिखा।", ["Berners-Lee=बर्नर्स ली"]),
        ("a Delhi-based man", "दिल्ली का आदमी", ["Delhi-based=दिल्ली"]),
        ("Bank of India", "बैंक ऑफ़ इंडिया", ["Bank=बैंक", "of=ऑफ़", "India=इंडिया"]),
        ("books of K. Singh", "के. सिंह के ग्रंथ", ["K=के", "Singh=सिंह"]),
        ("Yesterday Mr. Wright left.", "कल वे चले गए।", ["Wright=?राइट"]),
        ("", "", []),
    ],
)
def test_proposals(english, hindi, expected):
    assert found(english, hindi) == expected


def test_a_repeated_name_keeps_its_order_or_offers_alternatives():
    def links(english, hindi):
        return [(each.english, each.hindi) for each in propose(pair_of(english, hindi))]

    assert links("Mohan saw Mohan", "मोहन ने मोहन को देखा") == [((0,), (0,)), ((2,), (2,))]
    assert links("Mohan saw him", "मोहन ने मोहन को देखा") == [((0,), (0,)), ((0,), (2,))]


def test_a_confirmed_spelling_is_found_and_generated_but_a_translation_is_not():
    links = (Link((0,), (0,)), Link((1,), (1,)))
    taught = [pair_of("Cholmondeley river", "चमली नदी", links=links)]
    assert "Cholmondeley=चमली" not in found("a Cholmondeley river", "एक चमली नदी")
    assert found("a Cholmondeley river", "एक चमली नदी", taught) == ["Cholmondeley=चमली"]
    assert found("to Cholmondeley", "वहाँ", taught) == ["Cholmondeley=?चमली"]


def test_a_rejected_pair_is_remembered():
    taught = [pair_of("a bus", "बस इतना", rejected=frozenset({(1, 0)}))]
    assert found("the bus", "बस") == ["bus=बस"]
    assert found("the bus", "बस", taught) == []


@pytest.mark.parametrize(
    "taught",
    [
        pair_of("a bus", "बस एक बस", rejected=frozenset({(1, 0)})),
        pair_of("a bus", "बस इतना", rejected=frozenset({(1, 0)}), bad_pair=True),
    ],
)
def test_a_rejected_place_or_a_bad_pair_teaches_nothing(taught):
    assert found("the bus", "बस", [taught]) == ["bus=बस"]


def test_facts_are_in_wx_and_only_for_the_reference():
    pair = pair_of("Michael left Delhi for New York.", "वह दिल्ली से न्यूयॉर्क गया।")
    assert transliteration_facts(pair, propose(pair)) == (
        "(E_word-H_word\tDelhi\txillI)\n(E_word-H_word\tNew_York\tnyUyoYrka)\n"
    )
