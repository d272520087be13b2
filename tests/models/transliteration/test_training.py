from itertools import product

import numpy as np
import pytest

from models.transliteration.model import Model, Reading
from models.transliteration.training import calibrate, segment, train

SYLLABLES = {"ki": "कि", "mo": "मो", "ru": "रु", "zo": "ज़ॉ"}
PAIRS = [
    ("".join(word), "".join(map(SYLLABLES.get, word))) for word in product(SYLLABLES, repeat=3)
]


def test_words_are_cut_by_letter_and_keep_what_their_keys_level():
    *_, cut, impossible = segment([*PAIRS, ("zoki", "ज़ॉकि"), ("k", "किमोरु")])
    assert cut == ("zज़", "oॉ", "kक", "iि")
    assert impossible == ()


def test_a_model_spells_and_weighs_a_word_that_it_never_saw():
    model = Model(train(PAIRS))
    spellings = model.spellings("rumokiki", 4)
    assert max(spellings, key=spellings.get) == "रुमोकिकि"
    assert model.odds("rumokiki", "रुमोकिकि", Reading.STRICT) > 0
    assert model.odds("rumokiki", "किकिमोरु", Reading.STRICT) < 0


def test_calibration_finds_the_share_of_true_pairs():
    (weight,) = calibrate(np.ones((4000, 1)), np.arange(4000) < 1000)
    assert weight == pytest.approx(np.log(1 / 3), abs=0.01)
