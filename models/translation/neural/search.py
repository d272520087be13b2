"""Beam search, for several sentences at once."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from jax import Array
from numpy.typing import NDArray

from models.translation.neural import network
from models.translation.neural.batches import Encoded, fill, width_for
from models.translation.neural.design import Shape
from models.translation.neural.network import Memory, Parameters
from models.translation.neural.subwords import EDGE, PADDING, UNKNOWN

SENTENCES = 8
BEAM = 5
_COVERAGE = 0.25
"""What a translation pays, beside its mean log probability, for English that it passed over."""
_REPEAT = 3
"""No run of so many subwords comes twice: a network trained on little text falls into loops."""


class Hypothesis(NamedTuple):
    subwords: list[int]
    attention: NDArray[np.float32]
    """A row for each of them."""


_encode = jax.jit(network.encode, static_argnums=0)


@partial(jax.jit, static_argnums=0)
def _advance(
    shape: Shape,
    p: Parameters,
    memory: Memory,
    visible: Array,
    previous: Array,
    states: dict[str, Array],
    parents: Array,
) -> tuple[Array, Array, dict[str, Array]]:
    """The beam takes the axis that time has in training, so a sentence's memory is not copied."""
    advanced = {}

    def recur(name: str, inputs: Array) -> Array:
        state = jnp.take_along_axis(states[name], parents[..., None], 1)
        advanced[name] = network.step_gru(p, name, state, inputs)
        return advanced[name]

    outputs, attention = network.decode(shape, p, memory, visible, previous, recur)
    return jax.nn.log_softmax(network.logits(p, outputs)), attention, advanced


def search(
    shape: Shape, p: Parameters, sentences: Sequence[list[int]], beam: int = BEAM
) -> list[Hypothesis]:
    """The best Hindi for each of up to `SENTENCES` English sentences. It is never empty."""
    width = width_for(max(map(len, sentences)))
    batch = fill([[Encoded(sentence, [])] for sentence in sentences], SENTENCES, width)
    memory = _encode(shape, p, batch.english, batch.english_pair)
    visible = batch.english_pair[:, None] > 0
    limits = 2 * visible.sum((1, 2)) + 8
    rows = np.arange(SENTENCES)[:, None]

    start = np.zeros((SENTENCES, beam, shape.size), np.float32)
    states = dict.fromkeys(network.decoder_layers(shape), start)
    parents = np.zeros((SENTENCES, beam), np.int64)
    written = np.full((SENTENCES, beam, 1), EDGE)
    attended = np.zeros((SENTENCES, beam, 0, width), np.float32)
    scores = np.full((SENTENCES, beam), -np.inf, np.float32)
    scores[: len(sentences), 0] = 0
    best: dict[int, Hypothesis] = {}
    best_scores = np.full(SENTENCES, -np.inf)

    while np.isfinite(scores).any():
        length = written.shape[2]
        following, attention, states = _advance(
            shape, p, memory, visible, written[..., -1], states, parents
        )
        totals = scores[..., None] + np.asarray(following)
        if length > 1:
            ended = totals[..., EDGE] / length - _COVERAGE * _neglect(attended, visible)
            for row in np.flatnonzero(ended.max(1) > best_scores).tolist():
                at = ended[row].argmax()
                best_scores[row] = ended[row, at]
                best[row] = Hypothesis(written[row, at, 1:].tolist(), attended[row, at])
        totals[..., [PADDING, EDGE, UNKNOWN]] = -np.inf
        _forbid_repeats(totals, written)
        flat = totals.reshape(SENTENCES, -1)
        chosen = np.argpartition(flat, -beam, 1)[:, -beam:]
        scores = flat[rows, chosen]
        parents, subwords = np.divmod(chosen, totals.shape[2])
        written = np.concatenate([written[rows, parents], subwords[..., None]], 2)
        attended = np.concatenate([attended, np.asarray(attention)[:, :, None]], 2)[rows, parents]
        hopeless = scores.max(1) / (length + 1) < best_scores
        scores[hopeless | (length > limits)] = -np.inf
    return [best[row] for row in range(len(sentences))]


def _neglect(attended: NDArray[Any], visible: NDArray[Any]) -> Any:
    """How far the English subwords fall short, on average, of one step's attention each."""
    shortfall = -np.log(attended.sum(2).clip(0.01, 1))
    return (shortfall * visible).sum(2) / visible.sum(2).clip(1)


def _forbid_repeats(totals: NDArray[Any], written: NDArray[Any]) -> None:
    if written.shape[2] >= _REPEAT:
        runs = np.lib.stride_tricks.sliding_window_view(written, _REPEAT, 2)
        begun = (runs[..., :-1] == written[:, :, None, 1 - _REPEAT :]).all(-1)
        row, hypothesis, at = np.nonzero(begun)
        totals[row, hypothesis, runs[row, hypothesis, at, -1]] = -np.inf
