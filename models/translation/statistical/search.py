"""The beam search. Kernels that call each other share this file, since Numba's cache needs it.

Hypotheses are kept in a stack for each number of English words translated. Those that will fare
alike from here on are recombined, and the ways to each are kept as its arcs, from which tuning
draws other translations.
"""

from collections.abc import Callable
from typing import NamedTuple, cast

import numpy as np

from models.ngrams import Array
from models.translation.statistical.compiling import kernel
from models.translation.statistical.features import Feature
from models.translation.statistical.hashing import MULTIPLIER
from models.translation.statistical.language_model import START, LanguageModel
from models.translation.statistical.words import BOUNDARY

NO_OPTION = -1

_BEAM = 20
_ARCS = 4
_MARGIN = 7.0
"""A hypothesis that is this far behind the best of its stack is dropped."""
_HOPE = 1.0
"""How much better than by itself an option is hoped to do in its context."""
_REACH = 7
"""A phrase may leave a word behind only if it ends within so many words of it."""
_NEVER = -1e30
_wide = cast(Callable[[int], int], np.int64)
"""Numba would compile a function again for each width of its arguments."""
_LANGUAGE, _SHAPES, _JUMPS, _DISTANCE, _BONDS = range(-5, 0)
"""The last features. Numba's cache would not notice a change to a number from another file."""

_SLOT = np.dtype([("key", np.int64), ("probability", np.float32), ("state", np.int32)])
_HYPOTHESIS = np.dtype(
    [
        *[(name, np.float64) for name in ("score", "outlook")],
        *[(name, np.int64) for name in ("key", "gap", "covered", "end")],
        *[(name, np.int64) for name in ("language", "shapes", "arcs")],
    ]
)
_ARC = np.dtype(
    [
        *[(name, np.float64) for name in ("score", "language", "shapes")],
        *[(name, np.int64) for name in ("previous", "option")],
    ]
)


class Automaton(NamedTuple):
    """A language model as a hash table from a state and a symbol to the next state."""

    slots: Array
    shorter: Array
    backoffs: Array


class Options(NamedTuple):
    """The ways to translate each stretch of a batch's English."""

    starts: Array
    lengths: Array
    bounds: Array
    """Where each option's Hindi starts in the next two, and where the last one's ends."""
    symbols: Array
    shapes: Array
    features: Array


class Menu(NamedTuple):
    """The options under some weights."""

    longest: int
    """In English words."""
    bounds: Array
    """Where `best` has those for each start and length."""
    best: Array
    scores: Array
    estimates: Array
    """The scores with what the language models make of each option by itself."""
    weights: Array


class Paths(NamedTuple):
    """Translations of a sentence, the best first."""

    options: Array
    """A row for each, from its end to its beginning and then `NO_OPTION`."""
    features: Array


