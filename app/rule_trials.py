"""The laboratory's questions about the sentence on view and the open file."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from app.pipeline import evidence_of
from app.workspace import Workspace
from models.corpus.decisions import RuleFileChange
from models.resources.antecedents import Antecedents
from models.resources.protocol import Evidence
from rules.antecedents import are_tested
from rules.checking import check
from rules.evidence import facts_of
from rules.explaining import Verdict, explain
from rules.folder_sync import with_plain_line_ends
from rules.folders import system_rules
from rules.meanings import Meaning
from rules.problems import Problem
from rules.resource import RuleMeanings
from rules.versions import Version, versions

_system_rules = lru_cache(maxsize=1)(system_rules)


class Examination(Struct, frozen=True):
    problems: list[Problem]
    """Of the provisional file."""
    verdicts: list[Verdict]
    """On its rules and on the system rules of that name, if the sentence loads them."""
    meanings: list[Meaning]
    """What all the rules say of the sentence."""
    system_text: str | None


def analysed(workspace: Workspace, ids: list[int]) -> list[Evidence]:
    """Sentences that the background job has not reached yet are analysed here."""
    pairs = workspace.project.pairs(ids)
    name = Antecedents.info.name
    if are_tested(workspace.knowledge()):
        results = workspace.compute(pairs, workspace.pipeline.not_leading_to(name))
    else:
        results = workspace.cache.results(pairs)
        workspace.pipeline.analyse(pairs, results)
    return [
        replace(evidence, outputs={it: out for it, out in evidence.outputs.items() if it == name})
        for evidence in map(evidence_of, pairs, results, strict=True)
        if len(evidence.analysis.english) == len(evidence.pair.english.forms)
    ]


def examine(workspace: Workspace, name: str, sentence_id: int | None) -> Examination:
    knowledge, resource = workspace.knowledge(), workspace.pipeline.resource(RuleMeanings)
    engine, rules = resource.engine, resource.rules(knowledge)
    verdicts: list[Verdict] = []
    meanings: list[Meaning] = []
    for evidence in analysed(workspace, [] if sentence_id is None else [sentence_id]):
        facts = facts_of(evidence, knowledge)
        verdicts = explain(engine, rules, facts, only=name)
        meanings = rules.choose(engine, [facts])[0].meanings
    problems = check(engine, name, knowledge.rule_files.get(name, ""))
    # An error at run time shows only on a sentence that sets it off.
    problems += {
        verdict.problem
        for verdict in verdicts
        if verdict.rule.provisional
        and verdict.problem
        and not any(known.start == verdict.problem.start for known in problems)
    }
    system = _system_rules(knowledge.system_rules).get(name)
    return Examination(
        sorted(problems), verdicts, meanings, system and with_plain_line_ends(system)
    )


def rule_versions(workspace: Workspace, name: str, rule: str | None) -> list[Version]:
    return versions(workspace.project.steps(RuleFileChange), name, rule)
