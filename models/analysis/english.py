"""English lemmas, tags and trees, from the bundled spaCy pipeline."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from models.analysis.words import Word
from models.bundled import DATA

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Token


class EnglishAnalyser:
    version = "0"

    def analyse(self, sentences: Sequence[Sequence[str]]) -> list[tuple[Word, ...]]:
        from spacy.tokens import Doc

        pipeline = _pipeline()
        docs = (
            Doc(pipeline.vocab, list(forms), sent_starts=[i == 0 for i in range(len(forms))])
            for forms in sentences
        )
        return [tuple(map(_word, doc)) for doc in pipeline.pipe(docs, batch_size=64)]


@cache
def _pipeline() -> "Language":
    import spacy

    return spacy.load(DATA / "english")


def _word(token: "Token") -> Word:
    lemma = token.text if token.pos_ == "PROPN" else token.lower_
    if token.head == token:
        return Word(lemma, token.pos_, str(token.morph), None, "root")
    return Word(lemma, token.pos_, str(token.morph), token.head.i, token.dep_)
