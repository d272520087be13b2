import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from models.alignment.combiner.grouping import Chances, Groups
from models.alignment.combiner.network import bundled_model


def groups_of(cells):
    english, hindi = np.array(list(cells), np.int64).reshape(-1, 2).T
    return Groups(Chances(english, hindi, np.array(list(cells.values()), np.float32)))


def proposals_of(cells):
    start = np.zeros(1, np.int64)
    return groups_of(cells).proposals(bundled_model().confidence, start, start)[0]


def test_a_group_takes_in_a_weak_cell_that_completes_it():
    cells = {(0, 0): 0.9, (0, 1): 0.8, (1, 1): 0.7, (1, 0): 0.3, (2, 2): 0.2}
    assert groups_of(cells).members == [([0, 1], [0, 1])]


def test_one_stray_cell_does_not_tie_two_links_together():
    cells = {(0, 0): 0.9, (1, 1): 0.9, (0, 1): 0.6}
    assert groups_of(cells).members == [([0], [0]), ([1], [1])]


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
