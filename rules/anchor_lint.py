"""Warnings for the anchor layer: facts that CLIPS accepts, but that can never match."""

from collections.abc import Iterator
from difflib import get_close_matches
from itertools import islice

from rules.anatomy import fields
from rules.anchor_facts import ANCHOR_FACT_TYPES
from rules.files import RuleFile, dissect
from rules.problems import MAX_PROBLEMS, Problem, Severity
from rules.syntax import Node, Source


def find_warnings(file: RuleFile) -> list[Problem]:
    source = Source(file.name, file.text)
    found = islice(_warnings(source, file), MAX_PROBLEMS)
    return [source.problem(*warning, Severity.WARNING) for warning in found]


def _warnings(source: Source, file: RuleFile) -> Iterator[tuple[Node, str]]:
    for rule in dissect(source):
        if rule.name not in file.rule_names:
            continue
        for fact in (*rule.patterns, *rule.asserted):
            if known := ANCHOR_FACT_TYPES.get(fact.head):
                written = fields(fact)
                if not any(field[0].text.startswith("$?") for field in written) and not (
                    known.accepts(len(written))
                ):
                    yield (
                        fact,
                        f"This fact has the wrong number of fields; write {known.signature}.",
                    )
            elif fact.head not in file.asserts & file.reads:
                near = get_close_matches(fact.head[:60], ANCHOR_FACT_TYPES, 1)
                hint = f" Did you mean {near[0]}?" if near else ""
                yield fact.items[0], f"The anchor layer has no fact named {fact.head}.{hint}"
