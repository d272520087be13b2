"""A corpus of any size whose vocabulary grows as real text's does.

The open parallel corpora are shuffled and repeated. By Heaps' law new words come ever more slowly
but never stop, so each repetition respells a falling share of the words that occur once.
"""

import random
from collections import Counter
from itertools import count, islice

import regex

from tests.benchmarks.importing import open_pairs

_HEAPS_EXPONENT = 0.55
_WORD = regex.compile(r"([\p{L}\p{M}]{4,})")
_SYLLABLES = (
    [consonant + vowel for consonant in "bdfghjklmnprstv" for vowel in "aeiou"],
    [consonant + vowel for consonant in "कगचजटडतदनपबमरलसह" for vowel in ("", *"ािीुेो")],
)


def _cut_at_rare_words(sentences):
    """Each sentence's pieces, and which of them occur only there."""
    cut = [_WORD.split(sentence) for sentence in sentences]
    counts = Counter(word.lower() for pieces in cut for word in pieces[1::2])
    return [
        (pieces, [at for at in range(1, len(pieces), 2) if counts[pieces[at].lower()] == 1])
        for pieces in cut
    ]


def _respelt(pieces, rare, syllables, chance, share):
    pieces = pieces.copy()
    for at in rare:
        if chance.random() < share:
            word = "".join(chance.choices(syllables, k=2)) + pieces[at].lower()
            pieces[at] = word.capitalize() if pieces[at].istitle() else word
    return "".join(pieces)


def _endless(data):
    chance, pairs = random.Random(1), list(open_pairs(data))
    chance.shuffle(pairs)
    yield from pairs
    cut = list(zip(*map(_cut_at_rare_words, zip(*pairs, strict=True)), strict=True))
    for repetition in count(2):
        share = repetition ** (_HEAPS_EXPONENT - 1)
        chance.shuffle(cut)
        for pair in cut:
            yield tuple(
                _respelt(*side, syllables, chance, share)
                for side, syllables in zip(pair, _SYLLABLES, strict=True)
            )


def write_corpus(data, pairs, folder):
    """Writes the English and the Hindi, a sentence a line, and returns the two paths."""
    paths = folder / "corpus.en", folder / "corpus.hi"
    with paths[0].open("w", encoding="utf-8") as en, paths[1].open("w", encoding="utf-8") as hi:
        for english, hindi in islice(_endless(data), pairs):
            en.write(f"{english}\n")
            hi.write(f"{hindi}\n")
    return paths
