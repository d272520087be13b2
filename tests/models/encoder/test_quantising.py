import numpy as np

from models.encoder.quantising import quantise_blocks, quantise_rows


def test_blocks_hold_two_levels_to_a_byte_and_may_be_all_zero():
    weights = np.zeros((1, 128), np.float32)
    weights[0, :4] = [4, -2, 0.5, 0]
    levels, scales = quantise_blocks(weights)
    assert levels[0, 0, :2].tolist() == [0xC0, 0x87]
    assert set(levels[0, 1]) == {0x88}
    assert scales.tolist() == [[-0.5, 0]]


def test_rows_use_seven_bits_and_may_be_all_zero():
    levels, scales = quantise_rows(np.array([[-126, 20.4], [0, 0]], np.float32))
    assert levels.tolist() == [[-63, 10], [0, 0]]
    assert scales.tolist() == [2, 0]
