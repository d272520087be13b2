import random

import numpy as np

from models.lexicon.comparable import weighing
from models.lexicon.comparable.corpus import Corpus, Token
from models.lexicon.comparable.finding import find_translations
from models.lexicon.comparable.settings import Settings
from models.lexicon.comparable.spelling import spelling_scores
from models.progress import silent
from tests.comparable import BASE, HIDDEN, sentences


def corpus(side, *more):
    plain = [[Token(word, word, "nc") for word in words] for words in sentences(side)]
    return Corpus.of("text", plain + [[Token(*token.split("/")) for token in m] for m in more] * 5)


def find(source, target, base=BASE, forms=False, **settings):
    found = find_translations(source, target, base, Settings(**settings), silent, forms=forms)
    return {each.word: each for each in found}


def best(found):
    return {word: each.candidates[0].word for word, each in found.items() if each.candidates}


def test_finds_the_words_that_the_base_lacks_and_says_why():
    found = find(corpus(0), corpus(1))
    assert best(found) == HIDDEN | dict(BASE)
    assert {word for word, each in found.items() if each.reason} == set(HIDDEN)
    assert all(near in found["coracle"].reason for near in ("नदी", "पानी", "मछली"))
    assert all(0 < sum(c.score for c in each.candidates) <= 1 for each in found.values())


def test_a_transliterated_name_becomes_context_for_another_word():
    source = corpus(0, ["Jodhpur/Jodhpur/np", "citadel/citadel/nc"])
    target = corpus(1, ["जोधपुर/जोधपुर/np", "दुर्ग/दुर्ग/nc"])
    found = find(source, target)
    assert (best(found)["Jodhpur"], best(found)["citadel"]) == ("जोधपुर", "दुर्ग")
    assert "spelt alike" in found["Jodhpur"].reason
    assert "spelt alike" not in find(source, target, cognates=False)["Jodhpur"].reason


def test_a_relative_lends_its_translation_across_parts_of_speech_only_if_allowed():
    source = corpus(0, ["protect/protect/vm"], ["protection/protection/nc"])
    target = corpus(1, ["रक्षा/रक्षा/nc"])
    base = [*BASE, ("protect", "रक्षा करना")]
    assert best(find(source, target, base, cross_pos=True))["protect"] == "रक्षा"
    found = best(find(source, target, base))
    assert found["protection"] == "रक्षा"
    assert "protect" not in found


def test_forms_get_forms():
    source = corpus(0, *[["coracles/coracle/nc", "river/river/nc"]] * 8)
    target = corpus(1, *[["डोंगियाँ/डोंगी/nc", "नदी/नदी/nc"]] * 8)
    found = best(find(source, target, forms=True))
    assert (found["coracle"], found["coracles"]) == ("डोंगी", "डोंगियाँ")


def test_spellings_in_either_script():
    sources = ["Ethiopia", "BBC", "station", "river", "cat", "é"]
    targets = ["Etiopia", "बीबीसी", "स्टेशन", "नदी", "car", "इथियोपिया"]
    scores = spelling_scores(sources, targets, Settings(), silent).toarray()
    assert np.argwhere(scores > 0.5).tolist() == [[0, 0], [0, 5], [1, 1], [2, 2]]


def test_the_base_lexicon_overrules_the_prior_weights():
    rows, right = np.arange(200).repeat(2), np.tile([True, False], 200)
    clues, counts = {"spelling": ~right}, np.full(200, 10)
    for teaching in True, False:
        odds = weighing.odds(clues, rows, right, np.full(400, teaching), counts)
        assert (odds[0] > odds[1]) == teaching


def test_any_tiny_corpora_give_valid_chances():
    chance = random.Random(0)
    for _ in range(25):
        corpora = []
        for first in "xy":
            words = chance.choices([first, "ab", "abcd", "abcde", "नदी"], k=chance.randrange(8))
            tokens = [Token(word, word, chance.choice(["nc", "np", "vm", "w"])) for word in words]
            corpora.append(Corpus.of("text", [[Token(first, first, chance.choice("ar"))], tokens]))
        crossing, forms = chance.random() < 0.5, chance.random() < 0.5
        found = find(*corpora, [("x", "y")], forms, frequency=1, cross_pos=crossing)
        assert "x" in found
        assert all(0 < c.score <= 1 for each in found.values() for c in each.candidates)
