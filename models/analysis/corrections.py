"""The linguist's corrections, laid over an analyser's work."""

from collections.abc import Iterable

from msgspec.structs import replace

from models.analysis.words import Analysis
from models.corpus.pair import Language, WordCorrection


def corrected(analysis: Analysis, corrections: Iterable[WordCorrection]) -> Analysis:
    sides = {Language.ENGLISH: list(analysis.english), Language.HINDI: list(analysis.hindi)}
    for correction in corrections:
        words = sides[correction.language]
        word = words[correction.token]
        word = replace(word, lemma=correction.lemma or word.lemma, pos=correction.pos or word.pos)
        if correction.relation is not None:
            word = replace(word, relation=correction.relation, head=correction.head)
        words[correction.token] = word
    return Analysis(tuple(sides[Language.ENGLISH]), tuple(sides[Language.HINDI]))
