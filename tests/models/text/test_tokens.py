import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.text.tokens import ENGLISH, HINDI, WHITE_SPACE, is_punctuation, word_ids

TEXT = st.text() | st.text("ab'sn.t:,-1@ \tपुनदु:ख्।॰१\u200d\u00a0")
TOKENIZERS = pytest.mark.parametrize("tokenizer", [ENGLISH, HINDI, WHITE_SPACE])


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ('"Hello," she said.', '" Hello , " she said .'),
        ("Dr. Rao's U.S. team", "Dr. Rao 's U.S. team"),
        ("I'm sure they can’t", "I 'm sure they ca n’t"),
        ("the students' o'clock", "the students ' o'clock"),
        ("Rs. 3,400.50 (5%) at 9:30.", "Rs. 3,400.50 ( 5 % ) at 9:30 ."),
        ("well-known AT&T 17th naïve", "well-known AT&T 17th naïve"),
        ("wait... no--yes", "wait ... no -- yes"),
        ("a@example.org, http://example.org/a?b=1.", "a@example.org , http://example.org/a?b=1 ."),
    ],
)
def test_english(text, tokens):
    assert ENGLISH.words(text) == tokens.split()


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ('डॉ. राम ने कहा, "चलो!" वे गए।', 'डॉ. राम ने कहा , " चलो ! " वे गए ।'),
        ("किताब है| ठीक है.", "किताब है | ठीक है ."),
        ("धीरे-धीरे", "धीरे - धीरे"),
        ("१२३ ३.५ 17वीं ई॰पू॰", "१२३ ३.५ 17वीं ई॰पू॰"),
        ("क्\u200dया \u200d लड़का", "क्\u200dया लड़का"),
        ("पुन: दु:ख नि:शुल्क मुख्यत: मूलत:", "पुन: दु:ख नि:शुल्क मुख्यत: मूलत:"),
        ("भारत: अदालत: शिकायत:", "भारत : अदालत : शिकायत :"),
        ("CPU(सीपीयू)", "CPU ( सीपीयू )"),
    ],
)
def test_hindi(text, tokens):
    assert HINDI.words(text) == tokens.split()


@TOKENIZERS
@given(text=TEXT)
def test_spans_locate_the_words(tokenizer, text):
    assert [text[start:end] for start, end in tokenizer.spans(text)] == tokenizer.words(text)


@TOKENIZERS
@given(text=TEXT)
def test_no_letter_or_digit_is_lost(tokenizer, text):
    kept = "".join(tokenizer.words(text))
    assert list(filter(str.isalnum, kept)) == list(filter(str.isalnum, text))


@TOKENIZERS
@given(text=TEXT)
def test_a_line_is_tokenized_as_its_chunks_are(tokenizer, text):
    by_chunk = [word for chunk in text.split() for word in tokenizer.words(chunk)]
    assert tokenizer.words(text) == by_chunk


@given(TEXT)
def test_white_space_is_what_split_takes_it_to_be(text):
    assert WHITE_SPACE.words(text) == text.split()


def test_punctuation_has_no_letter_or_digit():
    forms = ["।", "...", "%", "की", "डॉ.", "3.5", "'s"]
    assert list(filter(is_punctuation, forms)) == ["।", "...", "%"]


def test_word_ids_skip_punctuation_and_the_possessive():
    assert word_ids(["It", "'s", "Turing", "'s", ",", "test"]) == [1, 2, 3, None, None, 4]
