"""From posteriors to links."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from models.alignment.statistical.corpus import Floats, Integers
from models.alignment.statistical.inference import Inference
from models.alignment.statistical.parallel import in_order
from models.alignment.statistical.text import Text
from models.progress import Progress

_THRESHOLD = 0.35


class Links(NamedTuple):
    """The links of a chunk of pairs, in rising order."""

    starts: Integers
    english: Integers
    hindi: Integers
    scores: Floats


def decode(inference: Inference, text: Text, progress: Progress) -> Iterator[Links]:
    chunks = text.corpus.chunks()
    for done, links in enumerate(
        in_order(lambda chunk: _links(inference.cells(text, chunk)), chunks)
    ):
        progress("Aligning", done, len(chunks))
        yield links


def _links(cells):
    scores = (cells.of_english + cells.of_hindi) / 2
    kept = scores > _THRESHOLD
    english, hindi = cells.english[kept], cells.hindi[kept]
    starts = np.searchsorted(english, cells.english_tokens.starts)
    sizes = np.diff(starts)
    return Links(
        starts,
        english - np.repeat(cells.english_tokens.starts[:-1], sizes),
        hindi - np.repeat(cells.hindi_tokens.starts[:-1], sizes),
        scores[kept],
    )
