"""What is fixed when training first begins: the network's form and size, and its subwords."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from msgspec import Struct

from models.text.keys import lookup_key
from models.translation.neural.batches import Encoded
from models.translation.neural.subwords import Subwords, learn_subwords
from models.translation.protocol import Attention, Example

SMALL_CORPUS = 1_000
_ENGLISH_SUBWORDS = 4_000
_HINDI_SUBWORDS = 3_000
_PAIRS_FOR_SUBWORDS = 50_000


class Shape(Struct, frozen=True, kw_only=True):
    attention: Attention
    size: int
    layers: int
    batch: int
    """Subwords a side."""


class Design(Struct, frozen=True):
    shape: Shape
    english: list[str]
    hindi: list[str]


def design_for(examples: Sequence[Example], attention: Attention) -> Design:
    english: Counter[str] = Counter()
    hindi: Counter[str] = Counter()
    for at in range(0, len(examples), len(examples) // _PAIRS_FOR_SUBWORDS + 1):
        example = examples[at]
        english.update(map(lookup_key, example.english))
        hindi.update(example.hindi)
    del english[""]  # The key of a token that is only a joiner or a nukta.
    if len(examples) < SMALL_CORPUS:
        shape = Shape(attention=attention, size=96, layers=1, batch=288)
    else:
        shape = Shape(attention=attention, size=128, layers=2, batch=1152)
    return Design(
        shape, learn_subwords(english, _ENGLISH_SUBWORDS), learn_subwords(hindi, _HINDI_SUBWORDS)
    )


class Vocabulary:
    """English is read by its lookup keys. Hindi keeps its spelling, since it is written out."""

    def __init__(self, design: Design) -> None:
        self.english, self.hindi = Subwords(design.english), Subwords(design.hindi)

    def encode_english(self, tokens: Iterable[str]) -> tuple[list[int], list[int]]:
        return self.english.encode(map(lookup_key, tokens))

    def encode(self, example: Example) -> Encoded:
        english, english_owners = self.encode_english(example.english)
        hindi, hindi_owners = self.hindi.encode(example.hindi)
        sources, targets = _by_token(english_owners), _by_token(hindi_owners)
        links = [
            (source, target)
            for link in example.links
            for english_token, hindi_token in link.cells()
            for source in sources[english_token]
            for target in targets[hindi_token]
        ]
        return Encoded(english, hindi, links)


def _by_token(owners: Sequence[int]) -> dict[int, list[int]]:
    subwords = defaultdict(list)
    for at, owner in enumerate(owners):
        subwords[owner].append(at)
    return subwords
