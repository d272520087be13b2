import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.corpus.foreign_words import fit
from models.corpus.pair import Sentence
from models.text.tokens import ENGLISH, WHITE_SPACE, word_ids


@pytest.mark.parametrize(
    ("text", "words", "tokens", "ids"),
    [
        ("A well-known man.", "A well known man", "A|well|-|known|man|.", [1, 2, 3, 4]),
        ("In New York, too", "In New_York too", "In|New York|,|too", [1, 2, 3]),
        ("I cannot go", "I can not go", "I|can|not|go", [1, 2, 3, 4]),
        ("I don't go", "I don't go", "I|don't|go", [1, 2, 3]),
        ("I won't go", "I will not go", "I|wo|n't|go", [1, 2, 3, 4]),
        ("Dr. Ram's cat", "DrABBR-Dot Ram's cat", "Dr.|Ram|'s|cat", [1, 2, 3]),
        ("Ram's cat", "Ram 's cat", "Ram|'s|cat", [1, None, 2]),
        ("Only 5% came", "Only 5 SYMBOL-PERCENT came", "Only|5|%|came", [1, 2, None, 3]),
        ("I gonna win", "I going to win", "I|gonna|win", [1, 2, None, 3]),
    ],
)
def test_words_are_taken_or_else_mapped(text, words, tokens, ids):
    fitted = fit(Sentence.tokenized(text, ENGLISH), words.split())
    assert ("|".join(fitted.sentence.forms), fitted.sentence.text) == (tokens, text)
    assert [fitted.ids.get(id_) for id_ in range(1, len(ids) + 1)] == ids


def test_an_apostrophe_stays_with_its_clitic():
    fitted = fit(Sentence.tokenized("It's late.", WHITE_SPACE), ["It", "'s", "late"])
    assert fitted.sentence.forms == ("It", "'s", "late.")


@given(
    st.text("abs' -.İ", max_size=16),
    st.lists(st.text("abs'-İ", max_size=3), max_size=6),
    st.booleans(),
)
def test_ids_always_name_our_words_in_order(text, words, same_letters):
    words = text.replace("-", " ").replace("'", " '").split() if same_letters else words
    fitted = fit(Sentence.tokenized(text, ENGLISH), words)
    ours = list(fitted.ids.values())
    assert ours == sorted(set(ours))
    assert set(ours) <= set(word_ids(fitted.sentence.forms))
    assert "".join(fitted.sentence.forms).replace(" ", "") == text.replace(" ", "")
