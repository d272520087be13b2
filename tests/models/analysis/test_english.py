import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.analysis.english import EnglishAnalyser, _load, make_doc
from models.text.tokens import ENGLISH

SENTENCES = [
    ENGLISH.words(text)
    for text in [
        "The children sat on the bank of the river.",
        "",
        "Why did the well-known doctor leave?",
        "Stop!",
        "She gave him two books, and he read them in a week.",
    ]
]


def analyse(text):
    return EnglishAnalyser().analyse([ENGLISH.words(text)])[0]


def assert_one_tree(words):
    assert [word.relation for word in words if word.head is None] == ["root"]
    assert [word.relation.lower() for word in words].count("root") == 1
    reached = {None}
    for position in range(len(words)):
        path = set()
        while position not in reached:
            assert position not in path
            path.add(position)
            position = words[position].head
        reached |= path
    assert all(word.lemma and word.pos and word.relation for word in words)


def test_a_plain_sentence():
    words = analyse("The children sat on the bank of the river.")
    assert [(word.lemma, word.pos, word.head, word.relation) for word in words] == [
        ("the", "DET", 1, "det"),
        ("child", "NOUN", 2, "nsubj"),
        ("sit", "VERB", None, "root"),
        ("on", "ADP", 5, "case"),
        ("the", "DET", 5, "det"),
        ("bank", "NOUN", 2, "obl"),
        ("of", "ADP", 8, "case"),
        ("the", "DET", 8, "det"),
        ("river", "NOUN", 5, "nmod"),
        (".", "PUNCT", 2, "punct"),
    ]
    assert words[1].features == "Number=Plur"


@pytest.mark.parametrize(
    ("text", "lemmas"),
    [
        ("She found the leaves.", "she find the leaf ."),
        ("They built better schools.", "they build good school ."),
        ("He’s been ill and won’t come.", "he have be ill and will not come ."),
        ("He's running.", "he be run ."),
        ("We cannot see Indian cities.", "we can see Indian city ."),
        ("I was hoping to meet Gandhi.", "I be hope to meet Gandhi ."),
    ],
)
def test_lemmas(text, lemmas):
    assert [word.lemma for word in analyse(text)] == lemmas.split()


def test_a_hyphenated_word_is_one_modifier():
    word = analyse("She is a well-known writer.")[3]
    assert (word.lemma, word.pos, word.head, word.relation) == ("well-known", "ADJ", 4, "amod")


def test_curly_quotes_are_straight_ones():
    assert analyse("“I don’t know,” Ram’s son said.") == analyse(
        "\"I don't know,\" Ram's son said."
    )


def test_capitalised_and_unknown_words_have_vectors():
    pipeline, lemmatiser = _load()
    vectors = pipeline.vocab.vectors
    doc = make_doc(
        pipeline.vocab, lemmatiser, ["River", "river", "mid-river", "zorbles", "3.14159"]
    )
    rows = vectors.find(keys=doc.to_array(vectors.attr))
    assert min(rows) >= 0
    assert rows[0] == rows[1] == rows[2] != rows[3] != rows[4]


def test_two_sentences_on_a_line_are_one_tree():
    assert_one_tree(analyse("It rained. We stayed at home. Nobody came!"))


def test_a_very_long_sentence():
    [words] = EnglishAnalyser().analyse([SENTENCES[0] * 200])
    assert len(words) == 2000
    assert_one_tree(words)


def test_empty_input():
    assert EnglishAnalyser().analyse([]) == []
    assert EnglishAnalyser().analyse([[], []]) == [(), ()]


@given(st.lists(st.text(min_size=1) | st.sampled_from(SENTENCES[4]), min_size=1, max_size=20))
def test_any_tokens_make_one_tree(forms):
    [words] = EnglishAnalyser().analyse([forms])
    assert len(words) == len(forms)
    assert_one_tree(words)


def test_neither_the_batch_nor_the_thread_matters():
    analyse_batch = EnglishAnalyser().analyse
    alone = [analyse_batch([forms])[0] for forms in SENTENCES]
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(analyse_batch, [SENTENCES * 80] * 3)) == [alone * 80] * 3


def test_new_words_are_not_remembered():
    vocab = _load()[0].vocab
    before = len(list(vocab)), len(vocab.strings)
    analyse("The zorbles quuxed a snarfly blimtang.")
    assert (len(list(vocab)), len(vocab.strings)) == before


def test_spacy_is_not_imported_until_needed():
    code = "import sys, models.analysis.english, rules.facts; print('spacy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
