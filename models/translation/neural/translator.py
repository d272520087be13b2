"""A checkpoint at work: it translates, and tells where it looks while reading a reference."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import batched

import jax
import jax.numpy as jnp
import numpy as np
from jax import Array

from models.resources.protocol import Knowledge, Proposal
from models.translation.neural import network
from models.translation.neural.batches import Batch, Encoded, fill, width_for
from models.translation.neural.design import Design, Shape, Vocabulary
from models.translation.neural.network import Parameters
from models.translation.neural.search import SENTENCES, search
from models.translation.protocol import Attention, Example, Reading, Source, Translation, Weights

_LINKED = 0.4
_AFFINITY = 0.75


@partial(jax.jit, static_argnums=0)
def _attention(shape: Shape, p: Parameters, batch: Batch) -> tuple[Array, Array]:
    """As it is, and in hindsight: a network attends before it sees the word that is to come."""
    attention = network.read(shape, p, batch)[1]
    return attention, jax.nn.softmax(jnp.log(attention) + _AFFINITY * network.affinity(p, batch))


class NeuralTranslator:
    def __init__(self, design: Design, parameters: Parameters) -> None:
        self._shape, self._vocabulary = design.shape, Vocabulary(design)
        self._parameters = jax.device_put(parameters)
        self._attends = design.shape.attention is not Attention.NONE

    def translate(self, batch: Sequence[Source], knowledge: Knowledge) -> list[Translation]:
        encoded = [self._vocabulary.encode_english(source.english) for source in batch]
        translations = {}
        for group in _alike([len(subwords) for subwords, _ in encoded]):
            found = search(self._shape, self._parameters, [encoded[at][0] for at in group])
            for at, hypothesis in zip(group, found, strict=True):
                hindi, owners = self._vocabulary.hindi.decode(hypothesis.subwords)
                weights = pool(hypothesis.attention, owners, encoded[at][1])
                translations[at] = Translation(
                    tuple(hindi), attention=weights if self._attends else None
                )
        return [translations[at] for at in range(len(batch))]

    def read(self, batch: Sequence[Example]) -> list[Reading]:
        readings = [Reading()] * len(batch)
        if not self._attends:
            return readings
        english = [self._vocabulary.encode_english(example.english) for example in batch]
        hindi = [self._vocabulary.hindi.encode(example.hindi) for example in batch]
        pairs = [Encoded(left[0], right[0]) for left, right in zip(english, hindi, strict=True)]
        for group in _alike([pair.length for pair in pairs]):
            rows = fill(
                [[pairs[at]] for at in group], SENTENCES, width_for(pairs[group[-1]].length)
            )
            both = np.asarray(_attention(self._shape, self._parameters, rows))
            for row, at in enumerate(group):
                owners = hindi[at][1], english[at][1]
                attention, hindsight = (pool(weights, *owners) for weights in both[:, row])
                readings[at] = Reading(links_of(hindsight), attention)
        return readings


def _alike(lengths: Sequence[int]) -> Iterator[tuple[int, ...]]:
    """Positions in groups of like length, the longest of each last."""
    return batched(sorted(range(len(lengths)), key=lengths.__getitem__), SENTENCES, strict=False)


def pool(attention: Weights, hindi: Sequence[int], english: Sequence[int]) -> Weights:
    """From subwords to their tokens: summed over the English and averaged over the Hindi.

    What a row lacks of 1 went to the end of the sentence, which stands for no word.
    """
    rows, columns = (
        np.eye(max(owners, default=-1) + 1, dtype=np.float32)[list(owners)]
        for owners in (hindi, english)
    )
    pooled: Weights = (rows / rows.sum(0)).T @ attention[: len(hindi), : len(english)] @ columns
    return pooled


def links_of(weights: Weights) -> tuple[Proposal, ...]:
    """Each English token with the Hindi tokens that attend to it most, and enough."""
    if not weights.size:
        return ()
    favourite, strength = weights.argmax(1), weights.max(1)
    links = []
    for english in np.unique(favourite[strength >= _LINKED]).tolist():
        hindi = np.flatnonzero((favourite == english) & (strength >= _LINKED))
        score = round(float(strength[hindi].mean()), 3)
        links.append(Proposal((english,), tuple(hindi.tolist()), score))
    return tuple(links)
