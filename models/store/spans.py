"""The token offsets of many sentences at once, packed as the project file holds them."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from models.text.tokens import Tokenizer

_START, _END = 1, 2
_CHUNKS_KEPT = 1 << 19


class SpanPacker(dict[str, bytes]):
    """Tokenizes each distinct space-separated chunk once, as no token looks across a space.

    It keeps for each a byte for every character and one for the space after it, which say
    whether a token starts or ends there.
    """

    def __init__(self, tokenizer: Tokenizer) -> None:
        self._tokenizer = tokenizer

    def __missing__(self, chunk: str) -> bytes:
        marks = bytearray(len(chunk) + 1)
        for start, end in self._tokenizer.spans(f"{chunk} "):
            marks[start] |= _START
            marks[end] |= _END
        self[chunk] = found = bytes(marks)
        return found

    def pack(self, lines: Sequence[str]) -> list[bytes]:
        if len(self) > _CHUNKS_KEPT:
            self.clear()
        marks = np.frombuffer(b"".join(map(self.__getitem__, " ".join(lines).split(" "))), np.uint8)
        spans = np.column_stack([np.flatnonzero(marks & _START), np.flatnonzero(marks & _END)])
        offsets = np.cumsum([0, *(len(line) + 1 for line in lines)])
        firsts = np.searchsorted(spans[:, 0], offsets)
        spans -= np.repeat(offsets[:-1], np.diff(firsts))[:, None]
        packed = spans.astype("<u2").tobytes()
        return [packed[start:end] for start, end in pairwise((4 * firsts).tolist())]
