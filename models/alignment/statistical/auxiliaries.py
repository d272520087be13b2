"""Finds auxiliaries and light verbs from their behaviour in the corpus, with no word list.

They are linked together with their main verb: "is working" with "काम कर रही है".
"""

import numpy as np

from models.alignment.statistical.corpus import Flags, Floats, Integers, totals
from models.alignment.statistical.kernels import SHORTEST_SENTENCE
from models.alignment.statistical.model import Habits, Model
from models.alignment.statistical.text import Text, Words
from models.text.tokens import is_punctuation

_PRIOR = 2
_LEAST_FREQUENCY = 4
_MOST_LINK_RATE = 1.05
_LEAST_CLOSING = 0.25
_VERB_ROOT = 2
_LEAST_VERBAL = 1.3
_LEAST_BEFORE_VERBS = 1.1


def with_auxiliaries(model: Model, text: Text) -> Model:
    hindi = _hindi_auxiliaries(model.hindi, text.hindi)
    english = _english_auxiliaries(model, text, hindi)
    return model._replace(
        english=model.english._replace(auxiliaries=english),
        hindi=model.hindi._replace(auxiliaries=hindi),
    )


def _hindi_auxiliaries(habits: Habits, words: Words) -> Flags:
    """Function words that end clauses, and their other forms: करता, and so करने."""
    stems, starts = words.running_stems(), words.side.starts
    marks = np.array([*map(is_punctuation, habits.vocabulary.numbers), False])
    last = np.roll(marks[stems], -1)
    last[starts[1:][np.diff(starts) >= SHORTEST_SENTENCE] - 1] = True
    closing = _averages(habits, stems, last).astype(np.float32)
    before_closing = np.roll(np.where(closing > _LEAST_CLOSING, closing, 0)[stems], -1)
    closing = _averages(habits, stems, np.maximum(last, before_closing))

    roots = habits.vocabulary.families(_VERB_ROOT)
    by_root = np.bincount(roots, closing * habits.frequencies)
    root_closing = by_root / (np.bincount(roots, habits.frequencies) + 1)
    verbs: Flags = ~marks & (np.maximum(closing, root_closing[roots]) > _LEAST_CLOSING)
    return verbs & _function_words(habits)


def _english_auxiliaries(model: Model, text: Text, hindi_auxiliaries: Flags) -> Flags:
    """Function words that translate into Hindi verb groups and stand before others that do."""
    stems = text.hindi.running_stems()
    auxiliary = hindi_auxiliaries[stems]
    in_verb_group = _averages(model.hindi, stems, auxiliary | np.roll(auxiliary, -1))

    english, hindi, counts = model.entries
    size = model.english.vocabulary.size
    verb_links = np.bincount(english, counts * in_verb_group[hindi], size)
    verbal = verb_links / (np.bincount(english, counts, size) + 0.1)
    average = (verbal * model.english.frequencies).sum() / (model.english.frequencies.sum() + 1)
    stems = text.english.running_stems()
    before_verbs = _averages(model.english, stems, np.roll(verbal.astype(np.float32)[stems], -1))
    verbs: Flags = (verbal > _LEAST_VERBAL * average) & (
        before_verbs > _LEAST_BEFORE_VERBS * average
    )
    return verbs & _function_words(model.english)


def _function_words(habits: Habits) -> Flags:
    return (habits.link_rates() < _MOST_LINK_RATE) & (habits.frequencies >= _LEAST_FREQUENCY)


def _averages(habits: Habits, stems: Integers, values: Floats | Flags) -> Floats:
    """Each stem's average over its tokens, pulled towards zero where those are few."""
    return totals(stems, habits.vocabulary.size, values) / (habits.frequencies + _PRIOR)
