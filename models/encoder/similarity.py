"""Whether two stretches of text translate each other, judged by their word vectors."""

from models.encoder.runtime import Vectors


def pair_similarity(english: Vectors, hindi: Vectors) -> float:
    """About 0.8 for a translation, 0.6 for other text on the subject, 0 if a side is empty.

    Each word is matched with its most alike word on the other side, as in BERTScore, so that
    untranslated words on either side lower the result. For several sentences on one side,
    concatenate their vectors.
    """
    if not len(english) or not len(hindi):
        return 0.0
    cosines = english @ hindi.T
    covered, covering = float(cosines.max(axis=1).mean()), float(cosines.max(axis=0).mean())
    return 2 * covered * covering / (covered + covering) if min(covered, covering) > 0 else 0.0
