import pytest

from models.resources.identical import Identical
from models.resources.protocol import Evidence, Knowledge
from tests.pairs import pair_of


@pytest.mark.parametrize(
    ("english", "hindi", "cells"),
    [
        ("In 1956.", "१९५६ में।", [(1, 0), (2, 2)]),
        ("100,000 or 3.5", "1,00,000 या 35", [(0, 0)]),
        ("the 8th DFS", "dfs 8वीं", [(1, 1), (2, 0)]),
        ("“a”, b, c", '"क", ख, ग', [(0, 0), (2, 2), (3, 3), (5, 5)]),
        ("Go.", "", []),
    ],
)
def test_tokens_written_alike_are_proposed(english, hindi, cells):
    (output,) = Identical().propose([Evidence(pair_of(english, hindi))], Knowledge())
    assert sorted((each.english[0], each.hindi[0]) for each in output.proposals) == cells
