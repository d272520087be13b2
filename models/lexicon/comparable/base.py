"""The base lexicon's entries, as pairs of the two corpora's lemmas."""

import re
from collections.abc import Iterable

import numpy as np

from models.errors import SangamError
from models.lexicon.comparable.corpus import Array
from models.lexicon.comparable.vocabulary import Vocabulary

# A corpus has मदद करना as two words, of which the first bears the meaning.
_CONJUNCT = re.compile(r"(\S+) (?:करना|होना|देना|लेना|कराना|बनाना|लगाना|रखना|से|रूप से)")


def base_pairs(entries: Iterable[tuple[str, str]], source: Vocabulary, target: Vocabulary) -> Array:
    """A row for each entry whose two words are in the corpora."""
    pairs = set()
    for word, meaning in entries:
        first, second = source.lemma_number(word), target.lemma_number(meaning)
        if second is None and (conjunct := _CONJUNCT.fullmatch(meaning)):
            second = target.lemma_number(conjunct[1])
        if first is not None and second is not None:
            pairs.add((first, second))
    if not pairs:
        raise SangamError(
            f"No entry of the base lexicon has its first word in {source.corpus.name} "
            f"and its second in {target.corpus.name}."
        )
    return np.array(sorted(pairs))
