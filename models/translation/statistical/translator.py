"""A trained phrase-based model at work."""

from collections.abc import Iterable, Sequence
from itertools import batched

from models.resources.protocol import Knowledge
from models.translation.protocol import Example, Reading, Source, Translation
from models.translation.statistical import exporting
from models.translation.statistical.decoder import Batch, Decoder
from models.translation.statistical.fallbacks import Fallbacks
from models.translation.statistical.linking import links_of
from models.translation.statistical.model import Model
from models.translation.statistical.search import noise

_TOGETHER = 100


class PhraseTranslator:
    def __init__(self, model: Model) -> None:
        self._model, self._decoder = model, Decoder(model)
        self._fallbacks = Fallbacks(Knowledge(), self._decoder.usual_translation)

    def translate(self, batch: Sequence[Source], knowledge: Knowledge) -> list[Translation]:
        if knowledge is not self._fallbacks.knowledge:
            self._fallbacks = Fallbacks(knowledge, self._decoder.usual_translation)
        translations = []
        for sources in batched(batch, _TOGETHER, strict=False):
            ready = Batch(self._decoder, sources, self._fallbacks)
            searches = ready.search(self._model.weights, noise(1, 0))
            translations += [ready.translation(paths.options[0]) for paths in searches]
        return translations

    def read(self, batch: Sequence[Example]) -> list[Reading]:
        groups = batched(batch, _TOGETHER, strict=False)
        return [Reading(links) for group in groups for links in links_of(self._decoder, group)]

    def phrase_table(self) -> Iterable[str]:
        return exporting.phrase_table(self._model)

    def arpa(self) -> Iterable[str]:
        return exporting.arpa(self._model.language, self._model.hindi)
