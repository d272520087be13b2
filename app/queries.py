"""The quick questions that the window asks of its workers."""

from collections.abc import Sequence

from app.workspace import Workspace
from models.corpus.pair import Language
from models.lexicon.extraction import WordPair
from models.resources.results import Results
from models.store.sqlite import SentenceIds
from models.text.scripts import Script, typed

_WORD_PAIRS_SHOWN = 2_000


def fresh_results(workspace: Workspace, ids: Sequence[int], quick: bool) -> dict[int, Results]:
    """With `quick`, only what needs no analysis: the parser takes a moment to load."""
    skip = workspace.pipeline.needing_analysis() if quick else ()
    return dict(zip(ids, workspace.compute(workspace.project.pairs(ids), skip), strict=True))


def search(workspace: Workspace, text: str, script: Script) -> SentenceIds:
    """The text is tried as it stands, and as Hindi in the script that it is shown in."""
    spellings = [each.tokenizer().words(text) for each in Language]
    spellings.append(Language.HINDI.tokenizer().words(typed(text, script)))
    return workspace.cache.search.find(*spellings)


def word_pairs(
    workspace: Workspace, text: str, script: Script, field: str, descending: bool
) -> tuple[list[WordPair], int]:
    spellings = text, typed(text, script)
    return workspace.cache.word_pairs.find(spellings, field, descending, _WORD_PAIRS_SHOWN)
