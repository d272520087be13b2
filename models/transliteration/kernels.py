"""The searches of the joint-sequence model, compiled by Numba.

A graphone is one English letter with the Devanagari that it gives, which may be none. A word and
its spelling are a sequence of graphones, and an n-gram model gives the sequence's probability.
"""

from typing import Any, NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

Array = NDArray[Any]

BOUNDARY = 0
"""The symbol before and after every word."""
LONGEST_PIECE = 3
"""The most Devanagari characters that one letter gives."""

_ROOT = 0
_START = 1
# A letter for the wrong character is one of many ways to slip.
_MISMATCHES = 30
_STATES_KEPT = 3
_MATCHING_BEAM = 1e-6
_SPELLING_BEAM = 1e-4


class Ngrams(NamedTuple):
    """A back-off model as a trie, level by level. Node 0 is the empty context."""

    symbols: Array
    children: Array
    """Where each node's children begin. They are in the order of their symbols."""
    shorter: Array
    """The node of the same n-gram without its first symbol."""
    probabilities: Array
    backoffs: Array


class Graphones(NamedTuple):
    starts: Array
    """Where each letter's graphones begin."""
    lengths: Array
    pieces: Array
    """The symbols of each one's Devanagari, a byte each."""


@njit(cache=True, nogil=True)
def _step(model: Ngrams, state: int, symbol: int) -> tuple[float, int]:
    """The symbol's probability, and the state after it."""
    weight = 1.0
    while state != _ROOT:
        low, end = model.children[state], model.children[state + 1]
        high = end
        while low < high:
            middle = (low + high) >> 1
            if model.symbols[middle] < symbol:
                low = middle + 1
            else:
                high = middle
        if low < end and model.symbols[low] == symbol:
            weight *= model.probabilities[low]
            while low != _ROOT and model.children[low] == model.children[low + 1]:
                low = model.shorter[low]
            return weight, low
        weight *= model.backoffs[state]
        state = model.shorter[state]
    return weight * model.probabilities[_START + symbol], _START + symbol


@njit(cache=True, nogil=True)
def word_probability(model: Ngrams, word: bytes) -> float:
    total, state = 1.0, _START
    for at in range(len(word) + 1):
        probability, state = _step(model, state, word[at] if at < len(word) else BOUNDARY)
        total *= probability
    return total


@njit(cache=True, nogil=True)
def _offer(masses: Array, states: Array, row: int, state: int, mass: float) -> None:
    """Adds to the row's path with this state, or else replaces its weakest."""
    weakest = 0
    for slot in range(_STATES_KEPT):
        if states[row, slot] == state:
            masses[row, slot] += mass
            return
        if masses[row, slot] < masses[row, weakest]:
            weakest = slot
    if mass > masses[row, weakest]:
        masses[row, weakest], states[row, weakest] = mass, state


@njit(cache=True, nogil=True)
def pair_probability(
    model: Ngrams, graphones: Graphones, english: bytes, hindi: bytes, slip: float
) -> float:
    """Summed over the likely ways of cutting the two words into graphones.

    `slip` is the probability of a letter or a character that the other word does not account for.
    """
    width = len(hindi) + 1
    masses = np.zeros(((len(english) + 1) * width, _STATES_KEPT))
    states = np.zeros(((len(english) + 1) * width, _STATES_KEPT), np.int64)
    masses[0, 0], states[0, 0] = 1.0, _START
    total, best = 0.0, 1.0
    for at in range(len(english) + 1):
        floor, best = best * _MATCHING_BEAM, 0.0
        for done in range(width):
            row = at * width + done
            ahead = 0
            for offset in range(min(LONGEST_PIECE, len(hindi) - done)):
                ahead |= hindi[done + offset] << (8 * offset)
            for slot in range(_STATES_KEPT):
                mass, state = masses[row, slot], states[row, slot]
                if mass == 0 or (mass < floor and at < len(english)):
                    continue
                if done < len(hindi):
                    _offer(masses, states, row + 1, state, mass * slip)
                if at == len(english):
                    if done == len(hindi):
                        total += mass * _step(model, state, BOUNDARY)[0]
                    continue
                _offer(masses, states, row + width, state, mass * slip)
                if done < len(hindi):
                    _offer(masses, states, row + width + 1, _ROOT, mass * slip / _MISMATCHES)
                letter = english[at]
                for graphone in range(graphones.starts[letter], graphones.starts[letter + 1]):
                    length = graphones.lengths[graphone]
                    if graphones.pieces[graphone] == ahead & ((1 << (8 * length)) - 1):
                        probability, after = _step(model, state, graphone)
                        _offer(masses, states, row + width + length, after, mass * probability)
                        best = max(best, mass * probability)
    return total


@njit(cache=True, nogil=True)
def best_paths(
    model: Ngrams, graphones: Graphones, english: bytes, beam: int
) -> tuple[Array, Array]:
    """The graphones of the likeliest spellings, a row each, and their probabilities."""
    masses = np.zeros((len(english) + 1, beam))
    states = np.zeros((len(english) + 1, beam), np.int64)
    origins = np.zeros((len(english) + 1, beam), np.int64)
    chosen = np.zeros((len(english) + 1, beam), np.int64)
    masses[0, 0], states[0, 0] = 1.0, _START
    for at in range(1, len(english) + 1):
        letter = english[at - 1]
        for origin in range(beam):
            if masses[at - 1, origin] <= masses[at - 1, 0] * _SPELLING_BEAM:
                break
            for graphone in range(graphones.starts[letter], graphones.starts[letter + 1]):
                probability, after = _step(model, states[at - 1, origin], graphone)
                mass = masses[at - 1, origin] * probability
                slot = beam
                while slot and masses[at, slot - 1] < mass:
                    slot -= 1
                    if slot + 1 < beam:
                        masses[at, slot + 1] = masses[at, slot]
                        states[at, slot + 1] = states[at, slot]
                        origins[at, slot + 1] = origins[at, slot]
                        chosen[at, slot + 1] = chosen[at, slot]
                if slot < beam:
                    masses[at, slot], states[at, slot] = mass, after
                    origins[at, slot], chosen[at, slot] = origin, graphone
    paths = np.zeros((beam, len(english)), np.int64)
    for path in range(beam):
        masses[-1, path] *= _step(model, states[-1, path], BOUNDARY)[0]
        slot = path
        for at in range(len(english), 0, -1):
            paths[path, at - 1] = chosen[at, slot]
            slot = origins[at, slot]
    return paths, masses[-1]
