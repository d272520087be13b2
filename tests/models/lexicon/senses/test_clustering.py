import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from models.errors import SangamError
from models.lexicon.senses.clustering import partitions, scatter
from models.lexicon.senses.grouping import grouped
from models.lexicon.senses.layout import places
from models.lexicon.senses.options import Method, Request, word_list
from tests.benchmarks.sense_gold import b_cubed

HARD = Request("bank", method=Method.K_MEANS)


def cosines(*vectors):
    rows = np.array(vectors, float)
    rows /= np.linalg.norm(rows, axis=1, keepdims=True)
    return rows @ rows.T


def test_the_number_of_senses_runs_from_one_to_all():
    assert grouped(cosines((1, 0), (9, 1), (8, 1)), HARD) == [[0, 1, 2]]
    assert grouped(cosines((1, 0), (0, 1), (9, 1)), HARD) == [[0, 2], [1]]
    assert grouped(np.eye(3), HARD) == [[0], [1], [2]]
    assert grouped(np.eye(1), HARD) == [[0]]
    assert len(grouped(np.eye(3), Request("bank", senses=2))) == 2
    assert len(grouped(np.eye(3), Request("bank", senses=9))) == 3


def test_only_soft_clustering_puts_a_word_in_two_senses():
    between = (
        np.array(
            [
                [10, 6, 0, 0, 6],
                [6, 10, 0, 0, 6],
                [0, 0, 10, 6, 5],
                [0, 0, 6, 10, 5],
                [6, 6, 5, 5, 10],
            ]
        )
        / 10
    )
    assert grouped(between, HARD) == [[0, 1, 4], [2, 3]]
    assert grouped(between, Request("bank")) == [[0, 1, 4], [2, 3, 4]]


def test_a_list_comes_apart_though_its_words_are_no_synonyms():
    faint = np.eye(6) * 0.95 + np.kron(np.eye(2), np.full((3, 3), 0.04)) + 0.01
    assert grouped(faint, Request()) == [[0, 1, 2], [3, 4, 5]]


@settings(max_examples=25)
@given(st.lists(st.tuples(*[st.integers(0, 3)] * 3).filter(any), min_size=1, max_size=7))
def test_no_single_move_betters_k_means_and_every_word_has_a_place(vectors):
    alike = cosines(*vectors)
    for count, labels in enumerate(partitions(alike), 1):
        assert len(set(labels)) == count
        for word in np.flatnonzero(np.bincount(labels)[labels] > 1):
            for cluster in range(count):
                other = np.where(np.arange(len(labels)) == word, cluster, labels)
                assert scatter(alike, other) > scatter(alike, labels) - 1e-6
    senses = grouped(alike, Request("bank"))
    assert {at for sense in senses for at in sense} == set(range(len(vectors)))
    assert all(0 <= along <= 1 for point in places(alike, senses) for along in point)


@pytest.mark.parametrize(
    "text",
    [
        "आम\r\nलाल किला\r\n\r\nआम\r\n",
        "\ufeffआम, लाल  किला।",
        "1. आम\n2) लाल_किला",
        '"आम"\t"लाल किला"',
    ],
)
def test_a_list_is_read_as_people_paste_it(text):
    assert word_list(text) == ("आम", "लाल किला")


@pytest.mark.parametrize("text", ["", "आम", " ".join(map(str, range(201))), "आम, " + "क" * 101])
def test_a_list_past_the_limits_is_refused(text):
    with pytest.raises(SangamError):
        word_list(text)


def test_b_cubed():
    gold = [[0, 1], [2]]
    assert b_cubed([[0, 1, 2]], gold) == pytest.approx((5 / 9, 1))
    assert b_cubed([[0], [1], [2]], gold) == pytest.approx((1, 2 / 3))
    assert b_cubed([[0, 1], [1, 2]], [[0, 1], [1, 2]]) == (1, 1)
