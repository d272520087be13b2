"""The bundled model and word lists, made by packaging/data/transliteration.py."""

from functools import cache
from typing import TYPE_CHECKING

import msgspec
import numpy as np

from models.bundled import DATA
from models.packed import unpack
from models.transliteration.sieve import Sieve

if TYPE_CHECKING:
    from models.transliteration.model import Model

TABLES = DATA / "transliteration" / "model.npz"
VOCABULARY = DATA / "transliteration" / "vocabulary.json.gz"


class Vocabulary(msgspec.Struct, frozen=True):
    common_english: frozenset[str]
    """Frequent words that are hardly ever transliterated, the function words among them."""
    common_hindi: frozenset[str]
    ordinary_english: frozenset[str]
    """Words that are no names, even with a capital at the start of a sentence."""
    english: frozenset[str]
    """Every word met in training, as is `hindi`."""
    hindi: frozenset[str]
    usual: dict[str, str]
    """The spelling that the open corpora agree on, however irregular: दिल्ली for Delhi."""
    sieve: Sieve


@cache
def model() -> Model:
    from models.transliteration.model import Model

    with np.load(TABLES) as tables:
        return Model(tables)


@cache
def vocabulary() -> Vocabulary:
    return unpack(VOCABULARY, Vocabulary)
