"""Searching a project for a concordance: a page at a time for the window, or all at once."""

import time
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import count
from pathlib import Path

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from app.numbering import Numbering, numbering
from app.workspace import Workspace
from models.corpus.decisions import Edit
from models.corpus.pair import Language, Pair
from models.errors import SangamError
from models.formats.tsv import tsv_line
from models.formats.writing import write_whole
from models.lexicon.concordance import paradigms
from models.lexicon.concordance.lines import Line, Sighting, Stress
from models.lexicon.concordance.query import Expression, Phrase, Query
from models.progress import Progress, reported
from models.store.sqlite import SentenceIds
from models.text.scripts import Script, show
from models.text.tokens import is_punctuation

FIRST_PAGE = 20

_PAIRS_AT_ONCE = 20
# No longer than this does a search hold up the next question.
_TURN_SECONDS = 0.02


class Page(Struct, frozen=True):
    read: SentenceIds
    lines: list[Line]
    problem: str = ""
    """Why the search cannot go on."""


class Start(Struct, frozen=True):
    query: Query
    """With its language settled."""
    candidates: SentenceIds
    """The sentences that may have it, likeliest first."""
    page: Page


class _Corpus:
    """What takes too long to ask again for every search."""

    def __init__(self, workspace: Workspace, numbers: Numbering) -> None:
        self._workspace, self._numbers = workspace, numbers
        self.ids = self._unindexed = numbers.ids

    def unindexed(self) -> SentenceIds:
        if len(self._unindexed):
            self._unindexed = self.ids[~np.isin(self.ids, self._workspace.cache.search.indexed())]
        return self._unindexed

    def having(self, pattern: Phrase | Expression) -> SentenceIds:
        """In corpus order, as far as the index can tell."""
        if isinstance(pattern, Expression):
            return self.ids
        index, found = self._workspace.cache.search, [self.ids[:0]]
        for slots in pattern.spellings:
            words = [slot for slot in slots if not is_punctuation(slot.key)]
            if not words:
                return self.ids
            found.append(
                index.having_one_of_each(slot.forms for slot in words)
                if pattern.by_lemma
                else index.having_phrase([slot.key for slot in words])
            )
        return self._numbers.in_order(np.concatenate(found))


_corpus_at = lru_cache(maxsize=1)(_Corpus)


def _corpus(workspace: Workspace) -> _Corpus:
    return _corpus_at(workspace, numbering(workspace.project))


@lru_cache(maxsize=4)
def _patterns(query: Query) -> tuple[Phrase | Expression, Phrase | None]:
    assert query.language
    other = Phrase(query.counterpart, query.language.other, by_lemma=True)
    return query.pattern(query.language), other if other.spellings else None


def get_ready(workspace: Workspace) -> None:
    """Loads what the first search would wait for."""
    paradigms.load()
    _corpus(workspace).unindexed()


def _candidates(workspace: Workspace, query: Query) -> tuple[Query, SentenceIds]:
    """Roman letters that could be either language are taken for the one that has them more."""
    corpus = _corpus(workspace)
    readings = [replace(query, language=language) for language in query.languages()]
    query, ids = max(
        ((each, corpus.having(_patterns(each)[0])) for each in readings), key=lambda e: len(e[1])
    )
    if counterpart := _patterns(query)[1]:
        ids = ids[np.argsort(~np.isin(ids, corpus.having(counterpart)), kind="stable")]
    # The index may not have caught up with an import or an edit.
    unsure = np.concatenate([corpus.unindexed(), workspace.project.ids_with_decision(Edit)])
    unsure = corpus.ids[np.isin(corpus.ids, unsure) & ~np.isin(corpus.ids, ids)]
    return query, np.concatenate([ids, unsure])


