"""The analysis of a project's sentences, written out and asked about."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path

from msgspec.structs import replace

from app.pipeline import evidence_of
from app.workspace import Workspace
from models.analysis.words import Analysis
from models.corpus.pair import Pair
from models.errors import SangamError
from models.formats.conllu import conllu_block
from models.formats.writing import write_whole
from models.progress import Progress
from models.resources.results import Results
from rules.choice import Chooser
from rules.comparing import MeaningDifference, meaning_differences
from rules.resource import RuleMeanings

_chooser = lru_cache(maxsize=1)(Chooser)


def export_conllu(workspace: Workspace, path: Path, progress: Progress) -> None:
    """A tree for each English sentence, with the linguist's corrections."""
    write_whole(path, _conllu_blocks(workspace, progress))


def uncorrected_analysis(workspace: Workspace, pair: Pair) -> Analysis:
    bare = replace(pair, annotation=replace(pair.annotation, words=()))
    return _analyses(workspace, [bare])[0]


def compare_meanings(workspace: Workspace, pair: Pair) -> list[MeaningDifference]:
    """Where the meaning chosen depends on whose facts the rules are given."""
    rules = next(each for each in workspace.pipeline.resources if isinstance(each, RuleMeanings))
    evidence = evidence_of(pair, Results(0, _analyses(workspace, [pair])[0]))
    own, imported = (
        _chooser(rules).choose([evidence], replace(workspace.knowledge(), imported_facts=which))[0]
        for which in (False, True)
    )
    return meaning_differences(pair.english.forms, own.choices, imported.choices)


def _conllu_blocks(workspace: Workspace, progress: Progress) -> Iterator[str]:
    ids, number = workspace.project.sentence_ids(), 0
    for pairs in workspace.project.batches(ids):
        progress("Parsing", number, len(ids))
        for pair, analysis in zip(pairs, _analyses(workspace, pairs), strict=True):
            number += 1
            yield conllu_block(number, pair.english.text, pair.english.forms, analysis.english)


def _analyses(workspace: Workspace, pairs: Sequence[Pair]) -> list[Analysis]:
    """From the cache where it is fresh. No resource is run."""
    results = workspace.cache.results(pairs)
    workspace.pipeline.analyse(pairs, results)
    analyses = []
    for pair, each in zip(pairs, results, strict=True):
        if each.analysis is None:
            raise SangamError(f"This sentence cannot be analysed: {pair.english.text[:80]}")
        analyses.append(each.analysis)
    return analyses
