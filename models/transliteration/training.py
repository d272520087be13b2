"""Estimates the tables of a model from words and their spellings."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain

import numpy as np

from models.ngrams import kneser_ney
from models.transliteration.kernels import BOUNDARY, LONGEST_PIECE, Array
from models.transliteration.letters import hindi_letters
from models.transliteration.model import ENGLISH_SYMBOLS, HINDI_SYMBOLS, Reading, symbols

_JOINT_ORDER = 6
_LETTER_ORDER = 4
_EM_ROUNDS = 6
# By the length of a piece. Left alone, EM lets one letter swallow its neighbours' characters.
_PIECE_PRIORS = (0.3, 1.0, 0.3, 0.05)
_MIN_GRAPHONE_COUNT = 3
_NEWTON_STEPS = 25
_RIDGE = 0.1
# `hindi_letters` levels these, but a spelling should show them: डॉक्टर, फ़ोन.
_LEVELLED = re.compile("[ाॉआऑ]|[जफडढ]़?")


def train(pairs: Sequence[tuple[str, str]]) -> dict[str, Array]:
    """From English letters with Hindi forms. Its odds are the bare likelihood ratio."""
    cuts = segment(pairs)
    counts = Counter(chain.from_iterable(set(cuts)))
    rare = {graphone for graphone, count in counts.items() if count < _MIN_GRAPHONE_COUNT}
    graphones = ["", *sorted(counts.keys() - rare)]
    numbers = {graphone: number for number, graphone in enumerate(graphones)}
    joint = [[numbers[each] for each in cut] for cut in cuts if cut and rare.isdisjoint(cut)]
    english = [symbols(word) for word, _ in pairs]
    hindi = [symbols(hindi_letters(form)) for _, form in pairs]
    return {
        "graphones": np.array(graphones),
        "weights": np.array([[0.0, 1.0, 0.0, 0.0, 0.0] for _ in Reading]),
        **_ngram_tables("joint", joint, len(graphones), _JOINT_ORDER),
        **_ngram_tables("english", english, ENGLISH_SYMBOLS, _LETTER_ORDER),
        **_ngram_tables("hindi", hindi, HINDI_SYMBOLS, _LETTER_ORDER),
    }


def calibrate(evidence: Array, truth: Array) -> Array:
    """The weights of a logistic regression."""
    weights = np.zeros(evidence.shape[1])
    for _ in range(_NEWTON_STEPS):
        predicted = (1 + np.tanh(evidence @ weights / 2)) / 2
        curvature = (evidence.T * predicted * (1 - predicted)) @ evidence
        slope = evidence.T @ (truth - predicted) - _RIDGE * weights
        weights += np.linalg.solve(curvature + _RIDGE * np.eye(len(weights)), slope)
    return weights


def segment(pairs: Sequence[tuple[str, str]]) -> list[tuple[str, ...]]:
    """Each pair cut into graphones by expectation maximisation, or into none if it cannot be."""
    shapes = defaultdict(list)
    for english, form in dict.fromkeys(pairs):
        shapes[len(english), len(hindi_letters(form))].append((english, form))
    pieces: dict[str, int] = {}
    lattices = [_lattice(group, pieces) for group in shapes.values()]
    priors = np.repeat([_PIECE_PRIORS[len(piece)] for piece in pieces], ENGLISH_SYMBOLS)
    weights = priors
    for _ in range(_EM_ROUNDS):
        counts = np.zeros(len(priors))
        for arcs in lattices:
            counts += np.bincount(arcs.ravel(), _posteriors(weights[arcs]).ravel(), len(priors))
        weights = priors * counts / counts.sum()
    cuts = {}
    for group, arcs in zip(shapes.values(), lattices, strict=True):
        for (english, form), ends in zip(group, _best_ends(weights[arcs]), strict=True):
            characters = _characters(form)
            cuts[english, form] = tuple(
                letter + "".join(characters[start:end])
                for letter, start, end in zip(english, ends, ends[1:], strict=False)
            )
    return [cuts[pair] for pair in pairs]


def _characters(form: str) -> list[str]:
    """Those of `hindi_letters`, each as the form writes it."""
    written = iter(_LEVELLED.findall(unicodedata.normalize("NFKC", form)))
    return [next(written, each) if _LEVELLED.match(each) else each for each in hindi_letters(form)]


def _lattice(group: Sequence[tuple[str, str]], pieces: dict[str, int]) -> Array:
    """Graphone numbers by letter, length of piece, start of piece and pair, for one shape."""
    keys = [hindi_letters(form) for _, form in group]
    numbers = [
        [
            [pieces.setdefault(key[start : start + length], len(pieces)) for key in keys]
            for start in range(len(keys[0]) + 1)
        ]
        for length in range(LONGEST_PIECE + 1)
    ]
    letters = np.array([list(symbols(english)) for english, _ in group], np.int32).T
    arcs: Array = np.array(numbers, np.int32) * ENGLISH_SYMBOLS + letters[:, None, None, :]
    return arcs


def _posteriors(arcs: Array) -> Array:
    letters, lengths, width, pairs = arcs.shape
    forward, backward = np.zeros((2, letters + 1, width + lengths, pairs))
    forward[0, 0] = backward[letters, width - 1] = 1
    for at, length in np.ndindex(letters, lengths):
        forward[at + 1, length : length + width] += forward[at, :width] * arcs[at, length]
    for at in reversed(range(letters)):
        for length in range(lengths):
            arcs[at, length] *= backward[at + 1, length : length + width]
        backward[at, :width] = arcs[at].sum(axis=0)
    posteriors: Array = arcs * (forward[:-1, None, :width] / (backward[0, 0] + 1e-300))
    return posteriors


def _best_ends(arcs: Array) -> list[list[int]]:
    """For each pair, the places where its likeliest cut divides the Hindi."""
    letters, lengths, width, pairs = arcs.shape
    best = np.zeros((width + lengths, pairs))
    best[width - 1] = 1
    for at in reversed(range(letters)):
        for length in range(lengths):
            arcs[at, length] *= best[length : length + width]
        best[:width] = arcs[at].max(axis=0)
    ends = np.zeros((letters + 1, pairs), int)
    for at in range(letters):
        ends[at + 1] = ends[at] + arcs[at][:, ends[at], np.arange(pairs)].argmax(axis=0)
    return [each if mass else [] for each, mass in zip(ends.T.tolist(), best[0], strict=True)]


def _ngram_tables(
    name: str, words: Sequence[Sequence[int]], size: int, order: int
) -> dict[str, Array]:
    """In the layout of `Ngrams`."""
    text = np.array([symbol for word in words for symbol in (BOUNDARY, *word, BOUNDARY)])
    offsets = np.array([offset for word in words for offset in range(len(word) + 2)])
    trie = kneser_ney(text, offsets, size, order)
    fanouts = np.bincount(trie.parents[1:], minlength=len(trie.parents))
    return {
        f"{name}_symbols": trie.symbols.astype(np.uint16),
        f"{name}_fanouts": fanouts.astype(np.uint16),
        f"{name}_shorter": trie.shorter.astype(np.int32),
        f"{name}_probabilities": trie.probabilities.astype(np.float16),
        f"{name}_backoffs": trie.backoffs.astype(np.float16),
    }
