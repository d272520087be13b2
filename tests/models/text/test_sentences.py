import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.corpus.pair import MAX_CHARACTERS, MAX_TOKENS, Language
from models.text.sentences import sentence_spans, split_sentences

ENGLISH, HINDI = Language.ENGLISH, Language.HINDI


@pytest.mark.parametrize(
    ("language", "marked"),
    [
        (ENGLISH, "Dr. A. P. J. Kalam met Mr. Rao at 5 p.m. on Jan. 5. ¦He paid Rs. 3.50."),
        (ENGLISH, "She lives in the U.S. ¦The U.S. Army knows, e.g. Gen. Smith."),
        (ENGLISH, 'He said, "Go!" ¦They left. ¦"Why?" asked Ram. ¦"Why?" Ram asked.'),
        (ENGLISH, "Wait... what? ¦No. ¦See No. 5 at www.example.com/a.b. ¦It was 1947. ¦300 came."),
        (ENGLISH, "It ended.¦Friends, it is true.[12] ¦So it is."),
        (ENGLISH, "i came home. ¦mr. rao was there. ¦so i slept."),
        (ENGLISH, "Steps: 1. Wash it. ¦2. Dry it. ¦(a) fold it. ¦(b) store it."),
        (
            ENGLISH,
            "Chapter 1\n¦The Start\n\n¦It rained.\n¦1. Buy milk\n¦2. Boil it.\n¦- tea\n¦• salt",
        ),
        (ENGLISH, "no stops here\r\n¦none here either"),
        (ENGLISH, "Ram: Well, you see….¦Sita Devi : No… not now: later."),
        (HINDI, "राम : देखिए ....¦सीता जी : नहीं... अभी नहीं।"),
        (HINDI, 'डॉ. राम ने कहा, "चलो!" ¦वे गए।'),
        (HINDI, "राम आया| ¦सीता गई |¦मोहन सोया. ¦वह उठा.¦फिर सो गया.¦अब उठो।"),
        (HINDI, "वह उठा l ¦वह कक्षा I में था I ¦अब भारत I¦फिर नहीं।"),
        (HINDI, "ए. पी. जे. कलाम बी.ए. पास थे. ¦वह आई. ¦सन् 1947 ई. में 3.5 किलो था।"),
        (HINDI, '"क्यों?" राम ने पूछा। ¦"चलो!" कहकर वह उठा।'),
        (HINDI, "धर्मक्षेत्रे कुरुक्षेत्रे॥1॥ ¦मामकाः पाण्डवाः॥२॥"),
        (HINDI, "अध्याय 1\n¦शुरुआत\n\n¦बारिश हुई।\n¦1. दूध लो\n¦२. उबालो।\n¦(क) पहला। ¦(ख) दूसरा।"),
    ],
)
def test_sentences_end_at_the_marks(language, marked):
    expected = [sentence.strip() for sentence in marked.split("¦")]
    assert split_sentences(marked.replace("¦", ""), language) == expected


@pytest.mark.parametrize("width", [30, 45, 72])
@pytest.mark.parametrize("between", ["\n", "\r\n\r\n"])
@pytest.mark.parametrize(("side", "language"), list(enumerate([ENGLISH, HINDI])))
def test_wrapping_changes_nothing(sample_pairs, width, between, side, language):
    sentences = [pair[side] for pair in sample_pairs]
    paragraphs = [" ".join(sentences[at : at + 6]) for at in range(0, len(sentences), 6)]
    wrapped = between.join(textwrap.fill(paragraph, width) for paragraph in paragraphs)
    assert split_sentences(wrapped, language) == split_sentences(" ".join(sentences), language)


def test_a_wrapped_line_of_names_is_no_heading():
    text = (
        "The Visit\nThe guests were met at the gate by\nPrime Minister Atal Bihari Vajpayee\n"
        "Ji and were shown round the well-\nknown gardens behind the old house.\n"
    )
    assert split_sentences(text, ENGLISH) == [
        "The Visit",
        "The guests were met at the gate by Prime Minister Atal Bihari Vajpayee Ji "
        "and were shown round the well-known gardens behind the old house.",
    ]


@pytest.mark.parametrize("text", ["word " * 5000, "क" * 50_000, "a, " * 5000, "." * 50_000])
def test_a_text_with_no_sentence_ends_is_cut_to_the_limits(text):
    sentences = split_sentences(text, ENGLISH)
    assert "".join(sentences).replace(" ", "") == text.replace(" ", "")
    assert max(map(len, sentences)) <= MAX_CHARACTERS
    assert max(len(ENGLISH.tokenizer().spans(each)) for each in sentences) <= MAX_TOKENS


PIECES = [*'.!?।|॥…"”(),:-•1lI \n\r\t\u2028\u200d', "Dr", "The", "it", "है", "डॉ", " ", "\n\n"]


@given(st.lists(st.sampled_from(PIECES), max_size=60).map("".join), st.sampled_from(Language))
def test_only_white_space_lies_between_sentences(text, language):
    end = 0
    for start, stop in sentence_spans(text, language):
        assert end <= start < stop
        assert not text[end:start].strip()
        assert text[start:stop] == text[start:stop].strip()
        end = stop
    assert not text[end:].strip()
