import math
import random
from collections import Counter

import pytest

from models.errors import SangamError
from models.lexicon.comparable.corpus import Corpus, Token
from models.lexicon.comparable.finding import find_translations
from models.lexicon.comparable.settings import Settings
from models.progress import silent


def corpus(*lines):
    """Of `form/lemma/tag` or `word/tag` tokens; a bare word is a common noun."""

    def token(text):
        *words, tag = text.split("/") if "/" in text else (text, "Nc")
        return Token(words[0], words[-1], tag)

    return Corpus.of("text", ([token(text) for text in line.split()] for line in lines))


def find(source, target, base=(("x", "y"),), forms=False, **settings):
    settings = Settings(**{"frequency": 1, "least_likelihood": 0} | settings)
    found = find_translations(source, target, base, settings, silent, is_classic=True, forms=forms)
    return {
        f"{each.word}^{each.tag}": {f"{c.word}^{c.tag}": c.score for c in each.candidates}
        for each in found
    }


def vectors_by_the_book(lines, base, window, least):
    sentences = [line.split() for line in lines]
    counts, together = Counter(word for words in sentences for word in words), Counter()
    for words in sentences:
        for i, word in enumerate(words):
            together.update((word, near) for j, near in enumerate(words) if 0 < abs(i - j) < window)

    def likelihood(word, near):
        k11 = together[word, near]
        k12, k21 = max(counts[word] - k11, 0), max(counts[near] - k11, 0)
        k22 = counts.total() - counts[word] - counts[near]
        n, c1, c2, r1, r2 = k11 + k12 + k21 + k22, k11 + k12, k21 + k22, k11 + k21, k12 + k22
        terms = (k11, c1, r1), (k12, c1, r2), (k21, c2, r1), (k22, c2, r2)
        value = sum(k * math.log(k * n / (c * r)) for k, c, r in terms if k)
        return value if k11 and value > least else 0

    return {word: [likelihood(word, near) for near in base] for word in counts}


@pytest.mark.parametrize(
    ("window", "least", "running"),
    [(5, 3, {}), (2, 0.5, {"loading": 3}), (8, 1, {"loading": 2, "multithreading": True})],
)
def test_scores_are_dice_min_of_log_likelihoods(window, least, running):
    chance = random.Random(window)
    texts = [
        [" ".join(f"{side}{chance.randrange(25)}" for _ in range(9)) for _ in range(60)]
        for side in "st"
    ]
    base = [*((f"s{at}", f"t{at}") for at in range(12)), ("s0", "t20"), ("s21", "t1")]
    source, target = (
        vectors_by_the_book(lines, words, window, least)
        for lines, words in zip(texts, zip(*base, strict=True), strict=True)
    )
    corpora = (corpus(*lines) for lines in texts)
    found = find(*corpora, base, window=window, least_likelihood=least, **running)
    assert any(len(candidates) == 10 for candidates in found.values())
    for word, vector in source.items():
        dice = {
            f"{other}^nc": 2 * shared / (sum(vector) + sum(theirs))
            for other, theirs in target.items()
            if (shared := sum(map(min, vector, theirs, strict=True)))
        }
        candidates = found[f"{word}^nc"]
        best = sorted(dice.values(), reverse=True)[:10]
        assert list(candidates.values()) == pytest.approx(best, rel=1e-4)
        assert candidates == pytest.approx({each: dice[each] for each in candidates}, rel=1e-4)


FILLER = "./W " * 30


def test_only_open_classes_of_enough_frequency_and_no_auxiliaries():
    source = corpus("x is/be/Vm the/Dd runs/run/Vmip3s x ran/run/Vmis rare 12 12", FILLER)
    target = corpus("y fuge/Vm y fuge/Vm poate/Vm poate/Vm", FILLER)
    found = find(source, target, frequency=2)
    assert list(found) == ["x^nc", "run^vm"]
    assert list(found["run^vm"]) == ["fuge^vm"]
    assert "be^vm" in find(source, target, source_auxiliaries=frozenset(["ran"]))
    assert "poate^vm" in find(source, target, target_auxiliaries=frozenset())["run^vm"]


def test_parts_of_speech_pair_by_their_place_in_the_lists_unless_crossing():
    source, target = corpus("x/NN go/VB", FILLER), corpus("y/N mers/N merge/V", FILLER)
    labels = {"source_labels": ("nn", "vb"), "target_labels": ("n", "v")}
    assert set(find(source, target, **labels)["go^vb"]) == {"merge^v"}
    assert set(find(source, target, cross_pos=True, **labels)["go^vb"]) == {"merge^v", "mers^n"}
    with pytest.raises(SangamError, match="sPOSlist"):
        find(source, target)


def test_proper_nouns_alone_get_a_cognate_score():
    source = corpus("x", "Ethiopia/Np", "religion")
    target = corpus("y", "Etiopia/Np", "Roma/Np", "religion")
    found = find(source, target)
    assert found["Ethiopia^np"] == {"Etiopia^np": 7 / 8}
    assert found["religion^nc"] == {}
    assert find(source, target, cognates=False)["Ethiopia^np"] == {}


def test_forms_come_once_each_whatever_their_tags():
    source = corpus("x walks/walk/Nc walks/walk/Vm walks/walk/Vm walk/Nc", FILLER)
    assert set(find(source, corpus("y z"), forms=True)) == {"x^nc", "walks^vm", "walk^nc"}


def test_a_base_lexicon_that_fits_nothing_is_named_as_the_cause():
    with pytest.raises(SangamError, match="No entry of the base lexicon"):
        find(corpus("x a"), corpus("y b"), [("y", "x")])
