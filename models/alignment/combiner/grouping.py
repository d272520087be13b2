"""From the cells' probabilities to disjoint groups, each with its chance of being exactly right."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from models.alignment.combiner.arrays import Floats, Integers, logit, maxima, sigmoid, sums
from models.resources.protocol import Proposal
from models.text.tokens import is_punctuation

# A cell lowers the expected error rate if its chance is over half the F-measure to be had.
_WORTH_LINKING = 0.42
_SURE = 0.999
_WIDEST_STEP = 2
"""Within one run of a group's tokens, as in धीरे - धीरे and as well as."""
_NEVER_IN_A_WORD = frozenset(',;:!?।॥|"“”()')
"""Unlike the stop of an abbreviation, a hyphen, an apostrophe or a sign that is read out."""

_Group = tuple[list[int], list[int]]


class Chances(NamedTuple):
    """Cells by their tokens, which are numbered through all the pairs."""

    english: Integers
    hindi: Integers
    values: Floats


class Groups:
    def __init__(self, chances: Chances, english: Sequence[str], hindi: Sequence[str]) -> None:
        """The last two are the forms of all the tokens."""
        self._chances = chances
        self.members = _grown(chances, english, hindi)

    def measures(self) -> Floats:
        """A row for each group: how sure its own cells are, and how strong their rivals."""
        english, hindi, values = self._chances
        count = len(self.members)
        of_english, of_hindi = self._owners(english, 0), self._owners(hindi, 1)
        inside = of_english == of_hindi
        own = np.where(inside, of_english, count)
        rivals = np.where(inside, count, [of_english, of_hindi]).ravel()
        twice = np.tile(values, 2)
        sizes = np.array([len(i) * len(j) for i, j in self.members])
        mean = np.minimum(sums(own, values, count + 1)[:count] / sizes, 1)
        weakest = 1 - maxima(own, 1 - values, count + 1)[:count]
        strongest = maxima(rivals, twice, count + 1)[:count]
        alone = np.exp(sums(rivals, np.log1p(-_SURE * twice), count + 1)[:count])
        chances = weakest * alone, weakest * (1 - strongest), mean
        return np.column_stack(
            [*(logit(_SURE * each) for each in chances), np.log(sizes), np.ones(count)]
        )

    def proposals(
        self, weights: Floats, english_starts: Integers, hindi_starts: Integers
    ) -> list[list[Proposal]]:
        """For each pair, whose tokens' numbers begin at the starts."""
        found: list[list[Proposal]] = [[] for _ in english_starts]
        confidences = sigmoid(self.measures() @ weights).round(3).tolist()
        firsts = [english[0] for english, _ in self.members]
        pairs = np.searchsorted(english_starts, firsts, "right") - 1
        starts = english_starts[pairs].tolist(), hindi_starts[pairs].tolist()
        for (english, hindi), confidence, pair, row, column in zip(
            self.members, confidences, pairs.tolist(), *starts, strict=True
        ):
            sides = tuple([i - row for i in english]), tuple([j - column for j in hindi])
            found[pair].append(Proposal(*sides, confidence))
        return found

    def _owners(self, tokens: Integers, side: int) -> Integers:
        """The group of each token; one past the last for a token in none."""
        members = [group[side] for group in self.members]
        grouped = np.array([token for each in members for token in each], np.int64)
        owners = np.full(tokens.max(initial=0) + 1, len(members))
        owners[grouped] = np.repeat(np.arange(len(members)), [len(each) for each in members])
        return owners[tokens]


def _grown(chances: Chances, *forms: Sequence[str]) -> list[_Group]:
    """Likeliest first, a cell ties its tokens' groups if the cells that this adds are worth it."""
    likely = np.flatnonzero(chances.values > _WORTH_LINKING / 4)
    likely = likely[np.argsort(-chances.values[likely], kind="stable")]
    english, hindi, values = (column[likely].tolist() for column in chances)
    known = dict(zip(zip(english, hindi, strict=True), values, strict=True))
    of_english: dict[int, _Group] = {}
    of_hindi: dict[int, _Group] = {}
    for (i, j), value in known.items():
        if value < _WORTH_LINKING:
            break
        if i not in of_english and j not in of_hindi:
            of_english[i] = of_hindi[j] = [i], [j]
            continue
        left: _Group = of_english.get(i, ([i], []))
        right: _Group = of_hindi.get(j, ([], [j]))
        if left is right:
            continue
        added = [
            known.get((row, column), 0.0)
            for rows, columns in ((left[0], right[1]), (right[0], left[1]))
            for row in rows
            for column in columns
        ]
        if sum(added) >= _WORTH_LINKING * len(added):
            group = sorted(left[0] + right[0]), sorted(left[1] + right[1])
            of_english.update(dict.fromkeys(group[0], group))
            of_hindi.update(dict.fromkeys(group[1], group))
    groups = (group for i, group in of_english.items() if i == group[0][0])
    pruned = (_without_marks(_without_repeats(group, forms, known), forms) for group in groups)
    return sorted(filter(all, pruned))


def _without_marks(group: _Group, forms: Sequence[Sequence[str]]) -> _Group:
    """A group of words neither opens nor closes with punctuation. A side may be left empty."""
    english, hindi = (
        [side[at] for at in tokens] for tokens, side in zip(group, forms, strict=True)
    )
    if _NEVER_IN_A_WORD.isdisjoint(english + hindi) or all(map(is_punctuation, english + hindi)):
        return group
    return _stripped(group[0], english), _stripped(group[1], hindi)


def _stripped(tokens: list[int], forms: Sequence[str]) -> list[int]:
    words = [at for at, form in enumerate(forms) if form not in _NEVER_IN_A_WORD]
    return tokens[words[0] : words[-1] + 1] if words else []


def _without_repeats(
    group: _Group, forms: Sequence[Sequence[str]], known: Mapping[tuple[int, int], float]
) -> _Group:
    """What one side says once links to the likeliest of the places where the other says it."""
    english, hindi = group
    if english[-1] - english[0] > _WIDEST_STEP:
        weights = {i: sum(known.get((i, j), 0) for j in hindi) for i in english}
        english = _said_once(weights, forms[0])
    if hindi[-1] - hindi[0] > _WIDEST_STEP:
        weights = {j: sum(known.get((i, j), 0) for i in english) for j in hindi}
        hindi = _said_once(weights, forms[1])
    return english, hindi


def _said_once(weights: Mapping[int, float], forms: Sequence[str]) -> list[int]:
    runs: list[list[int]] = []
    for token in weights:
        if runs and token - runs[-1][-1] <= _WIDEST_STEP:
            runs[-1].append(token)
        else:
            runs.append([token])
    kept: list[int] = []
    said: list[list[str]] = []
    for run in sorted(runs, key=lambda run: -sum(weights[token] for token in run)):
        words = [forms[token].lower() for token in run]
        # Only by their first words, since जब तक … तब तक is one expression.
        if not any(words[0] in other or other[0] in words for other in said):
            kept += run
            said.append(words)
    return sorted(kept)
