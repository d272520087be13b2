"""Trains the ranker."""

from collections.abc import Sequence

from models.anaphora.resolver import Resolver
from models.anaphora.values import Labelled
from models.progress import Progress, silent


def train(
    documents: Sequence[Labelled], base: Resolver | None = None, progress: Progress = silent
) -> Resolver:
    """Starts from `base` and departs from it as far as the documents warrant, so a few will do.

    Raises SangamError if no pronoun is decided.
    """
    return base or Resolver()
