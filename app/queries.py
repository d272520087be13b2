"""The quick questions that the window asks of its workers."""

from collections.abc import Sequence
from typing import Literal, Protocol

import numpy as np
from msgspec import Struct

from app.backlog import note_place
from app.workspace import Workspace
from models.alignment.queue import teaching_order, word_doubts
from models.corpus.pair import Language
from models.corpus.status import Status
from models.lexicon.extraction import WordPair
from models.resources.results import Results
from models.resources.suggestions import Suggestions
from models.store.cache import Cache
from models.store.project import Project
from models.store.sqlite import SentenceIds
from models.text.scripts import Script, typed

Ranking = Literal["doubt", "teaching"]

_QUEUE_CANDIDATES = 4_000
_WORD_PAIRS_SHOWN = 2_000


def fresh_results(workspace: Workspace, ids: Sequence[int], quick: bool) -> dict[int, Results]:
    """With `quick`, only what is ready at once."""
    note_place(workspace.cache, ids[0])
    skip = workspace.not_worth_waiting_for(quick)
    results = workspace.compute(workspace.project.pairs(ids), skip, in_context=True)
    return dict(zip(ids, results, strict=True))


class Stores(Protocol):
    @property
    def project(self) -> Project: ...

    @property
    def cache(self) -> Cache: ...


class Sifting(Struct, frozen=True):
    """What a sentence must have to be listed, and what ranks the list."""

    text: str = ""
    script: Script = Script.DEVANAGARI
    statuses: tuple[Status, ...] = ()
    ranking: Ranking | None = None


class Sifted(Struct, frozen=True):
    """Each is there only if it was asked for."""

    with_text: SentenceIds | None
    with_status: SentenceIds | None
    ranked: SentenceIds | None


def sift(stores: Stores, sifting: Sifting) -> Sifted:
    ranked = stores.cache.least_certain_first() if sifting.ranking else None
    if ranked is not None and sifting.ranking == "teaching":
        ranked = _teaching_order(stores, ranked)
    return Sifted(
        search(stores, sifting.text, sifting.script) if sifting.text else None,
        stores.project.ids_with_status(*sifting.statuses) if sifting.statuses else None,
        ranked,
    )


def _teaching_order(workspace: Stores, ranked: SentenceIds) -> SentenceIds:
    candidates = ranked[np.isin(ranked, workspace.project.sentence_ids())][:_QUEUE_CANDIDATES]
    doubts = [
        word_doubts(pair, results.proposals(Suggestions.info.name))
        for pairs in workspace.project.batches(candidates)
        for pair, results in zip(pairs, workspace.cache.results(pairs), strict=True)
    ]
    first = candidates[teaching_order(doubts)]
    return np.concatenate([first, ranked[~np.isin(ranked, first)]])


def search(workspace: Stores, text: str, script: Script) -> SentenceIds:
    """The text is tried as it stands, and as Hindi in the script that it is shown in."""
    spellings = [each.tokenizer().words(text) for each in Language]
    spellings.append(Language.HINDI.tokenizer().words(typed(text, script)))
    return workspace.cache.search.find(*spellings)


def word_pairs(
    workspace: Workspace, text: str, script: Script, field: str, descending: bool
) -> tuple[list[WordPair], int]:
    spellings = text, typed(text, script)
    return workspace.cache.word_pairs.find(spellings, field, descending, _WORD_PAIRS_SHOWN)
