"""Which pairs a system learns from, and which are held out to tune it and to test it.

A pair's part follows from its English alone. It stays there however the project grows, and every
repeat of a sentence is in the same part.
"""

from collections.abc import Collection, Iterable, Sequence

from msgspec import Struct

from models.corpus.pair import Pair
from models.resources.results import stamp
from models.text.keys import lookup_key
from models.text.tokens import is_punctuation
from models.translation.protocol import LONGEST

MOST_TRAINING, MOST_TUNING, MOST_TESTS = 200_000, 500, 1_000

_TEST_PERCENT, _TUNING_PERCENT = 5, 3


def sentence_key(tokens: Iterable[str]) -> int:
    """The same for sentences that differ only in case, spelling, spacing or punctuation."""
    return stamp("".join([lookup_key(token) for token in tokens if not is_punctuation(token)]))


class Keyed(Struct, frozen=True, order=True, gc=False):
    """All that the split needs of a pair. Sorting shuffles them, the same way each time."""

    english: int
    hindi: int
    id: int
    decided: bool


def keyed(pair: Pair) -> Keyed:
    english, hindi = sentence_key(pair.english.forms), sentence_key(pair.hindi.forms)
    return Keyed(english, hindi, pair.id, bool(pair.annotation.links))


def is_sound(pair: Pair) -> bool:
    """Whether its Hindi can be taken for a translation of its English."""
    made = pair.annotation
    return bool(pair.english.forms and pair.hindi.forms) and not (made.bad_pair or made.corrections)


def is_example(pair: Pair) -> bool:
    return is_sound(pair) and max(len(pair.english.forms), len(pair.hindi.forms)) <= LONGEST


def keys_of(pairs: Iterable[Keyed]) -> set[int]:
    return {key for pair in pairs for key in (pair.english, pair.hindi)}


def unseen(pairs: Iterable[Keyed], seen: Collection[int]) -> list[Keyed]:
    """Each English sentence once, and no pair that has either side among the keys seen."""
    distinct: dict[int, Keyed] = {}
    for pair in pairs:
        if pair.english not in seen and pair.hindi not in seen:
            distinct.setdefault(pair.english, pair)
    return list(distinct.values())


class Split(Struct, frozen=True):
    training: list[Keyed]
    tuning: list[Keyed]
    test: list[Keyed]


def split(pairs: Sequence[Keyed]) -> Split:
    """Of a corpus too large to train on whole, the pairs with decisions are taken first."""
    training, tuning, test = [], [], []
    for pair in sorted(pairs):
        percent = pair.english % 100
        if percent < _TEST_PERCENT:
            test.append(pair)
        elif percent < _TEST_PERCENT + _TUNING_PERCENT:
            tuning.append(pair)
        else:
            training.append(pair)
    spare, tuning = tuning, unseen(tuning, keys_of(training))[:MOST_TUNING]
    tuned_on = keys_of(tuning)
    training += [it for it in spare if it.english not in tuned_on and it.hindi not in tuned_on]
    training = sorted(training, key=lambda pair: not pair.decided)[:MOST_TRAINING]
    if training and not tuning:
        tuning = [training.pop()]
    return Split(training, tuning, unseen(test, keys_of(training + tuning))[:MOST_TESTS])
