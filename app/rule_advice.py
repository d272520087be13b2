"""A project's to-do list and suggested rules: computing, keeping and writing them out."""

from collections.abc import Collection, Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import get_args

from msgspec import DecodeError, msgpack

from app.knowledge import KNOWLEDGE_DECISIONS
from app.linked_corpus import ProjectCorpus
from app.pipeline import evidence_of
from app.workspace import Workspace
from models.corpus.decisions import Decision, PairDecision
from models.errors import SangamError, explaining
from models.formats.tsv import tsv_line
from models.formats.writing import write_whole
from models.lexicon.agreement import Judge, Synonyms
from models.progress import Progress
from models.resources.results import stamp
from models.resources.suggestions import Suggestions
from models.store.cache import Cache
from models.store.project import Project
from models.store.sqlite import SentenceIds
from rules.folders import system_rules
from rules.gloss_resource import Gloss
from rules.induction.advice import Advice, advise
from rules.induction.disagreements import Disagreement
from rules.induction.suggestions import Dismissal, Suggestion
from rules.induction.uses import Observer, Use

WORDS_KEPT, SUGGESTIONS_KEPT = 500, 2_000
GROUNDS: tuple[type[Decision], ...] = (Synonyms, *KNOWLEDGE_DECISIONS, *get_args(PairDecision))
"""The decisions that the advice follows from."""
NOTHING_TELLS = (
    "No rule to suggest for “{}”. Either the right sense is chosen already, or no context goes "
    "with another sense at least twice."
)

_ARTEFACT = "rule advice"
_LONGEST_EXAMPLE = 200
_SENTENCES_OF_A_WORD = 5_000


def judge_of(project: Project) -> Judge:
    return Judge(project.decisions(Synonyms), project.lexicon())


def find_advice(workspace: Workspace, words: Collection[str], progress: Progress) -> Advice:
    """For these English lemmas, or else for all."""
    return _advice(workspace, words, progress, None)


def tell_senses_apart(workspace: Workspace, word: str, progress: Progress) -> list[Suggestion]:
    """Rules that choose among the senses of a lemma that are kept in the lexicon."""
    if len(judge_of(workspace.project).senses(word)) < 2:
        raise SangamError(f"The lexicon does not have two senses of “{word}”. Keep them first.")
    ids = ProjectCorpus(workspace, progress).ids_having(word, _SENTENCES_OF_A_WORD)
    return _advice(workspace, [word], progress, ids).suggestions


def _advice(
    workspace: Workspace, words: Collection[str], progress: Progress, apart_in: SentenceIds | None
) -> Advice:
    project, knowledge = workspace.project, workspace.knowledge()
    judge = judge_of(project)
    observer = Observer(knowledge, system_rules(knowledge.system_rules), judge)
    wanted = {word.lower() for word in words}

    def uses() -> Iterator[Use]:
        for pair, results in workspace.computed("Comparing with the reference", progress, apart_in):
            for name in (Gloss.info.name, Suggestions.info.name):
                if name in results.outputs and (error := results.outputs[name].error):
                    raise SangamError(error)
            for use in observer.uses(evidence_of(pair, results)):
                if not wanted or use.root.lower() in wanted:
                    yield use

    dismissals, apart = project.decisions(Dismissal), apart_in is not None
    return advise(uses(), knowledge.rule_files, dismissals, progress, judge, apart=apart)


def keep_advice(workspace: Workspace, progress: Progress) -> None:
    """Puts the top of each list in the cache."""
    made_from = _state(workspace.project)
    advice = find_advice(workspace, (), progress)
    top = Advice(advice.words[:WORDS_KEPT], advice.suggestions[:SUGGESTIONS_KEPT])
    workspace.cache.store_artefact(_ARTEFACT, made_from, msgpack.encode(top))


def kept_advice(cache: Cache) -> Advice | None:
    try:
        return cache.unpacked(_ARTEFACT, Advice)
    except DecodeError:
        return None


def is_current(project: Project, cache: Cache) -> bool:
    return cache.artefact_stamp(_ARTEFACT) == _state(project)


def _state(project: Project) -> int:
    return stamp(project.corpus_version(), project.version(*GROUNDS))


def disagreement_lines(words: Iterable[Disagreement]) -> Iterator[str]:
    yield tsv_line(["Word", "Disagreements", "Linked uses", "Chosen", "Reference instead"])
    for each in words:
        instead = ", ".join(f"{meaning} {count}" for meaning, count in each.instead)
        chosen = ", ".join(each.chosen)
        yield tsv_line([each.word, str(each.count), str(each.uses), chosen, instead])


def rule_files(suggestions: Iterable[Suggestion], project: Project) -> dict[str, str]:
    """Each word's rules with an example above each, by the name of the word's file."""

    def text(suggestion: Suggestion) -> str:
        english = project.pair(suggestion.examples[0].sentence_id).english.text
        return f"; Example: {' '.join(english.split())[:_LONGEST_EXAMPLE]}\n{suggestion.text}"

    grouped = groupby(suggestions, key=lambda each: each.rule.file)
    return {name: "\n".join(map(text, same)) for name, same in grouped}


def write_new_files(folder: Path, files: dict[str, str]) -> list[str]:
    """Returns the names of those that were left out because the folder has them."""
    with explaining(folder, "cannot be made a folder"):
        folder.mkdir(parents=True, exist_ok=True)
    existing = [name for name in files if (folder / name).exists()]
    for name in files.keys() - existing:
        write_whole(folder / name, [files[name]])
    return existing
