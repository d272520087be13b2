"""Choosing a word's part of speech from its neighbours, by a log-linear model."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache

from msgspec import Struct

from models.analysis.hindi.morphology import Morphology, bundled_morphology
from models.analysis.words import Word
from models.bundled import DATA
from models.packed import unpack
from models.text.keys import lookup_key

WEIGHTS = DATA / "hindi" / "tagger.json.gz"
TAGS = (
    "NOUN",
    "PROPN",
    "ADJ",
    "VERB",
    "ADV",
    "ADP",
    "PRON",
    "DET",
    "NUM",
    "PART",
    "CCONJ",
    "SCONJ",
)
OFFSETS = (-2, -1, 0, 1, 2)


class Weights(Struct, frozen=True):
    by_feature: Mapping[str, Sequence[int]]
    """A weight for each of the tags."""
    usage: Mapping[str, str]
    """For common keys, features that sum up how unlabelled and parallel text uses them."""


class WordType(Struct, frozen=True, gc=False):
    """What the tagger knows of a form wherever it stands."""

    key: str
    readings: Sequence[Word]
    guessed: bool
    choices: tuple[tuple[int, Word], ...]
    """The first reading of each part of speech, with that tag's number."""
    scores: tuple[Sequence[int], ...]
    """What it adds to each tag of a word that has it at each of the offsets."""


def features(key: str, readings: Sequence[Word], listed: int, usage: str) -> list[list[str]]:
    """A word's features at each offset. Its first `listed` readings are not guesses."""
    known = "+".join(sorted({word.pos for word in readings[:listed]}))
    first = readings[0]
    verb = next((word for word in readings[:listed] if word.pos == "VERB"), None)
    lemma = f"lemma:{(verb or first).lemma}"
    uses = usage.split()
    own = [
        "bias",
        f"key:{key}",
        f"known:{known}",
        f"length:{min(len(key), 9)}",
        f"latin:{key.isascii()}",
        f"start:{key[:2]}",
        *(f"end:{key[-size:]}" for size in (1, 2, 3, 4) if size < len(key)),
        *(f"as:{word.pos}:{word.features}" for word in readings[:listed]),
        *(f"guess:{word.pos}:{'Plur' in word.features}" for word in readings[listed:]),
        *uses,
    ]
    far = [f"known:{known}", lemma, *uses[:1]]
    near = [*far, f"key:{key}", f"end:{key[-1:]}", f"as:{first.pos}:{first.features}"]
    return [
        [f"{offset} {name}" for name in names]
        for offset, names in zip(OFFSETS, (far, near, own, near, far), strict=True)
    ]


class Tagger:
    def __init__(self, morphology: Morphology, weights: Weights) -> None:
        self._morphology = morphology
        self._weights = weights
        self.word_type = lru_cache(maxsize=1 << 16)(self._word_type)
        self._edge = self._word_type("।")
        self._after = {
            pos: self._sum([f"after:{pos}"]) for pos in (*TAGS, "AUX", "INTJ", "PUNCT", "SYM")
        }

    def choose(self, types: Sequence[WordType]) -> list[Word]:
        padded = [self._edge.scores] * 2 + [t.scores for t in types] + [self._edge.scores] * 2
        words = []
        pos = "PUNCT"
        for at, word_type in enumerate(types):
            word = word_type.readings[0]
            if len(word_type.choices) > 1:
                a, b, c = padded[at][0], padded[at + 1][1], padded[at + 2][2]
                d, e, after = padded[at + 3][3], padded[at + 4][4], self._after[pos]
                best = None
                for tag, reading in word_type.choices:
                    score = a[tag] + b[tag] + c[tag] + d[tag] + e[tag] + after[tag]
                    if best is None or score > best:
                        best, word = score, reading
            words.append(word)
            pos = word.pos
        return words

    def _word_type(self, form: str) -> WordType:
        key = lookup_key(form)
        readings, listed = self._morphology.readings(form)
        firsts = {word.pos: word for word in reversed(readings)}
        choices = tuple((tag, firsts[pos]) for tag, pos in enumerate(TAGS) if pos in firsts)
        names = features(key, readings, listed, self._weights.usage.get(key, ""))
        return WordType(key, readings, not listed, choices, tuple(map(self._sum, names)))

    def _sum(self, names: Iterable[str]) -> Sequence[int]:
        rows = list(filter(None, map(self._weights.by_feature.get, names)))
        return tuple(map(sum, zip(*rows, strict=True))) if rows else (0,) * len(TAGS)


@cache
def bundled_tagger() -> Tagger:
    return Tagger(bundled_morphology(), unpack(WEIGHTS, Weights))
