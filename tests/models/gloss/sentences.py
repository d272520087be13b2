"""Analysed sentences written by hand, so that these tests do not depend on the parser."""

from models.analysis.words import Word
from models.gloss.choice import Choice
from models.gloss.layers import gloss

_FEATURES = {
    "pl": "Number=Plur",
    "f": "Gender=Fem",
    "pres": "Tense=Pres|VerbForm=Fin",
    "past": "Tense=Past|VerbForm=Fin",
    "inf": "VerbForm=Inf",
    "ing": "Tense=Pres|VerbForm=Part",
    "en": "Tense=Past|VerbForm=Part",
    "imp": "Mood=Imp|VerbForm=Fin",
    "rel": "PronType=Rel",
}


def parse(text):
    """Tokens such as `boys:boy/NOUN.pl/2/nsubj/लड़का`, with heads from 1 and 0 for the root."""
    forms, words, choices = [], [], []
    for at, token in enumerate(text.split()):
        written, tag, head, relation, *hindi = token.split("/")
        form, _, lemma = written.partition(":")
        pos, _, features = tag.partition(".")
        position = int(head) - 1 if int(head) else None
        forms.append(form)
        words.append(Word(lemma or form, pos, _FEATURES.get(features, ""), position, relation))
        choices += [Choice((at,), at, it.replace("_", " "), "dictionary") for it in hindi]
    return forms, words, choices


def hindi(text, markers=()):
    return gloss(*parse(text), markers).sentence.hindi
