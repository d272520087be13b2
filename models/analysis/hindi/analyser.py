"""The bundled Hindi analyser."""

from collections.abc import Sequence

from models.analysis.hindi.syntax import settle
from models.analysis.hindi.tagger import bundled_tagger
from models.analysis.words import Word


class HindiAnalyser:
    """Lemmas, tags and features, with no tree. A verb's lemma is its stem: कर for किया.

    Case is Nom for the direct and Acc for the oblique, as in Universal Dependencies. A
    possessive pronoun has the number of the possessor and the gender of the thing possessed.
    """

    version = "hindi-1"

    def analyse(self, sentences: Sequence[Sequence[str]]) -> list[tuple[Word, ...]]:
        tagger = bundled_tagger()
        typed = (list(map(tagger.word_type, forms)) for forms in sentences)
        return [settle(types, tagger.choose(types)) for types in typed]
