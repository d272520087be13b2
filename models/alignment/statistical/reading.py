"""Reading plain lines of text into arrays, with no object per pair and no need of Numba."""

from collections.abc import Sequence
from itertools import chain

import numpy as np

from models.alignment.statistical.corpus import FREE, Corpus, Side, numbering, ranges, starts_of
from models.alignment.statistical.text import Text, read_afresh
from models.corpus.pair import MAX_TOKENS
from models.errors import SangamError
from models.progress import Progress
from models.text.tokens import Tokenizer

_BATCH_LINES = 500


def text_of(
    english: Sequence[str],
    hindi: Sequence[str],
    english_tokenizer: Tokenizer,
    hindi_tokenizer: Tokenizer,
    progress: Progress,
) -> Text:
    corpus = Corpus(
        _encode(english, english_tokenizer, "English", progress),
        _encode(hindi, hindi_tokenizer, "Hindi", progress),
        rejected=np.empty((0, 3), np.int32),
    )
    return read_afresh(corpus)


def _encode(lines: Sequence[str], tokenizer: Tokenizer, language: str, progress: Progress) -> Side:
    """Tokenizes each distinct piece between spaces once."""
    piece_numbers, form_numbers = numbering(), numbering()
    batches = []
    for first in range(0, len(lines), _BATCH_LINES):
        progress(f"Reading the {language}", first, len(lines))
        batch = " ".join(lines[first : first + _BATCH_LINES]).split(" ")
        batches.append(np.fromiter(map(piece_numbers.__getitem__, batch), np.int32, len(batch)))

    words = list(map(tokenizer.words, piece_numbers))
    forms = np.fromiter(map(form_numbers.__getitem__, chain.from_iterable(words)), np.int32)
    sizes = np.fromiter(map(len, words), np.int64)
    firsts = starts_of(sizes)
    tokens, lengths = [np.empty(0, np.int32)], [np.empty(0, np.int64)]
    for first, pieces in zip(range(0, len(lines), _BATCH_LINES), batches, strict=True):
        counts = sizes[pieces]
        tokens.append(forms[ranges(firsts[pieces], counts)])
        per_line = np.array([line.count(" ") + 1 for line in lines[first : first + _BATCH_LINES]])
        lengths.append(np.diff(starts_of(counts)[starts_of(per_line)]))

    length = np.concatenate(lengths)
    if (too_long := np.flatnonzero(length > MAX_TOKENS)).size:
        raise SangamError(
            f"Line {too_long[0] + 1} of the {language} has {length[too_long[0]]:,} tokens, "
            f"and a sentence may have {MAX_TOKENS:,}."
        )
    groups = np.full(length.sum(), FREE, np.int16)
    return Side(list(form_numbers), np.concatenate(tokens), starts_of(length), groups)
