"""Trains the ranker: the right candidates of each pronoun, together, are made the likeliest."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, sparse

from models.analysis.words import VERBS
from models.anaphora.candidates import referents
from models.anaphora.features import PERSONAL, Question
from models.anaphora.phrases import Phrase, phrases_of
from models.anaphora.priors import PRIORS
from models.anaphora.ranker import Ranker
from models.anaphora.resolver import Reading, Resolver
from models.anaphora.values import Chain, Labelled, Place, PronounType, Sentence
from models.errors import SangamError
from models.progress import Progress, silent

STIFFNESS = 10.0
"""How firmly weights are held to where they started: the priors, or a trained model's."""

# Most of what can be learnt holds for one type of pronoun; the other contexts' weights are stiffer.
_TYPES = frozenset([*PronounType, PERSONAL])
_STIFFER = 5.0
_STEPS = 80
_SMALLEST_WEIGHT = 0.002
_STAGE = "Training the anaphora model"

type Vector = NDArray[np.float64]


@dataclass(slots=True)
class Lesson:
    question: Question
    right: list[bool]
    """For each option. None is right if step one has missed the antecedent."""


def fully_labelled(sentences: Sequence[Sentence], chains: Sequence[Chain]) -> Labelled:
    """A document whose chains are all known: a pronoun in none of them has no antecedent."""
    decided: dict[Place, Place | None] = {
        phrase.mention.place: None for phrase in phrases_of(sentences) if phrase.pronoun
    }
    for chain in chains:
        # A pronoun that is chained only to a clause stands for no noun phrase.
        named = [m for m in chain if sentences[m.sentence].words[m.head].pos not in VERBS]
        for before, mention in pairwise([*named[1:2], *named]):
            if mention.place in decided:
                decided[mention.place] = before.place
    return Labelled(sentences, decided, chains)


def train(
    documents: Sequence[Labelled], base: Resolver | None = None, progress: Progress = silent
) -> Resolver:
    """Starts from `base` and departs from it as far as the documents warrant, so a few will do.

    Raises SangamError if no pronoun is decided.
    """
    reader = base or Resolver(Ranker(PRIORS))
    taught: list[Lesson] = []
    for done, document in enumerate(documents):
        progress("Reading the chains", done, len(documents))
        taught += lessons(document, reader)
    return Resolver(fit(taught, base.ranker if base else None, progress), reader.window)


def lessons(document: Labelled, base: Resolver) -> Iterator[Lesson]:
    """Earlier pronouns are linked as decided, or as `base` would have them if undecided."""
    reading = Reading(document.sentences, document.decided)
    chain_at = {
        Place(mention.sentence, token): number
        for number, chain in enumerate(document.chains)
        for mention in chain
        for token in range(mention.start, mention.end)
    }

    def chain_of(phrase: Phrase) -> int | None:
        return chain_at.get(Place(phrase.mention.sentence, phrase.mention.end - 1))

    for pronoun in reading.pronouns:
        if pronoun not in reading.decided:
            base.answer(reading, pronoun)
            continue
        found = referents(pronoun, reading.phrases, reading.links, base.window)
        target, chain = reading.decided[pronoun], chain_of(pronoun)
        root = target and reading.links.root(target)
        right = [
            root is not None
            and (each.root is root or (chain is not None and chain_of(each.root) == chain))
            for each in found
        ]
        # The first of several pronouns that stand for nothing named has no antecedent itself.
        first = root is not None and root.pronoun is not None and root.index >= pronoun.index
        none = target is None or (first and not any(right))
        yield Lesson(reading.describer.question(pronoun, found), [*right, none])
        if target and not none:
            reading.links.add(pronoun, target)


class Design:
    """Lessons as a sparse matrix: a row for each option, a column for each weight."""

    def __init__(self, questions: Iterable[Question]) -> None:
        features: dict[str, int] = {}
        contexts: dict[str, int] = {}
        cells, sizes, counts = [], [], []
        for question in questions:
            own = [contexts.setdefault(name, len(contexts)) for name in question.contexts]
            flat = [features.setdefault(f, len(features)) for row in question.options for f in row]
            cells.append((np.array(flat)[:, None] << 16 | np.array(own)).ravel())
            sizes += [len(option) * len(own) for option in question.options]
            counts.append(len(question.options))
        used, columns = np.unique(np.concatenate(cells), return_inverse=True)
        feature_names, context_names = list(features), list(contexts)
        self.names = [(context_names[c & 0xFFFF], feature_names[c >> 16]) for c in used.tolist()]
        self.matrix = sparse.csr_array((np.ones(len(columns)), columns, np.cumsum([0, *sizes])))
        self.stiffness = np.array([1 if name in _TYPES else _STIFFER for name, _ in self.names])
        self.counts = np.array(counts)
        self.starts = np.cumsum(self.counts) - self.counts


def fit(
    taught: Sequence[Lesson], base: Ranker | None = None, progress: Progress = silent
) -> Ranker:
    taught = [lesson for lesson in taught if any(lesson.right)]
    if not taught:
        raise SangamError("There is no pronoun with a known antecedent to learn from.")
    design = Design(lesson.question for lesson in taught)
    right = np.concatenate([lesson.right for lesson in taught])
    start = base.weights if base else PRIORS
    origin = np.array([start.get(context, {}).get(name, 0.0) for context, name in design.names])
    stiffness = design.stiffness * STIFFNESS
    steps = iter(range(_STEPS))

    def shares(scores: Vector) -> tuple[Vector, float]:
        """Each option's share of its question's odds, and the sum of the logarithms of those."""
        totals = np.logaddexp.reduceat(scores, design.starts)
        return np.exp(scores - np.repeat(totals, design.counts)), totals.sum()

    def loss(weights: Vector) -> tuple[float, Vector]:
        progress(_STAGE, next(steps, _STEPS), _STEPS)
        scores = design.matrix @ weights
        (expected, whole), (wanted, part) = shares(scores), shares(np.where(right, scores, -np.inf))
        moved = weights - origin
        slope = design.matrix.T @ (expected - wanted) + stiffness * moved
        return whole - part + (stiffness * moved) @ moved / 2, slope

    options = {"maxiter": _STEPS, "ftol": 1e-5}
    best = optimize.minimize(loss, origin, jac=True, method="L-BFGS-B", options=options).x
    weights = {context: dict(row) for context, row in start.items()}
    for (context, name), before, weight in zip(design.names, origin, best.tolist(), strict=True):
        if before or abs(weight) >= _SMALLEST_WEIGHT:
            weights.setdefault(context, {})[name] = round(weight, 3)
    return Ranker(weights)
