import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from models.translation.neural.batches import WIDTHS, Encoded, pack

LENGTHS = st.integers(1, 30) | st.integers(1, WIDTHS[-1])


@given(st.lists(st.tuples(LENGTHS, LENGTHS), max_size=30))
def test_every_pair_is_packed_once_with_its_links_into_one_of_few_shapes(lengths):
    pairs = [
        Encoded([name] * english, [name] * hindi, [(english - 1, 0)])
        for name, (english, hindi) in enumerate(lengths, 3)
    ]
    found = []
    for batch in pack(pairs, 288, np.random.default_rng(0)):
        assert batch.hindi.shape in {(6, 48), (3, 96), (1, 256)}
        for english, english_pair, hindi, hindi_pair, links in zip(*batch, strict=True):
            for number in range(1, hindi_pair.max() + 1):
                left, top = english_pair == number, hindi_pair == number
                cells = [tuple(cell) for cell in np.argwhere(links[top][:, left].T).tolist()]
                found.append(Encoded(english[left].tolist(), hindi[top].tolist(), cells))
    assert sorted(found) == pairs
