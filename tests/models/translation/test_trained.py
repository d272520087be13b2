import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from models.translation.protocol import LONGEST, Phrase, Source, Translation
from models.translation.trained import pieces, rejoined


@given(
    st.lists(st.sampled_from(["word", "word", "word", ",", "."]), max_size=9), st.integers(0, 40)
)
def test_pieces_are_short_enough_and_lose_nothing(tokens, times):
    cut = [piece.english for piece in pieces(Source(tuple(tokens * times)))]
    assert all(0 < len(each) <= LONGEST for each in cut)
    assert [token for each in cut for token in each] == tokens * times


def test_a_paragraph_is_cut_at_a_full_stop_rather_than_a_later_comma():
    english = ("word",) * 59 + (".",) + ("word",) * 30 + (",",) + ("word",) * 30
    assert [len(piece.english) for piece in pieces(Source(english))] == [60, 61]


def test_rejoined_phrases_and_attention_point_into_the_whole_sentence():
    sources = [Source(("a", "b")), Source(("c",))]
    first = Translation(("क",), (Phrase((1,), ("क",)),), np.array([[0, 1]], np.float32))
    second = Translation(("ख",), (Phrase((0,), ("ख",)),), np.array([[1]], np.float32))
    whole = rejoined(sources, [first, second])
    assert whole.hindi == ("क", "ख")
    assert [phrase.english for phrase in whole.phrases] == [(1,), (2,)]
    assert whole.attention.tolist() == [[0, 1, 0], [0, 0, 1]]
    assert rejoined([], []) == Translation(())
