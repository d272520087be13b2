"""Fitting the combiner's weights."""

from collections.abc import Iterable, Sequence

import jax
import numpy as np
import optax

from models.alignment.combiner.arrays import Flags, Floats, sigmoid
from models.alignment.combiner.network import Inputs, Network, Tokens

STEP_CELLS = 512
LEARNING_RATE = 4e-3
WEIGHT_DECAY = 0.05
TRAIT_DROPOUT = 0.3
"""With so few sentences, a network that could rely on their words would learn them by heart."""
EASY, EASY_SHARE = 0.02, 0.2
"""Of the unlinked cells that were unlikely already, a sample stands for all."""


def fit_network(
    examples: Iterable[tuple[Inputs, Floats, Floats]],
    widths: Sequence[int],
    passes: int,
) -> Network:
    """An example is a batch's inputs, its cells' true links and their probabilities so far."""
    chance = np.random.default_rng(0)
    inputs, linked, weights = _sampled(examples, chance)
    network = _initial(inputs, widths, chance)
    steps = passes * len(linked) // STEP_CELLS
    schedule = optax.warmup_cosine_decay_schedule(0, LEARNING_RATE, steps // 20, steps)
    optimiser = optax.adamw(schedule, weight_decay=WEIGHT_DECAY)

    def loss(network: Network, inputs: Inputs, linked: Floats, weights: Floats) -> jax.Array:
        errors = optax.sigmoid_binary_cross_entropy(network.log_odds(inputs), linked)
        return (weights * errors).mean()

    @jax.jit
    def step(network: Network, state: optax.OptState, *batch: object) -> tuple[Network, object]:
        updates, state = optimiser.update(jax.grad(loss)(network, *batch), state, network)
        return optax.apply_updates(network, updates), state

    def tokens(side: Tokens, rows: Floats) -> Tokens:
        traits = side.traits[side.of_cells[rows]]
        # The first row of every trait's table is that of a rare value.
        traits = np.where(chance.random(traits.shape) < TRAIT_DROPOUT, rare[id(side)], traits)
        return Tokens(side.measures[side.of_cells[rows]], traits, np.arange(len(rows)))

    rare = {id(side): side.traits.min(axis=0) for side in inputs[1:]}
    state = optimiser.init(network)
    order = np.concatenate([chance.permutation(len(linked)) for _ in range(passes)])
    for rows in order[: steps * STEP_CELLS].reshape(steps, STEP_CELLS):
        batch = Inputs(inputs.cells[rows], *(tokens(side, rows) for side in inputs[1:]))
        network, state = step(network, state, batch, linked[rows], weights[rows])
    return Network(*map(np.asarray, network))


def _sampled(
    examples: Iterable[tuple[Inputs, Floats, Floats]], chance: np.random.Generator
) -> tuple[Inputs, Floats, Floats]:
    cells, truths, weights = [], [], []
    sides: tuple[list[Tokens], list[Tokens]] = [], []
    for inputs, linked, chances in examples:
        shares = np.where((chances < EASY) & (linked == 0), EASY_SHARE, 1)
        kept = chance.random(len(linked)) < shares
        cells.append(inputs.cells[kept])
        truths.append(linked[kept])
        weights.append(1 / shares[kept])
        for side, tokens in zip(sides, inputs[1:], strict=True):
            before = sum(len(each.measures) for each in side)
            side.append(tokens._replace(of_cells=tokens.of_cells[kept] + before))
    joined = (
        Tokens(*(np.ascontiguousarray(np.concatenate(each)) for each in zip(*side, strict=True)))
        for side in sides
    )
    return Inputs(np.concatenate(cells), *joined), np.concatenate(truths), np.concatenate(weights)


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
