import pytest

from models.alignment.scoring import Score, score


def test_links_are_counted_over_the_corpus_and_within_their_own_pair():
    result = score(
        [[(0, 0), (1, 1), (1, 1)], [(2, 2)]], [[(0, 0), (2, 2)], [(2, 2), (1, 1), (0, 1)]]
    )
    assert result == Score(correct=2, predicted=3, gold=5)
    assert (result.precision, result.recall, result.error_rate) == (2 / 3, 0.4, 0.5)


@pytest.mark.parametrize(
    ("predicted", "gold", "expected"),
    [([], [], (1, 1, 0)), ([], [(0, 0)], (1, 0, 1)), ([(0, 0)], [], (0, 1, 1))],
)
def test_no_links(predicted, gold, expected):
    result = score([predicted], [gold])
    assert (result.precision, result.recall, result.error_rate) == expected


def test_both_must_cover_the_same_pairs():
    with pytest.raises(ValueError, match="shorter"):
        score([[], []], [[]])
