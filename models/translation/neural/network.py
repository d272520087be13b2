"""The network: bidirectional GRUs read the English, and GRUs with attention write the Hindi.

No attention is fed back into the layer that it came from, so that in training all but the GRUs
runs on whole sentences at once, which is what a CPU is quick at. The layer above sees it instead.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from jax import Array
from jax.typing import ArrayLike

from models.translation.neural.batches import Batch
from models.translation.neural.design import Shape
from models.translation.neural.subwords import EDGE
from models.translation.protocol import Attention

Parameters = dict[str, Any]
Dropout = Callable[[Array], Array]
Recurrence = Callable[[str, Array], Array]
"""Runs the decoder's GRU of that name: along the sentence in training, one step in a search."""

EMBEDDINGS = ("english", "hindi")
_CONCAT_SIZE = 64


class Memory(NamedTuple):
    states: Array
    embeddings: Array


def score(form: Attention, p: Parameters, layer: str, query: Array, states: Array) -> Array:
    """How well each decoder state matches each encoder state. The forms differ in this alone."""
    scale: float = query.shape[-1] ** -0.5
    match form:
        case Attention.DOT:
            return query @ states.mT * scale
        case Attention.GENERAL:
            return jnp.matmul(query, p[f"{layer}.query"]) @ states.mT * scale
        case Attention.CONCAT:
            # W[query; state], with each half of W applied once and not once for each pairing.
            halves = (
                (query @ p[f"{layer}.query"])[:, :, None],
                (states @ p[f"{layer}.key"])[:, None],
            )
            return jnp.matmul(jnp.tanh(halves[0] + halves[1]), p[f"{layer}.vector"])
        case Attention.NONE:
            # Every step gets the same summary of the sentence: the mean of its states.
            return jnp.zeros((*query.shape[:2], states.shape[1]))


