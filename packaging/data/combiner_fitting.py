"""Fitting the combiner's weights."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import jax
import numpy as np
import optax

from models.alignment.combiner.arrays import Flags, Floats, Integers, sigmoid
from models.alignment.combiner.network import Inputs, Network, Tokens

LAST = 1
STEP_CELLS = 512
LEARNING_RATE = 4e-3
TRAIT_DROPOUT = 0.3
"""With so few sentences, a network that could rely on their words would learn them by heart."""
EASY, EASY_SHARE = 0.02, 0.2
"""Of the unlinked cells that were unlikely already, a sample stands for all."""


class Examples(NamedTuple):
    inputs: Inputs
    linked: Floats
    chances: Floats
    """What the stage before made of the cells."""


def fit_network(
    labelled: Iterable[Examples],
    guessed: Iterable[Examples],
    widths: Sequence[int],
    passes: int,
    decay: float,
) -> Network:
    chance = np.random.default_rng(0)
    sampled = [_sampled(each, chance) for each in labelled]
    trusted = sum(len(linked) for _, linked, _ in sampled)
    sampled += [_sampled(each, chance) for each in guessed]
    parts, *columns = zip(*sampled, strict=True)
    inputs, (linked, weights) = _joined(parts), map(np.concatenate, columns)
    # The bundled tables were drawn from the guessed pairs and flatter themselves there, so the
    # labelled pairs have the last word.
    order = np.concatenate(
        [chance.permutation(n) for n in [len(linked)] * passes + [trusted] * LAST]
    )
    steps = len(order) // STEP_CELLS
    network = _initial(inputs, widths, chance)
    schedule = optax.warmup_cosine_decay_schedule(0, LEARNING_RATE, steps // 20, steps)
    optimiser = optax.adamw(schedule, weight_decay=decay)

    def loss(network: Network, inputs: Inputs, linked: Floats, weights: Floats) -> jax.Array:
        errors = optax.sigmoid_binary_cross_entropy(network.log_odds(inputs), linked)
        return (weights * errors).mean()

    @jax.jit
    def step(network: Network, state: optax.OptState, *batch: object) -> tuple[Network, object]:
        updates, state = optimiser.update(jax.grad(loss)(network, *batch), state, network)
        return optax.apply_updates(network, updates), state

    state = optimiser.init(network)
    # The first row of each trait's table is that of a rare value.
    sides = [(side, side.traits.min(axis=0)) for side in inputs[1:]]
    for rows in order[: steps * STEP_CELLS].reshape(steps, STEP_CELLS):
        batch = Inputs(inputs.cells[rows], *(_tokens(*side, rows, chance) for side in sides))
        network, state = step(network, state, batch, linked[rows], weights[rows])
    return Network(*map(np.asarray, network))


def _tokens(side: Tokens, rare: Integers, rows: Integers, chance: np.random.Generator) -> Tokens:
    tokens = side.of_cells[rows]
    dropped = chance.random((len(rows), len(rare))) < TRAIT_DROPOUT
    traits = np.where(dropped, rare, side.traits[tokens])
    return Tokens(side.measures[tokens], traits, np.arange(len(rows)))


def _sampled(examples: Examples, chance: np.random.Generator) -> tuple[Inputs, Floats, Floats]:
    """Some of the cells, their true links and their weights."""
    inputs, linked, chances = examples
    shares = np.where((chances < EASY) & (linked == 0), EASY_SHARE, 1)
    kept = chance.random(len(linked)) < shares
    sides = (side._replace(of_cells=side.of_cells[kept]) for side in inputs[1:])
    return Inputs(inputs.cells[kept], *sides), linked[kept], 1 / shares[kept]


def _joined(parts: Sequence[Inputs]) -> Inputs:
    cells, *sides = zip(*parts, strict=True)
    joined = []
    for side in sides:
        measures, traits, of_cells = zip(*side, strict=True)
        starts = np.cumsum([0, *map(len, measures[:-1])])
        shifted = [tokens + start for tokens, start in zip(of_cells, starts, strict=True)]
        columns = map(np.concatenate, (measures, traits, shifted))
        joined.append(Tokens(*map(np.ascontiguousarray, columns)))
    return Inputs(np.ascontiguousarray(np.concatenate(cells)), *joined)


def _initial(inputs: Inputs, widths: Sequence[int], chance: np.random.Generator) -> Network:
    first, second = widths

    def reading(values: Floats) -> Floats:
        # An input that is silent in training must be harmless if it speaks later.
        return chance.normal(0, 0.15, (values.shape[1], first)) * values.any(axis=0)[:, None]

    sides = [
        weights
        for side in inputs[1:]
        for weights in (reading(side.measures) / 2, np.zeros((side.traits.max() + 1, first)))
    ]
    network = Network(
        reading(inputs.cells),
        *sides,
        np.zeros(first),
        chance.normal(0, (2 / first) ** 0.5, (first, second)),
        np.zeros(second),
        chance.normal(0, second**-0.5, second),
        np.full(1, -2.0),
    )
    return Network(*(weights.astype(np.float32) for weights in network))


def fit_logistic(measures: Floats, right: Flags) -> Floats:
    """By Newton's method, with a slight pull towards zero."""
    weights = np.zeros(measures.shape[1])
    for _ in range(25):
        chances = sigmoid(measures @ weights)
        curvature = (measures.T * chances * (1 - chances)) @ measures + np.eye(len(weights))
        weights += np.linalg.solve(curvature, measures.T @ (right - chances) - weights)
    return weights
