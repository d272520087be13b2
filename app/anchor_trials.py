"""The anchor layer's editor asks what its rules do in the sentence on view."""

from functools import lru_cache

from msgspec import Struct

from app.workspace import Workspace
from rules.anchor_layer import AnchorLayer, Step, trace_of
from rules.anchor_lint import find_warnings
from rules.problems import Problem

_warnings = lru_cache(maxsize=1)(find_warnings)


class AnchorTrial(Struct, frozen=True):
    problems: list[Problem]
    steps: list[Step]
    lines: dict[str, int]
    """Where each rule begins, by its name."""


def try_anchor_rules(workspace: Workspace, sentence_ids: list[int]) -> AnchorTrial:
    layer = workspace.pipeline.resource(AnchorLayer)
    traces = [
        trace_of(results.outputs[layer.info.name])
        for results in workspace.compute(workspace.project.pairs(sentence_ids))
    ]
    file = layer.rules(workspace.knowledge())
    failures = (problem for trace in traces for problem in trace.problems)
    return AnchorTrial(
        sorted({*file.problems, *failures, *_warnings(file)}),
        [step for trace in traces for step in trace.steps],
        {construct.name: construct.line for construct in file.constructs},
    )
