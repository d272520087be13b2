"""The analysis of a project's sentences, and questions about it."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from app.pipeline import evidence_of
from app.workspace import Workspace
from models.analysis.words import Analysis
from models.corpus.pair import Pair
from models.errors import SangamError
from models.resources.results import Results
from rules.choice import Chooser
from rules.comparing import MeaningDifference, meaning_differences
from rules.resource import RuleMeanings

_chooser = lru_cache(maxsize=1)(Chooser)


def uncorrected_analysis(workspace: Workspace, pair: Pair) -> Analysis:
    bare = replace(pair, annotation=replace(pair.annotation, words=()))
    return analyses(workspace, [bare])[0]


def compare_meanings(workspace: Workspace, pair: Pair) -> list[MeaningDifference]:
    """Where the meaning chosen depends on whose facts the rules are given."""
    rules = workspace.pipeline.resource(RuleMeanings)
    evidence = evidence_of(pair, Results(0, analyses(workspace, [pair])[0]))
    own, imported = (
        _chooser(rules).choose([evidence], replace(workspace.knowledge(), imported_facts=which))[0]
        for which in (False, True)
    )
    return meaning_differences(pair.english.forms, own.choices, imported.choices)


def analyses(workspace: Workspace, pairs: Sequence[Pair]) -> list[Analysis]:
    """From the cache where it is fresh. No resource is run."""
    results = workspace.cache.results(pairs)
    workspace.pipeline.analyse(pairs, results)
    found = []
    for pair, each in zip(pairs, results, strict=True):
        if each.analysis is None:
            raise SangamError(f"This sentence cannot be analysed: {pair.english.text[:80]}")
        found.append(each.analysis)
    return found
