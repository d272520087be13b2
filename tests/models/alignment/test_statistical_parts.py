from itertools import product

import numpy as np
import pytest

from models.alignment.statistical import kernels
from models.alignment.statistical.kernels import FAR, REACH
from models.alignment.statistical.spelling import sound, stem
from models.text.keys import lookup_key


@pytest.mark.parametrize(
    ("key", "expected"),
    [("houses", "hous"), ("asked", "ask"), ("is", "is"), ("loss", "loss"), ("1234567", "1234567")],
)
def test_stems(key, expected):
    assert stem(key, 5) == expected


@pytest.mark.parametrize(
    ("english", "hindi", "alike"),
    [
        ("Victoria", "विक्टोरिया", True),
        ("station", "स्टेशन", True),
        ("digital", "डिजिटल", True),
        ("Delhi", "दिल्ली", True),
        ("1947", "१९४७", True),
        (".", "।", True),
        ("1947", "1948", False),
        ("government", "सरकार", False),
    ],
)
def test_sounds(english, hindi, alike):
    (code, weight), (other_code, _) = sound(lookup_key(english)), sound(lookup_key(hindi))
    assert (code == other_code and weight > 0) == alike


def test_forward_backward_agrees_with_summing_over_every_alignment():
    rows, columns, width = 4, 7, 8
    random = np.random.default_rng(0)
    cells = np.zeros((rows, width), np.float32)
    cells[:, :columns] = random.random((rows, columns))
    nulls = random.random(rows, np.float32) / 5
    jumps = random.dirichlet(np.ones(FAR + 1), rows).astype(np.float32)

    posteriors, jump_counts, total = np.zeros(cells.shape), np.zeros(jumps.shape), 0
    for path in product([None, *range(columns)], repeat=rows):
        state, probability, shares = -1, 1.0, np.zeros(jumps.shape)
        for row, column in enumerate(path):
            if column is None:
                probability *= nulls[row]
                continue
            shares[row, FAR] = jumps[row, FAR] / columns
            if abs(column - state) <= REACH:
                shares[row, column - state + REACH] = jumps[row, column - state + REACH]
            probability *= shares[row].sum() * cells[row, column]
            shares[row] /= shares[row].sum()
            state = column
        total += probability
        jump_counts += probability * shares
        for row, column in enumerate(path):
            if column is not None:
                posteriors[row, column] += probability

    counted, work = np.zeros_like(jumps), np.empty((3, 500), np.float32)
    kernels._posteriors(
        cells.ravel(), rows, columns, 0, nulls, np.arange(rows), jumps, *work, counted
    )
    assert cells == pytest.approx(posteriors / total, abs=1e-5)
    assert counted == pytest.approx(jump_counts / total, abs=1e-5)
