"""The history of a rule or of its file, read from the project's decisions."""

from collections.abc import Iterable
from itertools import groupby

from msgspec import Struct

from models.corpus.decisions import RuleFileChange
from models.store.project import Step
from rules.drafting import rule_named

_MOST_VERSIONS = 100


class Version(Struct, frozen=True):
    text: str
    annotator: str
    time: str


def versions(steps: Iterable[Step[RuleFileChange]], name: str, rule: str | None) -> list[Version]:
    """Newest first: how each step of undo left the rule, or with none the whole file.

    A step in which the rule was missing or unreadable gives no version.
    """
    last = {step.action_id: step for step in steps if step.decision.name == name}
    seen = (
        Version(text, step.annotator, step.time)
        for step in reversed(last.values())
        if (text := _part(step.decision.text or "", rule))
    )
    runs = zip(range(_MOST_VERSIONS), groupby(seen, lambda it: it.text), strict=False)
    return [[*same][-1] for _, (_, same) in runs]


def _part(text: str, rule: str | None) -> str:
    if rule is None:
        return text
    form = rule_named(text, rule)
    return text[form.start : form.end] if form else ""
