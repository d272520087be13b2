"""The phrase table and the language model, against their definitions and as they are exported."""

from itertools import product
from math import exp, log

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from models.translation.statistical.bitext import Cells
from models.translation.statistical.exporting import arpa
from models.translation.statistical.features import Feature
from models.translation.statistical.language_model import START, estimate
from models.translation.statistical.phrase_table import Side, consistent_spans, extract
from models.translation.statistical.search import advance, automaton
from models.translation.statistical.words import BOUNDARY, RESERVED, Text, Vocabulary

quick = settings(max_examples=40, deadline=None, derandomize=True)
sentences = st.lists(st.sampled_from(["राम", "ने", "|", "<s>", "घर"]), min_size=1, max_size=6)


def cells_of(pairs):
    return Cells(*np.array(sorted(pairs), int).reshape(-1, 2).T)


@quick
@given(st.sets(st.tuples(st.integers(0, 4), st.integers(0, 5)), max_size=6))
def test_the_phrases_are_those_that_agree_with_the_links(links):
    expected = set()
    for e, size, h, length in product(range(5), range(1, 6), range(6), range(1, 7)):
        inside = {(a, b) for a, b in links if e <= a < e + size}
        if e + size > 5 or h + length > 6 or not inside:
            continue
        linked = [b for _, b in inside]
        loose = max(min(linked) - h, h + length - 1 - max(linked))
        if inside == {(a, b) for a, b in links if h <= b < h + length} and loose <= 2:
            expected.add((e + 1, size, h + 2, length))
    # Sentences with no links lie on either side, and no phrase may reach into them.
    english = Text(np.zeros(8, int), np.array([0, 1, 6, 8]))
    hindi = Text(np.zeros(9, int), np.array([0, 2, 8, 9]))
    spans = consistent_spans(english, hindi, cells_of((a + 1, b + 2) for a, b in links))
    assert sorted(zip(*spans, strict=True)) == sorted(expected)


def test_probabilities_follow_the_counts_and_distrust_what_was_seen_once():
    pairs = [(1, 1)] * 30 + [(1, 2)] * 10 + [(2, 3)]
    english, hindi = (Side(Text(it, np.arange(42)), it, it) for it in np.array(pairs).T)
    table = extract(
        english, hindi, cells_of((at, at) for at in range(41)), np.ones(41, bool), lambda: None
    )
    scores = {
        (table.english[e], table.hindi[h]): np.exp(row.astype(float))
        for e, h, row in zip(table.spans.english, table.spans.hindi, table.scores, strict=True)
    }
    for feature in (Feature.HINDI_GIVEN_ENGLISH, Feature.LEXICAL_HINDI):
        assert scores[1, 1][feature] == pytest.approx(0.75, abs=0.04)
        assert scores[1, 2][feature] == pytest.approx(0.25, abs=0.04)
        assert scores[2, 3][feature] < 0.8
    for feature in (Feature.ENGLISH_GIVEN_HINDI, Feature.LEXICAL_ENGLISH):
        assert scores[1, 1][feature] > 0.95


def test_the_table_is_written_as_moses_reads_it(translator):
    lines = list(translator.phrase_table())
    rows = [line.removesuffix("\n").split(" ||| ") for line in lines]
    assert ["ram _subject_", "राम ने"] in [row[:2] for row in rows]
    assert ["city in bought", "नगर में मोल लिया"] in [row[:2] for row in rows]
    sources = [f"{row[0]} |||" for row in rows]
    assert sources == sorted(sources)
    for _, _, scores in rows:
        assert [0 < float(score) <= 1 for score in scores.split()] == [True] * 4


def test_spellings_of_a_word_are_pooled_under_the_commonest():
    vocabulary = Vocabulary().extended([("हूँ", "हूं", "हूं", "।", ".")])
    assert vocabulary.forms[RESERVED:] == ["हूं", "।", "."]
    assert vocabulary.extended([("हूँ", "घर")]).forms[RESERVED:] == ["हूं", "।", ".", "घर"]


def read_arpa(lines):
    text = "".join(lines)
    rows = [line.split("\t") for line in text.split("\n") if "\t" in line]
    grams = {tuple(row[1].split()): [*map(float, row[::2]), 0.0] for row in rows}
    for order in {len(gram) for gram in grams}:
        assert f"ngram {order}={sum(len(gram) == order for gram in grams)}\n" in text

    def score(gram):
        if gram in grams:
            return grams[gram][0]
        return grams.get(gram[:-1], [0, 0])[1] + score(gram[1:])

    return score


@quick
@given(st.lists(sentences, min_size=1, max_size=8), sentences)
def test_the_language_model_sums_to_one_and_its_arpa_file_says_the_same(corpus, sentence):
    vocabulary = Vocabulary().extended(corpus)
    size = len(vocabulary.forms)
    model = estimate(vocabulary.text(corpus), size, 4)
    score, machine = read_arpa(arpa(model, vocabulary.forms[RESERVED:])), automaton(model)
    escapes = {"|": "&#124;", "<s>": "&lt;s&gt;"}
    forms = ["</s>", "<unk>", *(escapes.get(it, it) for it in vocabulary.forms[RESERVED:])]
    state, history = START, ("<s>",)
    for word in (*map(vocabulary.number, sentence), BOUNDARY):
        assert sum(exp(advance(machine, state, it)[0]) for it in range(size)) == pytest.approx(
            1, abs=1e-5
        )
        ours, state = advance(machine, state, word)
        history += (forms[word],)
        assert score(history) == pytest.approx(ours / log(10), abs=1e-5)
