"""Words that spell each other: transliterations into Devanagari, and cognates in one script."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

import numpy as np
from rapidfuzz.distance import Indel
from rapidfuzz.process import cdist
from scipy import sparse

from models.lexicon.comparable.ranking import best_columns, in_blocks
from models.lexicon.comparable.settings import Settings
from models.progress import Progress
from models.transliteration.letters import english_letters, hindi_letters, spelt_out
from models.transliteration.transliterator import Transliterator
from models.transliteration.words import english_word, hindi_word

_CHECKED = 5
"""How many look-alikes of each word the transliteration model is asked about."""
_LEAST_LIKENESS = 0.6
_LEAST_ODDS, _MOST_ODDS = -4.0, 8.0
_MOST_CONFLICTS = 1
_SHORTEST_COGNATE = 4

_DEVANAGARI = re.compile("[\u0900-\u097f]")
# An outline keeps of a word's sounds what both scripts show alike.
_HINDI_OUTLINE = str.maketrans(
    {
        **{
            letter: sound
            for sound, letters in {
                "k": "कख", "g": "गघजझ", "c": "चछ", "t": "टठतथ", "d": "डढदध", "n": "ङञणनं", "p": "पफ",
                "b": "बभ", "m": "म", "r": "रऋृ", "l": "लळ", "v": "व", "s": "शषस", "h": "ह",
                "i": "इईएऐिीेैय", "u": "उऊओऔुूोौ", "": "अआा्ः",
            }.items()
            for letter in letters
        }
    }
)  # fmt: skip
_ENGLISH_OUTLINE = [
    (re.compile(letters), sound)
    for letters, sound in [
        ("[ts]i(?=on)|c(?=[eiy])", "s"),
        ("c(?!h)|q", "k"),
        ("x", "ks"),
        ("(?<=[kgcjtdpbsw])h|(?<=[^aeiou])e$|(?<=.)e(?=r)|a", ""),
    ]
]
_ENGLISH_SOUNDS = str.maketrans("jzfweyo", "ggpviiu")
_REPEATED = re.compile(r"(.)\1+")


def spelling_scores(
    sources: Sequence[str], targets: Sequence[str], settings: Settings, progress: Progress
) -> sparse.csr_array:
    """From 0 to 1 for the pairs that may spell each other, with a half for even odds."""
    hindi = [at for at, word in enumerate(targets) if _DEVANAGARI.search(word)]
    others = sorted(set(range(len(targets))).difference(hindi))
    scores: dict[tuple[int, int], float] = {}
    if others:
        plain = list(map(_unaccented, sources)), [_unaccented(targets[at]) for at in others]
        for i, j, likeness in _look_alikes(*plain, settings, progress):
            if likeness == 1 or min(len(plain[0][i]), len(plain[1][j])) >= _SHORTEST_COGNATE:
                scores[i, others[j]] = (likeness - _LEAST_LIKENESS) / (1 - _LEAST_LIKENESS)
    if hindi:
        for i, j, odds in _transliterations(
            sources, [targets[at] for at in hindi], settings, progress
        ):
            scores[i, hindi[j]] = (min(odds, _MOST_ODDS) - _LEAST_ODDS) / (_MOST_ODDS - _LEAST_ODDS)
    cells = np.array(list(scores), int).reshape(-1, 2).T
    values = np.array(list(scores.values()), np.float32)
    return sparse.csr_array((values, tuple(cells)), shape=(len(sources), len(targets)))


def _transliterations(
    sources: Sequence[str], targets: Sequence[str], settings: Settings, progress: Progress
) -> Iterator[tuple[int, int, float]]:
    transliterator = Transliterator()
    english, hindi = list(map(english_letters, sources)), list(map(hindi_letters, targets))
    outlines = [_REPEATED.sub(r"\1", word.translate(_HINDI_OUTLINE)) for word in hindi]
    alike = _look_alikes(list(map(_english_outline, english)), outlines, settings, progress)
    # The model is slow, and most look-alikes have sounds that the other word cannot account for.
    alike = (
        (i, j, likeness)
        for i, j, likeness in alike
        if english[i]
        and (english_word(english[i]).signature & hindi_word(hindi[j]).signature).bit_count()
        <= _MOST_CONFLICTS
    )
    acronyms = {name: j for j, word in enumerate(hindi) if (name := spelt_out(word))}
    spelt = [(i, acronyms[word], 1.0) for i, word in enumerate(english) if word in acronyms]
    for found in alike, spelt:
        for i, j, _ in found:
            if (odds := transliterator.odds(english[i], hindi[j])) > _LEAST_ODDS:
                yield i, j, odds


def _look_alikes(
    sources: Sequence[str], targets: Sequence[str], settings: Settings, progress: Progress
) -> Iterator[tuple[int, int, float]]:
    def nearest(block: slice) -> list[tuple[int, int, float]]:
        likeness = cdist(sources[block], targets, scorer=Indel.normalized_similarity)
        return [
            (block.start + row, column, float(likeness[row, column]))
            for row, columns in enumerate(best_columns(likeness, _CHECKED).tolist())
            for column in columns
            if likeness[row, column] > _LEAST_LIKENESS
        ]

    shape = len(sources), len(targets)
    for block in in_blocks(nearest, shape, settings, "Comparing spellings", progress):
        yield from block


def _english_outline(letters: str) -> str:
    for pattern, sound in _ENGLISH_OUTLINE:
        letters = pattern.sub(sound, letters)
    return _REPEATED.sub(r"\1", letters.translate(_ENGLISH_SOUNDS))


def _unaccented(word: str) -> str:
    letters = unicodedata.normalize("NFKD", word.casefold())
    return "".join([letter for letter in letters if not unicodedata.combining(letter)])