def _lines(workspace: Workspace, query: Query, pairs: Sequence[Pair]) -> Iterator[Line]:
    assert query.language
    language, numbers = query.language, numbering(workspace.project)
    pattern, counterpart = _patterns(query)
    # An undo may have taken some out of the corpus since the search began.
    pairs = [pair for pair in pairs if numbers.of(pair.id)]
    matches = {}
    if isinstance(pattern, Expression):
        found = pattern.places([pair.side(language) for pair in pairs])
        matches = {pair.id: places for pair, places in zip(pairs, found, strict=True) if places}
        pairs = [pair for pair in pairs if pair.id in matches]
    for pair, results in zip(pairs, workspace.cache.results(pairs), strict=True):
        sighting = Sighting(pair, results, language)
        for keyword in (
            sighting.places(pattern) if isinstance(pattern, Phrase) else matches[pair.id]
        ):
            yield sighting.line(numbers.of(pair.id), keyword, counterpart)


def start(workspace: Workspace, query: Query) -> Start:
    try:
        query, ids = _candidates(workspace, query)
    except SangamError as error:
        none: SentenceIds = np.empty(0, np.int64)
        return Start(query, none, Page(none, [], str(error)))
    return Start(query, ids, read_on(workspace, query, ids, FIRST_PAGE))


def read_on(
    workspace: Workspace, query: Query, ids: SentenceIds, enough: int | None = None
) -> Page:
    """The lines of the first of these sentences, with the links that the cache has for them."""
    deadline, read = time.monotonic() + _TURN_SECONDS, 0
    lines: list[Line] = []
    try:
        while read < len(ids):
            batch = ids[read : read + _PAIRS_AT_ONCE].tolist()
            lines += _lines(workspace, query, workspace.project.pairs(batch))
            read += len(batch)
            if time.monotonic() > deadline or (enough and len(lines) >= enough):
                break
    except SangamError as error:
        return Page(ids, [], str(error))
    return Page(ids[:read], lines)


def concordance(
    workspace: Workspace, query: Query, progress: Progress
) -> tuple[Language, Iterator[Line]]:
    """Every line in corpus order. The sentences found are first analysed and aligned."""

    def search(query: Query, ids: SentenceIds) -> Iterator[Line]:
        batches = workspace.project.batches(ids, _PAIRS_AT_ONCE)
        for pairs in reported(batches, "Searching", len(ids), progress):
            yield from _lines(workspace, query, pairs)

    for language in query.languages():
        query.pattern(language)  # A bad search is refused before any work is done.
    for pairs in workspace.project.batches(_corpus(workspace).unindexed()):
        workspace.cache.index(pairs)
    query, ids = _candidates(workspace, query)
    assert query.language
    if isinstance(_patterns(query)[0], Expression):
        ids = ids[np.isin(ids, [line.seen.sentence_id for line in search(query, ids)])]
    if len(ids):
        for _ in workspace.computed("Aligning", progress, ids):
            pass
    return query.language, search(query, numbering(workspace.project).in_order(ids))


def tsv_lines(lines: Iterable[Line], language: Language, script: Script) -> Iterator[str]:
    """The other side has its linked words in square brackets."""
    own, other = (
        script if each is Language.HINDI else Script.DEVANAGARI
        for each in (language, language.other)
    )
    other_side = language.other.title()
    yield tsv_line(["Sentence", "Before", "Keyword", "After", "Translation", "Link", other_side])
    for line in lines:
        marked = "".join(
            f"[{show(text, other)}]" if stress is Stress.LINKED else show(text, other)
            for text, stress in line.other.pieces()
        )
        parts = (show(part.strip(), own) for part in line.parts())
        translation = show(line.translation, other)
        yield tsv_line([str(line.number), *parts, translation, line.standing, marked])


def save(workspace: Workspace, query: Query, path: Path, progress: Progress) -> int:
    """Returns the number of lines."""
    language, lines = concordance(workspace, query, progress)
    written = count()
    tallied = (line for line, _ in zip(lines, written, strict=False))
    write_whole(path, tsv_lines(tallied, language, query.script))
    return next(written)
