import numpy as np
import pytest

from models.resources.grid import pack, softmaxes, unpack


def test_a_byte_a_cell_row_by_row():
    packed = pack(np.array([[0, 0.2, 1.0001], [-0.3, 0.5, 0.8]], np.float32))
    assert packed == bytes([0, 51, 255, 0, 128, 204])
    assert unpack(packed, (2, 3))[1].tolist() == pytest.approx([0, 0.5, 0.8], abs=0.002)


def test_each_side_chooses_among_the_other_sides_words():
    to_hindi, to_english = softmaxes(np.array([[1, 1, 0], [0, 0, 0]], np.float32))
    assert to_hindi == pytest.approx(np.array([[1 / 2, 1 / 2, 0], [1 / 3] * 3]), abs=1e-6)
    assert to_english == pytest.approx(np.array([[1, 1, 1 / 2], [0, 0, 1 / 2]]), abs=1e-6)


@pytest.mark.parametrize("shape", [(0, 0), (0, 2), (2, 0)])
def test_an_empty_side(shape):
    assert [each.shape for each in softmaxes(unpack(b"", shape))] == [shape, shape]
