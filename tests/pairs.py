"""Pairs for tests, from their text."""

from models.corpus.document import Document


def pair_of(english, hindi, *, tokenized=False):
    return next(Document("test", [english], [hindi], [hindi], tokenized).pairs())
