"""The ranker's rival: a linear-chain CRF that tags a pronoun's candidates yes or no, nearest first.

It has the ranker's features and priors, and stands in for the ranker inside the same resolver.
"""

import numpy as np
from scipy import optimize

from models.anaphora.priors import PRIORS
from models.anaphora.ranker import Ranker
from models.anaphora.training import Design


def marginals(scores, present, moves):
    """For padded sequences: each item's chance of yes, the expected moves, the log normaliser."""
    odds = np.stack([np.ones_like(scores), np.exp(np.minimum(scores, 30))], axis=-1)
    step = np.exp(moves)
    forward, scales = np.empty_like(odds), np.ones_like(scores)
    belief = np.tile([1.0, 0.0], (len(scores), 1))
    before = np.empty_like(odds)
    for at in range(scores.shape[1]):
        before[:, at] = belief
        unscaled = belief @ step * odds[:, at]
        scales[:, at] = np.where(present[:, at], unscaled.sum(1), 1)
        belief = np.where(present[:, at, None], unscaled / scales[:, at, None], belief)
        forward[:, at] = belief
    backward, expected = np.ones_like(belief), np.zeros((2, 2))
    yes = np.empty_like(scores)
    for at in reversed(range(scores.shape[1])):
        yes[:, at] = forward[:, at, 1] * backward[:, 1]
        onward = backward * odds[:, at] / scales[:, at, None]
        expected += (before[:, at] * present[:, at, None]).T @ onward * step
        backward = np.where(present[:, at, None], onward @ step.T, backward)
    return yes, expected, np.log(scales).sum()


class Crf(Ranker):
    def __init__(self, weights, moves):
        super().__init__(weights)
        self.moves = moves

    def probabilities(self, question):
        scores = self.scores(question)[None]
        return marginals(scores, np.ones(scores.shape, bool), self.moves)[0][0]


def fit_crf(lessons, firmness):
    """Having no antecedent is the sequence's last item, so no threshold is needed."""
    lessons = [lesson for lesson in lessons if any(lesson.right)]
    design = Design(lesson.question for lesson in lessons)
    present = np.arange(design.counts.max()) < design.counts[:, None]
    tags = np.zeros(present.shape, int)
    tags[np.arange(len(lessons)), [lesson.right.index(True) for lesson in lessons]] = 1
    seen = np.zeros((2, 2))
    np.add.at(seen, (np.pad(tags, ((0, 0), (1, 0)))[:, :-1][present], tags[present]), 1)
    stiffness = np.append(design.stiffness * firmness, np.ones(4))

    start = np.array([*(PRIORS.get(c, {}).get(name, 0.0) for c, name in design.names), 0, 0, 0, 0])

    def loss(vector):
        weights, moves = vector[:-4], vector[-4:].reshape(2, 2)
        scores = np.zeros(present.shape)
        scores[present] = design.matrix @ weights
        yes, expected, normaliser = marginals(scores, present, moves)
        value = normaliser - (scores * tags).sum() - (seen * moves).sum()
        slope = np.append(design.matrix.T @ (yes - tags)[present], expected - seen)
        moved = vector - start
        return value + (stiffness * moved) @ moved / 2, slope + stiffness * moved

    options = {"maxiter": 150, "ftol": 1e-5}
    best = optimize.minimize(loss, start, jac=True, method="L-BFGS-B", options=options).x
    weights = {}
    for (context, feature), weight in zip(design.names, best.tolist(), strict=False):
        weights.setdefault(context, {})[feature] = weight
    return Crf(weights, best[-4:].reshape(2, 2))
