"""The phrase table in Moses's format, and the language model as ARPA."""

from collections.abc import Iterator, Sequence
from math import log

import numpy as np

from models.translation.statistical.features import Feature
from models.translation.statistical.language_model import LanguageModel
from models.translation.statistical.model import Model
from models.translation.statistical.words import BOUNDARY, RESERVED

# As Moses's tokenizer escapes them. No word can then be taken for a separator, or for <s>.
_ESCAPES = str.maketrans(
    {
        **{"&": "&amp;", "|": "&#124;", "<": "&lt;", ">": "&gt;"},
        **{"'": "&apos;", '"': "&quot;", "[": "&#91;", "]": "&#93;"},
    }
)
_SCORES = [
    Feature.ENGLISH_GIVEN_HINDI,
    Feature.LEXICAL_ENGLISH,
    Feature.HINDI_GIVEN_ENGLISH,
    Feature.LEXICAL_HINDI,
]


def escaped(words: Sequence[str]) -> list[str]:
    return [word.translate(_ESCAPES) for word in words]


def phrase_table(model: Model) -> Iterator[str]:
    """Sorted by the English, and each phrase's translations best first."""
    table = model.table
    english = np.array(escaped(model.english), object)[table.english].tolist()
    hindi = np.array(escaped(model.hindi), object)[table.hindi - RESERVED].tolist()
    _, firsts, _, counts = np.unique_all(table.keys)
    starts, lengths = (it[firsts].tolist() for it in table.spans[:2])
    sources = [
        " ".join(english[at : at + size]) + " |||" for at, size in zip(starts, lengths, strict=True)
    ]
    for source, first, count in sorted(zip(sources, firsts.tolist(), counts.tolist(), strict=True)):
        entries = slice(first, first + count)
        scores = np.exp(table.scores[entries, _SCORES], dtype=float).tolist()
        starts, lengths = (it[entries].tolist() for it in table.spans[2:])
        for at, size, row in zip(starts, lengths, scores, strict=True):
            numbers = " ".join([f"{score:.3g}" for score in row])
            yield f"{source} {' '.join(hindi[at : at + size])} ||| {numbers}\n"


def arpa(model: LanguageModel, hindi: Sequence[str]) -> Iterator[str]:
    """`hindi` spells the symbols that are real words."""
    bounds = [0, 1]
    while bounds[-1] < len(model.parents):
        bounds.append(int(np.searchsorted(model.parents, bounds[-1])))
    levels = list(map(slice, bounds[1:], bounds[2:], strict=False))
    yield "\\data\\\n"
    for order, level in enumerate(levels, 1):
        yield f"ngram {order}={level.stop - level.start + (order == 1)}\n"
    forms = ["</s>", "<unk>", *escaped(hindi)]
    grams = [""]
    for order, level in enumerate(levels, 1):
        yield f"\n\\{order}-grams:\n"
        contexts = (model.parents[level] - bounds[order - 1]).tolist()
        words = model.symbols[level].tolist()
        grams = [
            f"{grams[at]} {forms[it]}".lstrip(" ") for at, it in zip(contexts, words, strict=True)
        ]
        probabilities = (model.probabilities[level] / log(10)).tolist()
        backoffs = (model.backoffs[level] / log(10)).tolist()
        if order == 1:
            yield f"-99\t<s>\t{backoffs[BOUNDARY]:.6f}\n"
            backoffs[BOUNDARY] = 0
        for gram, probability, backoff in zip(grams, probabilities, backoffs, strict=True):
            yield f"{probability:.6f}\t{gram}" + (f"\t{backoff:.6f}\n" if backoff else "\n")
        if order == 1:
            grams[BOUNDARY] = "<s>"
    yield "\n\\end\\\n"
