"""The bundled model of the open corpora, and how a corpus's own counts are added to it."""

from functools import cache

import numpy as np

from models.alignment.statistical.model import Entries, Habits, Model
from models.bundled import DATA

PRIORS = DATA / "statistical" / "priors.npz"


@cache
def bundled_priors() -> Model:
    return Model.from_bytes(PRIORS.read_bytes())


def with_priors(own: Model, priors: Model) -> Model:
    """`own` has the priors' stems under the same numbers, and its other stems after them."""
    english, hindi = map(np.concatenate, zip(own.entries[:2], priors.entries[:2], strict=True))
    keys = english.astype(np.int64) << 32 | hindi
    order = np.argsort(keys, kind="stable")
    firsts = np.flatnonzero(np.diff(keys[order], prepend=-1))
    counts = np.concatenate((own.entries.counts, priors.entries.counts))
    entries = Entries(
        english[order[firsts]], hindi[order[firsts]], np.add.reduceat(counts[order], firsts)
    )
    return Model(entries, _habits(own.english, priors.english), _habits(own.hindi, priors.hindi))


def _habits(own: Habits, priors: Habits) -> Habits:
    room = (0, own.vocabulary.size - priors.vocabulary.size)
    return own._replace(
        frequencies=own.frequencies + np.pad(priors.frequencies, room),
        linked=own.linked + np.pad(priors.linked, room),
        auxiliaries=np.pad(priors.auxiliaries, room),
    )
