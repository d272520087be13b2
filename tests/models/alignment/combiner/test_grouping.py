import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.alignment.combiner.grouping import Chances, Groups
from models.alignment.combiner.network import bundled_model


def groups_of(cells, *sentences):
    english, hindi = np.array(list(cells), np.int64).reshape(-1, 2).T
    forms = [each.split() for each in sentences or ["a b c a b c"] * 2]
    return Groups(Chances(english, hindi, np.array(list(cells.values()), np.float32)), *forms)


def proposals_of(cells):
    start = np.zeros(1, np.int64)
    return groups_of(cells).proposals(bundled_model().confidence, start, start)[0]


def test_a_group_takes_in_a_weak_cell_that_completes_it():
    cells = {(0, 0): 0.9, (0, 1): 0.8, (1, 1): 0.7, (1, 0): 0.3, (2, 2): 0.2}
    assert groups_of(cells).members == [([0, 1], [0, 1])]


def test_one_stray_cell_does_not_tie_two_links_together():
    cells = {(0, 0): 0.9, (1, 1): 0.9, (0, 1): 0.6}
    assert groups_of(cells).members == [([0], [0]), ([1], [1])]


@pytest.mark.parametrize(
    ("hindi", "chances", "kept"),
    [
        ("दृष्टिकोण ही सही दृष्टिकोण", {0: 0.6, 3: 0.7}, [3]),
        ("सोचता है और फिर सोचता है", {0: 0.9, 1: 0.6, 4: 0.7, 5: 0.7}, [0, 1]),
        ("धीरे - धीरे", {0: 0.9, 2: 0.8}, [0, 2]),
        ("जब तक वह आए तब तक", {0: 0.9, 1: 0.9, 4: 0.7, 5: 0.7}, [0, 1, 4, 5]),
    ],
)
def test_a_word_said_once_links_to_one_occurrence(hindi, chances, kept):
    cells = {(0, at): chance for at, chance in chances.items()}
    assert groups_of(cells, "word", hindi).members == [([0], kept)]
    mirrored = {cell[::-1]: chance for cell, chance in cells.items()}
    assert groups_of(mirrored, hindi, "word").members == [(kept, [0])]


@pytest.mark.parametrize(
    ("english", "hindi", "kept"),
    [
        ("Introduction", "परिचय ।", [[0]]),
        (",", "नामक", []),
        (".", "।", [[0]]),
        ("5,000", "5 , 000", [[0, 1, 2]]),
        ("Dr", "डॉ .", [[0, 1]]),
        ("%", "प्रतिशत", [[0]]),
    ],
)
def test_punctuation_is_not_linked_to_a_word(english, hindi, kept):
    cells = {(0, at): 0.9 for at in range(len(hindi.split()))}
    assert [tokens for _, tokens in groups_of(cells, english, hindi).members] == kept


def test_a_rival_lowers_the_confidence():
    alone, contested = proposals_of({(0, 0): 0.9, (1, 1): 0.9, (1, 2): 0.35})
    assert alone.score > contested.score + 0.1


def test_tokens_are_numbered_within_their_pair():
    groups = groups_of({(0, 1): 0.9, (4, 5): 0.9})
    found = groups.proposals(bundled_model().confidence, np.array([0, 3, 3]), np.array([0, 2, 4]))
    assert [[(p.english, p.hindi) for p in pair] for pair in found] == [
        [((0,), (1,))],
        [],
        [((1,), (1,))],
    ]


@given(st.dictionaries(st.tuples(st.integers(0, 5), st.integers(0, 5)), st.floats(0, 1)))
def test_groups_are_disjoint_and_their_confidence_is_a_probability(cells):
    found = proposals_of(cells)
    for tokens in ([i for p in found for i in p.english], [j for p in found for j in p.hindi]):
        assert len(tokens) == len(set(tokens))
    assert all(0 <= proposal.score <= 1 for proposal in found)
