"""The bundled Hindi analyser."""

from collections.abc import Sequence

from models.analysis.hindi.morphology import bundled_morphology
from models.analysis.words import Word
from models.text.keys import lookup_key


class HindiAnalyser:
    version = "hindi-0"

    def analyse(self, sentences: Sequence[Sequence[str]]) -> list[tuple[Word, ...]]:
        morphology = bundled_morphology()
        keys = [[lookup_key(form) for form in forms] for forms in sentences]
        return [
            tuple((morphology.known(key) or morphology.guessed(key))[0] for key in sentence)
            for sentence in keys
        ]
