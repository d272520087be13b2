import re

import pytest

from models.lexicon.bundled import headword, meanings, senses


@pytest.mark.parametrize(
    ("english", "pos", "hindi"),
    [
        ("bank", "NOUN", "बैंक"),
        ("Government", "NOUN", "सरकार"),
        ("play", "VERB", "खेलना"),
        ("play", "NOUN", "खेल"),
        ("start", "VERB", "शुरू करना"),
        ("his", "PRON", "उसका"),
        ("according_to", "ADP", "के अनुसार"),
        ("mother-tongue", "NOUN", "मातृभाषा"),
    ],
)
def test_default_meanings(english, pos, hindi):
    assert next(entry.hindi for entry in meanings(english) if entry.pos == pos) == hindi


@pytest.mark.parametrize("english", ["the", "", "qwzx"])
def test_words_without_a_meaning(english):
    assert meanings(english) == []


def test_the_table_is_clean_and_every_headword_can_be_reached():
    assert len(senses()) > 20_000
    assert [key for key in senses() if headword(key) != key] == []
    everything = " ".join(sense.hindi for each in senses().values() for sense in each)
    assert re.findall("[^ँ-ॣ -]", everything) == []
