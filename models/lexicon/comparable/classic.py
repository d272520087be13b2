"""The method of the ACCURAT toolkit's DEACC, after Rapp 1999."""

from dataclasses import replace

import numpy as np
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist
from scipy import sparse

from models.lexicon.comparable import kernels
from models.lexicon.comparable.corpus import Array
from models.lexicon.comparable.likelihood import log_likelihoods
from models.lexicon.comparable.ranking import best_columns, in_blocks
from models.lexicon.comparable.settings import Settings
from models.lexicon.comparable.translations import KEPT, Candidate, Translations
from models.lexicon.comparable.vocabulary import Vocabulary
from models.progress import Progress

_LEAST_COGNATE = 0.7
_LEAST_PROPOSED = 20


def context_vectors(side: Vocabulary, base: Array, settings: Settings) -> sparse.csr_array:
    """A dimension for each entry of the base lexicon, of which `base` has this side's lemmas."""
    context = np.where(side.open_at & np.isin(side.lemma_at, base), side.lemma_at, -1)
    blocks = []
    for block, counts in side.neighbours([1.0] * settings.reach, context):
        likelihood = log_likelihoods(side, block, counts)
        counts.data[:] = np.where(likelihood > settings.least_likelihood, likelihood, 0)
        counts.eliminate_zeros()
        blocks.append(counts[:, base])
    return sparse.vstack(blocks, format="csr")


def translate(
    source: Vocabulary, target: Vocabulary, base: Array, settings: Settings, progress: Progress
) -> list[Translations]:
    progress("Counting neighbours", 0, 0)
    first = context_vectors(source, base[:, 0], settings)
    second = context_vectors(target, base[:, 1], settings)
    rows, columns = kernels.compressed(first), kernels.compressed(second.tocsc())
    source_sums, target_sums = first.sum(axis=1), second.sum(axis=1) + np.float32(1e-20)
    pos = settings.source_pos()
    names = [at for at, each in enumerate(pos) if each == "PROPN" and settings.cognates]
    target_names = np.flatnonzero(np.isin(target.classes, names))
    spellings = [target.words[at].text.lower() for at in target_names]

    def rank(block: slice) -> list[Translations]:
        words = source.words[block]
        scores = np.zeros((len(words), len(target.words)), np.float32)
        kernels.compare(rows, columns, block.start, True, scores)
        scores *= 2 / (source_sums[block, None] + target_sums)
        source_names = np.flatnonzero(np.isin(source.classes[block], names))
        cognate = cdist(
            [words[at].text.lower() for at in source_names],
            spellings,
            scorer=Levenshtein.normalized_similarity,
            score_cutoff=_LEAST_COGNATE,
        )
        cells = np.ix_(source_names, target_names)
        scores[cells] += (1 - scores[cells]) * cognate
        if not settings.cross_pos:
            scores *= source.classes[block, None] == target.classes
        return [
            Translations(
                word.text,
                word.tag,
                pos[word.word_class],
                word.count,
                [
                    Candidate(target.words[at].text, target.words[at].tag, float(row[at]))
                    for at in best
                    if row[at] > 0
                ],
            )
            for word, row, best in zip(words, scores, best_columns(scores, KEPT), strict=True)
        ]

    shape = len(source.words), len(target.words)
    blocks = in_blocks(rank, shape, settings, "Comparing contexts", progress)
    return _with_reasons([each for block in blocks for each in block])


def _with_reasons(found: list[Translations]) -> list[Translations]:
    """A best candidate is worth a look if the word is frequent and no other word fits it better."""
    highest: dict[str, float] = {}
    for each in found:
        for word, _, score in each.candidates:
            highest[word] = max(highest.get(word, 0), score)

    def reason(each: Translations) -> str:
        for word, _, score in each.candidates[:1]:
            if each.count >= _LEAST_PROPOSED and score == highest[word]:
                return f"Each other's best match by the classic method, with a score of {score:.2f}"
        return ""

    return [replace(each, reason=reason(each)) for each in found]
