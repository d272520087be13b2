from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from models.translation.neural.subwords import (
    EDGE,
    LONGEST_SENTENCE,
    UNKNOWN,
    Subwords,
    learn_subwords,
)


def test_the_commonest_neighbours_merge_first_and_those_seen_once_never():
    learnt = learn_subwords({"घर": 5, "घरों": 2, "पर": 1}, 100)
    assert learnt[5:] == [" घर", " घरो", " घरों"]
    ids, owners = Subwords(learnt).encode(["घरों", "पर"])
    assert owners == [0, 1, 1]
    assert ids[-1] == EDGE


@given(st.lists(st.text("कखाि्a1.", min_size=1, max_size=8), min_size=1, max_size=25))
def test_tokens_come_back_as_they_were(tokens):
    subwords = Subwords(learn_subwords(Counter(tokens), 45))
    ids, owners = subwords.encode(tokens)
    assert len(subwords) <= 45
    assert subwords.decode(ids[:-1]) == (tokens, owners)


def test_what_cannot_be_spelt_is_unknown_and_keeps_its_place():
    subwords = Subwords(learn_subwords({"aa": 1}, 100))
    assert subwords.encode(["", "😀", "a" * 5_000]) == ([UNKNOWN] * 3 + [EDGE], [0, 1, 2])


def test_a_sentence_of_too_many_subwords_keeps_every_token():
    ids, owners = Subwords(learn_subwords({"ab": 1}, 100)).encode(["a", *["a" + "b" * 30] * 99])
    assert len(ids) == LONGEST_SENTENCE
    assert set(owners) == set(range(100))
