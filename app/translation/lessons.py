"""A project's pairs as a translation system learns from them, with no more computed than that."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from app.workspace import Workspace
from models.alignment.feedback import without_bulk_links
from models.alignment.standing import usable_links
from models.analysis.english import EnglishAnalyser
from models.analysis.words import Word
from models.corpus.pair import Pair
from models.errors import SangamError, naming
from models.progress import Progress, reported
from models.resources.protocol import Proposal
from models.resources.results import Results
from models.resources.statistical import Statistical
from models.resources.suggestions import Suggestions
from models.store.project import Project
from models.text.files import read_lines
from models.text.recognition import decode_hindi
from models.text.tokens import HINDI
from models.translation.held_out import Keyed, Split, is_example, keyed, sentence_key, split
from models.translation.protocol import LONGEST, Example, Lessons, System, Tokens

FEWEST_PAIRS = 30
MOST_MONOLINGUAL_WORDS = 5_000_000
"""Estimating the language model takes about 300 bytes for each."""


def split_of(project: Project, progress: Progress) -> Split:
    ids, found = project.sentence_ids(), list[Keyed]()
    for pairs in reported(project.batches(ids), "Reading the corpus", len(ids), progress):
        found += [keyed(pair) for pair in pairs if is_example(pair)]
    return split(found)


def check_size(project: Project, parts: Split) -> None:
    if (count := len(parts.training)) < FEWEST_PAIRS:
        raise SangamError(
            f"{project.path}: training needs at least {FEWEST_PAIRS} pairs, and this project has "
            f"{count}, not counting those that are held out, bad, wrong in their reference, empty "
            f"or longer than {LONGEST} tokens."
        )


def read_monolingual(path: Path) -> list[Tokens]:
    lines = read_lines(path)
    if sum(line.count(" ") + 1 for line in lines) > MOST_MONOLINGUAL_WORDS:
        raise SangamError(f"{path}: the limit is {MOST_MONOLINGUAL_WORDS:,} words.")
    with naming(path):
        lines = decode_hindi(lines, [])
    if sentences := [tuple(words) for line in lines if (words := HINDI.words(line))]:
        return sentences
    raise SangamError(f"{path}: there is no text in this file.")


def lessons_for(
    workspace: Workspace,
    system: System,
    parts: Split,
    monolingual: Sequence[Tokens],
    progress: Progress,
) -> Lessons:
    examples = list(_examples(workspace, system, parts.training + parts.tuning, progress))
    held_out = {pair.hindi for pair in parts.tuning + parts.test}
    return Lessons(
        training=examples[: len(parts.training)],
        tuning=examples[len(parts.training) :],
        monolingual=[each for each in monolingual if sentence_key(each) not in held_out],
        knowledge=workspace.knowledge(),
    )


def english_words(
    workspace: Workspace, pairs: Sequence[Pair], results: Sequence[Results]
) -> list[tuple[Word, ...]]:
    """The analysis in the cache, or else that of the English alone."""
    special = [
        (pair, each)
        for pair, each in zip(pairs, results, strict=True)
        if pair.annotation.words or pair.annotation.imported_words
    ]
    workspace.pipeline.analyse([pair for pair, _ in special], [each for _, each in special])
    lacking = [
        it.english.forms for it, each in zip(pairs, results, strict=True) if not each.analysis
    ]
    analysed = iter(EnglishAnalyser().analyse(lacking))
    return [each.analysis.english if each.analysis else next(analysed) for each in results]


def _examples(
    workspace: Workspace, system: System, wanted: Sequence[Keyed], progress: Progress
) -> Iterator[Example]:
    linker = _Linker(workspace.project, wanted, progress)
    batches = _batches(workspace.project, wanted)
    for pairs in reported(batches, "Preparing the pairs", len(wanted), progress):
        words: Sequence[tuple[Word, ...]] = [()] * len(pairs)
        suggested: Sequence[tuple[Proposal, ...] | None] = [None] * len(pairs)
        if system.needs_analysis or system.needs_links:
            results = workspace.cache.results(pairs)
            words = english_words(workspace, pairs, results) if system.needs_analysis else words
            suggested = linker.suggestions(pairs, results) if system.needs_links else suggested
        for pair, analysis, proposals in zip(pairs, words, suggested, strict=True):
            links = [] if proposals is None else usable_links(without_bulk_links(pair), proposals)
            yield Example(
                pair.english.forms,
                analysis,
                hindi=pair.hindi.forms,
                links=tuple([each.link for each in links]),
            )


def _batches(project: Project, wanted: Sequence[Keyed]) -> Iterator[list[Pair]]:
    return project.batches(np.array([each.id for each in wanted]))


class _Linker:
    """Where the cache has no suggestions, the statistical aligner stands in for all resources."""

    def __init__(self, project: Project, corpus: Sequence[Keyed], progress: Progress) -> None:
        self._project, self._corpus, self._progress = project, corpus, progress
        self._aligner: Statistical | None = None

    def suggestions(
        self, pairs: Sequence[Pair], results: Sequence[Results]
    ) -> list[tuple[Proposal, ...]]:
        cached = [each.proposals(Suggestions.info.name) for each in results]
        lacking = [pair for pair, found in zip(pairs, cached, strict=True) if not found]
        aligned = iter(self._fitted().groups(lacking) if lacking else ())
        return [found or next(aligned) for found in cached]

    def _fitted(self) -> Statistical:
        if self._aligner is None:
            self._aligner = Statistical()
            pairs = (pair for batch in _batches(self._project, self._corpus) for pair in batch)
            self._aligner.load(self._aligner.fit(pairs, self._progress))
        return self._aligner
