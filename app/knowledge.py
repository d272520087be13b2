"""Reading what the linguist has told a project as a whole."""

from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from models.corpus import decisions as d
from models.lexicon.entries import DictionaryFile, EntryStatus, LexiconEntry
from models.resources.protocol import Input, Knowledge
from models.resources.results import stamp
from models.store.project import Project
from rules.folders import SHIPPED_RULES


def _accepted(project: Project, *, terms: bool) -> tuple[LexiconEntry, ...]:
    return tuple(
        entry
        for entry in project.lexicon()
        if entry.status is EntryStatus.ACCEPTED and bool(entry.domain) == terms
    )


def _dictionaries(project: Project) -> tuple[DictionaryFile, ...]:
    latest = {change.file.name: change for change in project.decisions(d.DictionaryFileChange)}
    return tuple(change.file for change in reversed(latest.values()) if change.present)


def _system_rules(project: Project) -> str | None:
    return (project.latest(d.SystemRulesChoice) or d.SystemRulesChoice(None)).folder


def _imported_facts(project: Project) -> bool:
    return (project.latest(d.FactsChoice) or d.FactsChoice(True)).imported


def _anchor_rules(project: Project) -> str | None:
    return (project.latest(d.AnchorRulesChange) or d.AnchorRulesChange(None)).text


def _folder_version(folder: str | None) -> int:
    """Differs when a system rule file does. A folder that is gone is the resource's to report."""
    try:
        files = {file.name: file.stat() for file in Path(folder or SHIPPED_RULES).iterdir()}
    except OSError:
        return 0
    return stamp({name: (status.st_size, status.st_mtime_ns) for name, status in files.items()})


# For each field of Knowledge: the input that it belongs to, what changes it, how it is read.
_FIELDS: dict[str, tuple[Input, type[d.Decision], Callable[[Project], Any]]] = {
    "lexicon": (Input.LEXICON, d.LexiconChange, partial(_accepted, terms=False)),
    "glossary": (Input.LEXICON, d.LexiconChange, partial(_accepted, terms=True)),
    "dictionaries": (Input.DICTIONARIES, d.DictionaryFileChange, _dictionaries),
    "rule_files": (Input.RULES, d.RuleFileChange, Project.rule_files),
    "system_rules": (Input.RULES, d.SystemRulesChoice, _system_rules),
    "imported_facts": (Input.RULES, d.FactsChoice, _imported_facts),
    "anchor_rules": (Input.ANCHOR_RULES, d.AnchorRulesChange, _anchor_rules),
}
KNOWLEDGE_DECISIONS = tuple(decision for _, decision, _ in _FIELDS.values())


class KnowledgeReader:
    """Reads a field again only when it has changed, so resources may keep what they derive."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._knowledge = Knowledge()
        self._versions: dict[str, bytes] = {}
        self._folder_version = 0

    def read(self) -> Knowledge:
        for field, (_, decision, load) in _FIELDS.items():
            version = self._project.version(decision)
            if version != self._versions.get(field):
                if (value := load(self._project)) != getattr(self._knowledge, field):
                    self._knowledge = replace(self._knowledge, **{field: value})
                self._versions[field] = version
                if field == "system_rules":
                    self._folder_version = _folder_version(self._knowledge.system_rules)
        return self._knowledge

    def version(self, inputs: Collection[Input]) -> list[object]:
        """Of these inputs, as last read."""
        versions = [self._versions[name] for name, field in _FIELDS.items() if field[0] in inputs]
        return [versions, Input.RULES in inputs and self._folder_version]