def initial_parameters(shape: Shape, english: int, hindi: int) -> Parameters:
    """For vocabularies of so many subwords."""
    random = np.random.default_rng(0)
    size = shape.size
    p: Parameters = {}

    def matrix(inputs: int, outputs: int) -> Any:
        return random.normal(0, inputs**-0.5, (inputs, outputs))

    def add_gru(name: str, units: int) -> None:
        p[f"{name}.input"] = matrix(size, 3 * units)
        p[f"{name}.state"] = matrix(units, 3 * units)
        p[f"{name}.bias"] = np.zeros(3 * units)

    p["english"], p["hindi"] = matrix(size, english).T, matrix(size, hindi).T
    p["bias"], p["lexical"] = np.zeros(hindi), matrix(size, size) / 2
    p["output"] = matrix(size, size)
    p["memory.gain"] = p["output.gain"] = np.ones(size)
    for layer in encoder_layers(shape):
        add_gru(f"{layer}.forward", size // 2)
        add_gru(f"{layer}.backward", size // 2)
        p[f"{layer}.gain"] = np.ones(size)
    for layer in decoder_layers(shape):
        add_gru(layer, size)
        p[f"{layer}.gain"] = p[f"{layer}.query_gain"] = np.ones(size)
        p[f"{layer}.combine"] = matrix(2 * size, size)
    for layer in decoder_layers(shape):  # Last, so that the forms start alike in all else.
        if shape.attention is Attention.GENERAL:
            p[f"{layer}.query"] = matrix(size, size)
        elif shape.attention is Attention.CONCAT:
            p[f"{layer}.query"] = matrix(size, _CONCAT_SIZE)
            p[f"{layer}.key"] = matrix(size, _CONCAT_SIZE)
            p[f"{layer}.vector"] = matrix(_CONCAT_SIZE, 1)[:, 0]
    return {name: np.ascontiguousarray(values, np.float32) for name, values in p.items()}


def encoder_layers(shape: Shape) -> list[str]:
    return [f"encoder{at}" for at in range(shape.layers)]


def decoder_layers(shape: Shape) -> list[str]:
    return [f"decoder{at}" for at in range(shape.layers)]


def keep_all(values: Array) -> Array:
    return values


def encode(
    shape: Shape, p: Parameters, english: ArrayLike, pair: ArrayLike, drop: Dropout = keep_all
) -> Memory:
    flow = embeddings = drop(_embed(p["english"], english))
    for layer in encoder_layers(shape):
        inputs = _normalise(flow, p[f"{layer}.gain"])
        forward = _run_gru(p, f"{layer}.forward", inputs, pair)
        backward = _run_gru(p, f"{layer}.backward", inputs, pair, reverse=True)
        flow += drop(jnp.concatenate([forward, backward], -1))
    return Memory(_normalise(flow, p["memory.gain"]), embeddings)


def decode(
    shape: Shape,
    p: Parameters,
    memory: Memory,
    visible: ArrayLike,
    previous: ArrayLike,
    recur: Recurrence,
    drop: Dropout = keep_all,
) -> tuple[Array, Array]:
    """What follows each previous subword, as input to `logits`, and the top layer's attention."""
    flow = drop(_embed(p["hindi"], previous))
    for layer in decoder_layers(shape):
        flow += drop(recur(layer, _normalise(flow, p[f"{layer}.gain"])))
        query = _normalise(flow, p[f"{layer}.query_gain"])
        scores = score(shape.attention, p, layer, query, memory.states)
        attention = jax.nn.softmax(jnp.where(visible, scores, -1e9))
        context = attention @ memory.states
        flow += drop(jnp.tanh(jnp.concatenate([context, query], -1) @ p[f"{layer}.combine"]))
    # The flow still holds the previous subword's embedding, and unprojected would predict it again.
    # The second term is a short way from an English word to its translation.
    flow = flow @ p["output"] + attention @ memory.embeddings @ p["lexical"]
    return _normalise(flow, p["output.gain"]), attention


def logits(p: Parameters, outputs: Array) -> Array:
    return jnp.add(outputs @ p["hindi"].T, p["bias"])


def read(
    shape: Shape, p: Parameters, batch: Batch, drop: Dropout = keep_all
) -> tuple[Array, Array]:
    """`decode`, when each previous subword is the reference's."""
    memory = encode(shape, p, batch.english, batch.english_pair, drop)
    previous = jnp.where(_continues(batch.hindi_pair), jnp.roll(batch.hindi, 1, 1), EDGE)
    visible = batch.hindi_pair[:, :, None] == batch.english_pair[:, None]

    def recur(name: str, inputs: Array) -> Array:
        return _run_gru(p, name, inputs, batch.hindi_pair)

    return decode(shape, p, memory, visible, previous, recur, drop)


def affinity(p: Parameters, batch: Batch) -> Array:
    """The logit that each English subword alone gives each Hindi one, by the short way."""
    outputs = _normalise(_embed(p["english"], batch.english) @ p["lexical"], p["output.gain"])
    return jnp.matmul(p["hindi"][batch.hindi], outputs.mT)


def step_gru(p: Parameters, name: str, state: Array, inputs: Array) -> Array:
    return _gate(p, name, state, _project(p, name, inputs))


def _project(p: Parameters, name: str, inputs: Array) -> Array:
    return jnp.add(inputs @ p[f"{name}.input"], p[f"{name}.bias"])


def _gate(p: Parameters, name: str, state: Array, projected: Array) -> Array:
    gates = 2 * state.shape[-1]
    recurrent = state @ p[f"{name}.state"]
    reset, keep = jnp.split(jax.nn.sigmoid(projected[..., :gates] + recurrent[..., :gates]), 2, -1)
    proposed = jnp.tanh(projected[..., gates:] + reset * recurrent[..., gates:])
    return keep * state + (1 - keep) * proposed


def _run_gru(
    p: Parameters, name: str, inputs: Array, pair: ArrayLike, *, reverse: bool = False
) -> Array:
    """The state is cleared wherever another pair of the row begins."""

    def step(state: Array, column: tuple[Array, Array]) -> tuple[Array, Array]:
        projected, continues = column
        state = _gate(p, name, state * continues[:, None], projected)
        return state, state

    start = jnp.zeros((len(inputs), len(p[f"{name}.state"])))
    columns = _project(p, name, inputs.swapaxes(0, 1)), _continues(pair, reverse=reverse).T
    return jax.lax.scan(step, start, columns, reverse=reverse)[1].swapaxes(0, 1)


def _continues(pair: ArrayLike, *, reverse: bool = False) -> Array:
    before = jnp.roll(pair, -1 if reverse else 1, 1).at[:, -1 if reverse else 0].set(-1)
    return jnp.equal(pair, before)


def _embed(table: Array, subwords: ArrayLike) -> Array:
    return jnp.multiply(table[subwords], table.shape[1] ** 0.5 / 2)


def _normalise(values: Array, gain: Array) -> Array:
    return values * jax.lax.rsqrt((values**2).mean(-1, keepdims=True) + 1e-6) * gain
