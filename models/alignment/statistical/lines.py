"""Aligning plain lines of text, with no project and no object per pair."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from models.alignment.statistical.decoding import Links, decode
from models.alignment.statistical.inference import Inference
from models.alignment.statistical.reading import text_of
from models.alignment.statistical.text import Text
from models.alignment.statistical.training import train
from models.progress import Progress
from models.text.tokens import Tokenizer


def align_lines(
    english: Sequence[str],
    hindi: Sequence[str],
    english_tokenizer: Tokenizer,
    hindi_tokenizer: Tokenizer,
    progress: Progress,
) -> Iterator[list[tuple[int, int]]]:
    """For each pair of lines, its links as English and Hindi positions, in rising order."""
    text = text_of(english, hindi, english_tokenizer, hindi_tokenizer, progress)
    for links in chunks_of_links(text, progress):
        cells = list(zip(links.english.tolist(), links.hindi.tolist(), strict=True))
        for start, end in pairwise(links.starts.tolist()):
            yield cells[start:end]


def chunks_of_links(text: Text, progress: Progress) -> Iterator[Links]:
    """The same as `align_lines`, in arrays."""
    return decode(Inference(train(text, progress)), text, progress)
