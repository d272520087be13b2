"""Gives the tokens of a column file their root, category, person, number and gender."""

from collections.abc import Sequence

from msgspec.structs import replace

from models.analysis.hindi.syntax import settle
from models.analysis.hindi.tagger import WordType, bundled_tagger
from models.analysis.words import Word
from models.anaphora.values import Sentence

# The treebanks' stand-ins: for a word left out, for the hyphen of a compound, and for quotes.
STAND_INS = {
    "NULL": Word("NULL", "X"),
    "-JOIN": Word("-", "PUNCT"),
    "'1": Word("“", "PUNCT"),
    "'2": Word("”", "PUNCT"),
}
# What each tag of the Indian treebanks allows.
_CATEGORIES = {
    "NN": ("NOUN",),
    "NNC": ("NOUN",),
    "NNP": ("PROPN",),
    "NNPC": ("PROPN",),
    "XC": ("PROPN", "NOUN", "NUM"),
    "NST": ("ADV", "ADP"),
    "PSP": ("ADP",),
    "PRP": ("PRON",),
    "DEM": ("DET",),
    "JJ": ("ADJ",),
    "QC": ("NUM",),
    "VM": ("VERB", "AUX"),
    "VAUX": ("VERB", "AUX"),
    "CC": ("CCONJ", "SCONJ"),
    "RP": ("PART",),
}
_TREEBANK_TAGS = {
    **{categories[0]: tag for tag, categories in reversed(_CATEGORIES.items())},
    **{"AUX": "VAUX", "SCONJ": "CC", "ADV": "RB", "PUNCT": "SYM", "SYM": "SYM", "INTJ": "INJ"},
}


def treebank_tag(word: Word) -> str:
    return _TREEBANK_TAGS.get(word.pos, "UNK")


def enriched(
    forms: Sequence[str],
    tags: Sequence[str] = (),
    chunks: Sequence[str] = (),
    entities: Sequence[str] = (),
) -> Sentence:
    """Where the annotators' tag and the Hindi analyser disagree, the tag chooses the reading."""
    tagger = bundled_tagger()
    real = [at for at, form in enumerate(forms) if form not in STAND_INS]
    types = [tagger.word_type(forms[at]) for at in real]
    chosen = tagger.choose(types)
    if tags:
        chosen = list(map(_as_tagged, chosen, types, (tags[at] for at in real), strict=True))
    settled = iter(settle(types, chosen))
    words = [STAND_INS.get(form) or next(settled) for form in forms]
    return Sentence(forms, words, tags, chunks, entities)


def _as_tagged(word: Word, word_type: WordType, tag: str) -> Word:
    allowed = _CATEGORIES.get(tag)
    if not allowed or word.pos in allowed or word.pos == "PUNCT":
        return word
    readings = (reading for reading in word_type.readings if reading.pos in allowed)
    return next(readings, None) or replace(word, pos=allowed[0])
