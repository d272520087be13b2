"""What a translation is scored by, and how much each thing counts before tuning."""

from enum import IntEnum, auto

import numpy as np


class Feature(IntEnum):
    # The phrase table's. Probabilities are natural logarithms. The first four are Moses's.
    ENGLISH_GIVEN_HINDI = 0
    LEXICAL_ENGLISH = auto()
    HINDI_GIVEN_ENGLISH = auto()
    LEXICAL_HINDI = auto()
    STEM_ENGLISH = auto()
    """The lexical weight again, between lemmas and stems."""
    STEM_HINDI = auto()
    COHERENCE = auto()
    """How often the English is a phrase at all, of the times that it occurs."""
    RARITY = auto()
    UNLINKED_ENGLISH = auto()
    UNLINKED_HINDI = auto()
    UNLINKED_CONTENT = auto()
    """Of the English words with no link, those that carry meaning."""
    CONTEXT = auto()
    """Not stored in the table, since it depends on the sentence."""
    # The fallbacks'.
    GLOSSED = auto()
    """English words that are translated as the gloss has them."""
    OTHER_SENSE = auto()
    TRANSLITERATED = auto()
    COPIED = auto()
    FAMILIARITY = auto()
    """How well the corpus knows the words for which a fallback was taken instead."""
    DROPPED = auto()
    DROPPING = auto()
    """How often the words that are left out have no link in the corpus."""
    # Any option's.
    PHRASES = auto()
    WORDS = auto()
    NEW_WORDS = auto()
    AS_IN_GLOSS = auto()
    """Hindi words that the gloss has for the same English."""
    STEM_AS_IN_GLOSS = auto()
    # Those that depend on what came before, in the order in which the search takes them.
    LANGUAGE = auto()
    SHAPES = auto()
    JUMPS = auto()
    DISTANCE = auto()
    BONDS = auto()
    """The strength of the bonds that the jumps break."""


OF_TABLE = Feature.CONTEXT.value
"""How many features the phrase table has, as `OF_OPTION` counts those that an option has."""
OF_OPTION = Feature.LANGUAGE.value

_START = {
    Feature.ENGLISH_GIVEN_HINDI: 0.3,
    Feature.LEXICAL_ENGLISH: 0.15,
    Feature.HINDI_GIVEN_ENGLISH: 0.6,
    Feature.LEXICAL_HINDI: 0.1,
    Feature.STEM_ENGLISH: 0.05,
    Feature.STEM_HINDI: 0.05,
    Feature.COHERENCE: 0.3,
    Feature.RARITY: 0.1,
    Feature.UNLINKED_ENGLISH: 0.0,
    Feature.UNLINKED_HINDI: 0.1,
    Feature.UNLINKED_CONTENT: -1.2,
    Feature.CONTEXT: 0.4,
    Feature.GLOSSED: -1.2,
    Feature.OTHER_SENSE: -2.5,
    Feature.TRANSLITERATED: -3.5,
    Feature.COPIED: -3.5,
    Feature.FAMILIARITY: -0.4,
    Feature.DROPPED: -1.7,
    Feature.DROPPING: 1.7,
    Feature.PHRASES: -0.3,
    Feature.WORDS: 1.9,
    Feature.NEW_WORDS: 0.3,
    Feature.AS_IN_GLOSS: 0.9,
    Feature.STEM_AS_IN_GLOSS: 0.4,
    Feature.LANGUAGE: 0.6,
    Feature.SHAPES: 0.25,
    Feature.JUMPS: -0.8,
    Feature.DISTANCE: -0.08,
    Feature.BONDS: -0.5,
}
UNTUNED = np.array([_START[feature] for feature in Feature], np.float32)
