import jax
import numpy as np
import pytest

from models.translation.neural import network
from models.translation.neural.batches import Encoded, fill
from models.translation.neural.design import Shape
from models.translation.protocol import Attention


def network_of(form, layers=1):
    shape = Shape(attention=form, size=4, layers=layers, batch=48)
    return shape, network.initial_parameters(shape, 9, 9)


@pytest.mark.parametrize("form", Attention)
def test_scores_are_luongs(form):
    _, p = network_of(form)
    query, state = np.random.default_rng(0).normal(size=(2, 4))
    weights, keys, vector = (p.get(f"decoder0.{name}") for name in ("query", "key", "vector"))
    expected = {
        "dot": lambda: query @ state / 2,
        "general": lambda: query @ weights @ state / 2,
        "concat": lambda: vector @ np.tanh(np.hstack([query, state]) @ np.vstack([weights, keys])),
        "none": lambda: 0,
    }[form]()
    score = jax.jit(network.score, static_argnums=(0, 2))
    found = score(form, p, "decoder0", query[None, None], state[None, None])
    assert found.item() == pytest.approx(expected, abs=1e-5)


def test_a_subword_is_predicted_without_its_rows_other_pairs_or_its_own_future():
    shape, p = network_of(Attention.CONCAT, layers=2)
    pair, other = Encoded([3, 4, 1], [5, 6, 7, 1]), Encoded([8, 1], [8, 8, 1])
    rows = [[pair], [other, pair, other], [pair._replace(hindi=[5, 8, 8, 1])]]
    read = jax.jit(network.read, static_argnums=0)
    outputs, attention = map(np.asarray, read(shape, p, fill(rows, 3, 10)))
    np.testing.assert_allclose(outputs[1, 3:7], outputs[0, :4], atol=1e-5)
    np.testing.assert_allclose(attention[1, 3:7, 2:5], attention[0, :4, :3], atol=1e-5)
    np.testing.assert_allclose(outputs[2, :2], outputs[0, :2], atol=1e-5)
    assert not np.allclose(outputs[2, 2], outputs[0, 2], atol=1e-3)