def automaton(model: LanguageModel) -> Automaton:
    slots = np.zeros(1 << (len(model.parents) * 3 // 2).bit_length(), _SLOT)
    is_context = np.bincount(model.parents, minlength=len(model.parents)) > 0
    _fill(slots, model, is_context)
    return Automaton(slots, model.shorter, model.backoffs)


def search(
    start: int,
    bonds: Array,
    options: Options,
    menu: Menu,
    models: tuple[Automaton, Automaton],
    noise: Array,
) -> Paths:
    """For the sentence at `start`. `bonds` has an item for each of its words and for its end.

    There is a path for each row of `noise`, which is added to the scores of the arcs.
    """
    size = len(bonds) - 1
    stacks = np.zeros((size + 1) * _BEAM, _HYPOTHESIS)
    arcs = np.empty((len(stacks), _ARCS), _ARC)
    futures = np.zeros((size + 1, size + 1))
    _estimate_futures(futures, start, menu)
    tallies = np.zeros((2, size + 1), np.int64)
    bars = np.full(size + 1, _NEVER)
    _expand(stacks, arcs, tallies, bars, futures, start, bonds, options, menu, *models)
    paths = Paths(
        np.full((len(noise), size), NO_OPTION), np.zeros((len(noise), len(Feature)), np.float32)
    )
    _trace(paths, stacks, arcs, tallies[0, size], start, bonds, options, noise)
    return paths


def noise(count: int, seed: int) -> Array:
    """For so many paths: none for the first, and ever more for the others."""
    draws = np.random.default_rng(seed).gumbel(size=(count, 1021))
    return draws * np.sqrt(np.linspace(0, 1.5, count))[:, None]


@kernel
def _slot_of(slots: Array, state: int, symbol: int) -> tuple[int, int]:
    """Where the n-gram is or would go, and its key, which is never 0."""
    key = ((state + 1) << 32) + symbol
    at = ((key * MULTIPLIER) >> 32) & (len(slots) - 1)
    while slots[at].key != key and slots[at].key != 0:
        at = (at + 1) & (len(slots) - 1)
    return at, key


@kernel
def _fill(slots: Array, model: LanguageModel, is_context: Array) -> None:
    for node in range(1, len(model.parents)):
        at, key = _slot_of(slots, _wide(model.parents[node]), _wide(model.symbols[node]))
        state = node
        while not is_context[state]:
            state = model.shorter[state]
        slots[at].key = key
        slots[at].probability = model.probabilities[node]
        slots[at].state = state


@kernel
def advance(model: Automaton, state: int, symbol: int) -> tuple[float, int]:
    """The symbol's log probability, and the state after it."""
    total = 0.0
    while True:
        at, key = _slot_of(model.slots, state, symbol)
        if model.slots[at].key == key:
            return total + model.slots[at].probability, _wide(model.slots[at].state)
        total += model.backoffs[state]
        state = _wide(model.shorter[state])


@kernel
def score_alone(model: Automaton, symbols: Array, bounds: Array, scores: Array) -> None:
    for option in range(len(scores)):
        state = _wide(0)
        for at in range(bounds[option], bounds[option + 1]):
            score, state = advance(model, state, _wide(symbols[at]))
            scores[option] += score


@kernel
def _estimate_futures(futures: Array, start: int, menu: Menu) -> None:
    """The best score for each stretch, were it translated in order."""
    for end in range(1, len(futures)):
        for first in range(end - 1, -1, -1):
            best = _NEVER
            for length in range(1, min(menu.longest, end - first) + 1):
                span = (start + first) * menu.longest + length - 1
                if menu.bounds[span] < menu.bounds[span + 1]:
                    estimate = menu.estimates[menu.best[menu.bounds[span]]]
                    best = max(best, estimate + futures[first + length, end])
            futures[first, end] = best


@kernel
def _jump(weights: Array, bonds: Array, source: int, target: int) -> float:
    if source == target:
        return 0.0
    broken = weights[_BONDS] * (bonds[source] + bonds[target])
    return float(weights[_JUMPS] + weights[_DISTANCE] * abs(target - source) + broken)


@kernel
def _future(futures: Array, gap: int, covered: int) -> float:
    """`covered` has a bit for each word from the first that is not translated, at `gap`."""
    total, first = 0.0, gap
    while covered:
        if covered & 1:
            total += futures[first, gap]
            first = gap + 1
        covered >>= 1
        gap += 1
    return float(total + futures[first, len(futures) - 1])


@kernel
def _expand(
    stacks: Array,
    arcs: Array,
    tallies: Array,
    bars: Array,
    futures: Array,
    start: int,
    bonds: Array,
    options: Options,
    menu: Menu,
    language: Automaton,
    shapes: Automaton,
) -> None:
    """`tallies` has each stack's size and its worst place, and `bars` what it takes to get in."""
    size, weights = len(bonds) - 1, menu.weights
    stacks[0].language = stacks[0].shapes = START
    tallies[0, 0] = 1
    for done in range(size):
        for previous in range(done * _BEAM, done * _BEAM + tallies[0, done]):
            old = stacks[previous]
            if old.outlook < bars[done]:
                continue
            for first in range(old.gap, min(old.gap + _REACH, size)):
                score_there = old.score + _jump(weights, bonds, old.end, first)
                reach = first + menu.longest
                if first > old.gap:
                    reach = min(reach, old.gap + _REACH)
                for end in range(first + 1, min(reach, size) + 1):
                    if (old.covered >> (end - 1 - old.gap)) & 1:
                        break
                    gap = old.gap
                    covered = old.covered | (((1 << (end - first)) - 1) << (first - gap))
                    while covered & 1:
                        covered >>= 1
                        gap += 1
                    future = _future(futures, gap, covered)
                    if gap < size:
                        future += _jump(weights, bonds, end, gap)
                    stack = done + end - first
                    span = (start + first) * menu.longest + end - first - 1
                    for rank in range(menu.bounds[span], menu.bounds[span + 1]):
                        option = menu.best[rank]
                        if score_there + menu.estimates[option] + future + _HOPE < bars[stack]:
                            break
                        state, shape, of_words, of_shapes = old.language, old.shapes, 0.0, 0.0
                        last = options.bounds[option + 1]
                        for at in range(options.bounds[option], last + (stack == size)):
                            symbol = _wide(options.symbols[at] if at < last else BOUNDARY)
                            step, state = advance(language, state, symbol)
                            of_words += step
                            symbol = _wide(options.shapes[at] if at < last else BOUNDARY)
                            step, shape = advance(shapes, shape, symbol)
                            of_shapes += step
                        score = score_there + menu.scores[option]
                        score += weights[_LANGUAGE] * of_words + weights[_SHAPES] * of_shapes
                        if score + future < bars[stack]:
                            continue
                        key = (state << 32 | shape) * MULTIPLIER + (covered << 32 | gap << 16 | end)
                        place = _admit(stacks, tallies, bars, stack, key, score + future)
                        new = stacks[place]
                        new.gap, new.covered, new.end = gap, covered, end
                        new.language, new.shapes = state, shape
                        new.score = new.outlook - future
                        _add_arc(arcs, stacks, place, score, of_words, of_shapes, previous, option)


@kernel
def _admit(stacks: Array, tallies: Array, bars: Array, stack: int, key: int, outlook: float) -> int:
    """The place of a hypothesis with the same key, or else a free one, or else the worst."""
    first = stack * _BEAM
    place, end = first, first + tallies[0, stack]
    while place < end and stacks[place].key != key:
        place += 1
    if place == end:
        if tallies[0, stack] < _BEAM:
            tallies[0, stack] += 1
        else:
            place = tallies[1, stack]
        stacks[place].key, stacks[place].outlook, stacks[place].arcs = key, _NEVER, 0
    if outlook > stacks[place].outlook:
        stacks[place].outlook = outlook
        bars[stack] = max(bars[stack], outlook - _MARGIN)
        if tallies[0, stack] == _BEAM:
            worst = first
            for other in range(first + 1, first + _BEAM):
                if stacks[other].outlook < stacks[worst].outlook:
                    worst = other
            tallies[1, stack] = worst
            bars[stack] = max(bars[stack], stacks[worst].outlook)
    return place


@kernel
def _add_arc(
    arcs: Array,
    stacks: Array,
    place: int,
    score: float,
    language: float,
    shapes: float,
    previous: int,
    option: int,
) -> None:
    at = stacks[place].arcs
    if at < _ARCS:
        stacks[place].arcs += 1
    else:
        at = 0
        for other in range(1, _ARCS):
            if arcs[place, other].score < arcs[place, at].score:
                at = other
        if score <= arcs[place, at].score:
            return
    arc = arcs[place, at]
    arc.score, arc.language, arc.shapes = score, language, shapes
    arc.previous, arc.option = previous, option


@kernel
def _trace(
    paths: Paths,
    stacks: Array,
    arcs: Array,
    finished: int,
    start: int,
    bonds: Array,
    options: Options,
    noise: Array,
) -> None:
    for path in range(len(noise)):
        first = len(stacks) - _BEAM
        end, step = first + finished, 0
        while first:
            best, arc = _NEVER, arcs[first, 0]
            for place in range(first, end):
                for at in range(stacks[place].arcs):
                    draw = (start + place * _ARCS + at) % noise.shape[1]
                    if arcs[place, at].score + noise[path, draw] > best:
                        best, arc = arcs[place, at].score + noise[path, draw], arcs[place, at]
            paths.options[path, step] = arc.option
            for feature in range(options.features.shape[1]):
                paths.features[path, feature] += options.features[arc.option, feature]
            paths.features[path, _LANGUAGE] += arc.language
            paths.features[path, _SHAPES] += arc.shapes
            source, target = stacks[arc.previous].end, options.starts[arc.option] - start
            if source != target:
                paths.features[path, _JUMPS] += 1
                paths.features[path, _DISTANCE] += abs(target - source)
                paths.features[path, _BONDS] += bonds[source] + bonds[target]
            first, end, step = arc.previous, arc.previous + 1, step + 1
