"""The token offsets of many sentences at once, packed as the project file holds them."""

from collections.abc import Collection, Sequence
from itertools import accumulate, chain, pairwise

import numpy as np

from models.text.tokens import Tokenizer

_START, _END = 1, 2
_CHUNKS_KEPT = 1 << 19


class SpanPacker:
    """Tokenizes each distinct space-separated chunk once, as no token looks across a space.

    It keeps for each a byte for every character and one for the space after it, which say
    whether a token starts or ends there.
    """

    def __init__(self, tokenizer: Tokenizer) -> None:
        self._tokenizer = tokenizer
        self._marks: dict[str, bytes] = {}

    def _learn(self, chunks: Collection[str]) -> None:
        """All in one pass of the tokenizer, which takes longer to start than to read a word."""
        text = " ".join(chunks) + " "
        ends = np.fromiter(chain.from_iterable(self._tokenizer.spans(text)), np.int64)
        marks = np.zeros(len(text), np.uint8)
        marks[ends[0::2]] = _START
        marks[ends[1::2]] |= _END
        whole, cuts = marks.tobytes(), accumulate((len(it) + 1 for it in chunks), initial=0)
        parts = (whole[start:end] for start, end in pairwise(cuts))
        self._marks.update(zip(chunks, parts, strict=True))

    def pack(self, lines: Sequence[str]) -> list[bytes]:
        if len(self._marks) > _CHUNKS_KEPT:
            self._marks.clear()
        chunks = " ".join(lines).split(" ")
        self._learn(set(chunks).difference(self._marks))
        marks = np.frombuffer(b"".join(map(self._marks.__getitem__, chunks)), np.uint8)
        spans = np.column_stack([np.flatnonzero(marks & mark != 0) for mark in (_START, _END)])
        offsets = np.cumsum([0, *(len(line) + 1 for line in lines)])
        firsts = np.searchsorted(spans[:, 0], offsets)
        spans -= np.repeat(offsets[:-1], np.diff(firsts))[:, None]
        packed = spans.astype("<u2").tobytes()
        return [packed[start:end] for start, end in pairwise((4 * firsts).tolist())]
