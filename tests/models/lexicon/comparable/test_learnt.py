import random

import numpy as np
import pytest

from models.lexicon.comparable import learnt, weighing
from models.lexicon.comparable.corpus import Corpus, Token
from models.lexicon.comparable.finding import find_translations
from models.lexicon.comparable.ranking import best_columns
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


def test_rare_words_are_translated_though_only_frequent_ones_join_the_lexicon(monkeypatch):
    monkeypatch.setattr(learnt, "_MOST_GROWING", 7)
    assert best(find(corpus(0), corpus(1))) == HIDDEN | dict(BASE)


@pytest.mark.parametrize(
    ("setting", "matters"),
    [
        ({"window": 2}, True),
        ({"least_likelihood": 1000}, True),
        ({"source_auxiliaries": frozenset(["river"])}, True),
        ({"target_auxiliaries": frozenset(["नदी"])}, True),
        ({"multithreading": True, "loading": 3}, False),
    ],
)
def test_settings_change_the_result_unless_they_say_how_to_run(setting, matters):
    corpora = [corpus(side, [f"{word[side]}/{word[side]}/nc" for word in BASE]) for side in (0, 1)]
    assert (find(*corpora, **setting) != find(*corpora)) == matters


def test_the_base_is_all_that_it_knows_of_translations():
    source = corpus(0, ["dog/dog/nc", "river/river/nc"], ["cat/cat/nc", "book/book/nc"])
    target = corpus(1, ["बिल्ली/बिल्ली/nc", "नदी/नदी/nc"], ["कुत्ता/कुत्ता/nc", "किताब/किताब/nc"])
    found = best(find(source, target))
    assert (found["dog"], found["cat"]) == ("बिल्ली", "कुत्ता")


def test_best_columns_are_those_of_a_stable_sort():
    chance = np.random.default_rng(0)
    for width in 1, 4, 5, 40:
        scores = chance.integers(-5, 5, (20, width)).astype(np.float32)
        assert (best_columns(scores, 5) == np.argsort(-scores, kind="stable")[:, :5]).all()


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
