"""A trained system at work, on sentences of any length."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, islice

import numpy as np
from msgspec.structs import replace

from models.analysis.english import EnglishAnalyser
from models.resources.protocol import Knowledge
from models.translation.held_out import sentence_key
from models.translation.protocol import (
    LONGEST,
    Example,
    Reading,
    Source,
    Tokens,
    Translation,
    Translator,
)
from models.translation.shelf import Training

_BREAKS = (frozenset(".?!"), frozenset(";:"), frozenset(","))


class Trained:
    def __init__(self, training: Training) -> None:
        self.training = training
        self._system = training.kind.system()
        self.needs_analysis = self._system.needs_analysis

    @cached_property
    def translator(self) -> Translator:
        with self.training.reading():
            return self._system.load(self.training.model, self.training.checkpoint)

    @cached_property
    def _seen(self) -> set[int]:
        return self.training.seen()

    def was_trained_on(self, english: Tokens) -> bool:
        return sentence_key(english) in self._seen

    def translate(self, batch: Sequence[Source], knowledge: Knowledge) -> list[Translation]:
        """A source may be empty or long, and may come without its analysis."""
        cut = [list(pieces(source)) for source in batch]
        sources = self._analysed([piece for each in cut for piece in each])
        translated = iter(self.translator.translate(sources, knowledge) if sources else ())
        return [rejoined(each, list(islice(translated, len(each)))) for each in cut]

    def read(self, batch: Sequence[Example]) -> list[Reading]:
        """Nothing for a pair with a side that is empty or too long."""
        fit = [all(0 < len(side) <= LONGEST for side in (it.english, it.hindi)) for it in batch]
        examples = self._analysed([each for each, fits in zip(batch, fit, strict=True) if fits])
        readings = iter(self.translator.read(examples) if examples else ())
        return [next(readings) if fits else Reading() for fits in fit]

    def _analysed[S: Source](self, sources: list[S]) -> list[S]:
        if not self.needs_analysis:
            return sources
        analyses = iter(EnglishAnalyser().analyse([it.english for it in sources if not it.words]))
        return [it if it.words else replace(it, words=next(analyses)) for it in sources]


def pieces(source: Source) -> Iterator[Source]:
    """What is too long is cut after the strongest mark that leaves a piece short enough."""
    rest = source.english
    while len(rest) > LONGEST:
        ends = (end for marks in _BREAKS for end in range(LONGEST, 1, -1) if rest[end - 1] in marks)
        end = next(ends, LONGEST)
        yield Source(rest[:end])
        rest = rest[end:]
    if rest:
        yield source if rest is source.english else Source(rest)


def rejoined(sources: Sequence[Source], translations: Sequence[Translation]) -> Translation:
    if len(translations) == 1:
        return translations[0]
    starts = list(accumulate((len(each.english) for each in sources), initial=0))
    hindi: Tokens = ()
    phrases, rows = [], []
    for start, each in zip(starts, translations, strict=False):
        hindi += each.hindi
        phrases += [
            replace(phrase, english=tuple(start + at for at in phrase.english))
            for phrase in each.phrases
        ]
        if each.attention is not None:
            after = starts[-1] - start - each.attention.shape[1]
            rows.append(np.pad(each.attention, ((0, 0), (start, after))))
    return Translation(hindi, tuple(phrases), np.concatenate(rows) if rows else None)
