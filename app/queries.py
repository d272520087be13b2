"""The quick questions that the window asks of its workers."""

from collections.abc import Sequence

import numpy as np

from app.backlog import note_place
from app.workspace import Workspace
from models.alignment.queue import teaching_order, word_doubts
from models.corpus.pair import Language
from models.lexicon.extraction import WordPair
from models.resources.results import Results
from models.resources.suggestions import Suggestions
from models.store.sqlite import SentenceIds
from models.text.scripts import Script, typed

_QUEUE_CANDIDATES = 4_000
_WORD_PAIRS_SHOWN = 2_000


def fresh_results(workspace: Workspace, ids: Sequence[int], quick: bool) -> dict[int, Results]:
    """With `quick`, only what is ready at once."""
    note_place(workspace.cache, ids[0])
    skip = workspace.not_worth_waiting_for(quick)
    results = workspace.compute(workspace.project.pairs(ids), skip, in_context=True)
    return dict(zip(ids, results, strict=True))


def search_and_rank(
    workspace: Workspace, text: str, script: Script, teaching: bool
) -> tuple[SentenceIds | None, SentenceIds | None]:
    """The sentences that hold the text, if any is given, and the queue, if it is wanted."""
    return (
        _search(workspace, text, script) if text else None,
        _teaching_order(workspace) if teaching else None,
    )


def _teaching_order(workspace: Workspace) -> SentenceIds:
    ranked = workspace.cache.least_certain_first()
    candidates = ranked[np.isin(ranked, workspace.project.sentence_ids())][:_QUEUE_CANDIDATES]
    doubts = [
        word_doubts(pair, results.proposals(Suggestions.info.name))
        for pairs in workspace.project.batches(candidates)
        for pair, results in zip(pairs, workspace.cache.results(pairs), strict=True)
    ]
    first = candidates[teaching_order(doubts)]
    return np.concatenate([first, ranked[~np.isin(ranked, first)]])


def _search(workspace: Workspace, text: str, script: Script) -> SentenceIds:
    """The text is tried as it stands, and as Hindi in the script that it is shown in."""
    spellings = [each.tokenizer().words(text) for each in Language]
    spellings.append(Language.HINDI.tokenizer().words(typed(text, script)))
    return workspace.cache.search.find(*spellings)


def word_pairs(
    workspace: Workspace, text: str, script: Script, field: str, descending: bool
) -> tuple[list[WordPair], int]:
    spellings = text, typed(text, script)
    return workspace.cache.word_pairs.find(spellings, field, descending, _WORD_PAIRS_SHOWN)
