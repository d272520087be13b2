"""Scoring the gloss, the trained systems and the imported ones on sentences that none has seen."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from msgspec import Struct

from app.choosing import chosen_for, translation
from app.translation.lessons import english_words, split_of
from app.translation.systems import now, shelf_of
from app.translation.translating import translated_lines
from app.workspace import Workspace
from models.analysis.words import Analysis
from models.corpus.pair import Pair
from models.errors import SangamError
from models.formats.parallel import read_parallel
from models.formats.tsv import tsv_line
from models.progress import Progress
from models.resources.protocol import Evidence, Knowledge
from models.resources.results import Results
from models.store.project import Project
from models.translation import evaluation
from models.translation.evaluation import COLUMNS, HELD_OUT, Compared, Entrant, Evaluation, Row
from models.translation.held_out import is_sound, keyed, keys_of, unseen
from models.translation.kinds import GLOSS_TITLE, KINDS
from models.translation.protocol import Source
from models.translation.shelf import Shelf, Training
from models.translation.trained import Trained

ACTION = "Evaluate"
MOST_FROM_FILE = 5_000

_BATCH = 100


class Outcome(Struct, frozen=True):
    evaluation: Evaluation
    remarks: list[str]


def evaluate(workspace: Workspace, files: Sequence[Path], progress: Progress) -> Outcome:
    """On the held-out pairs, or on those of a bilingual file or of two files."""
    project, knowledge = workspace.project, workspace.knowledge()
    given = _read_test(files) if files else None
    trainings, seen, remarks = _readable(shelf_of(project.path))
    parts = split_of(project, progress)
    seen |= keys_of(parts.training + parts.tuning)
    if given is None:
        pairs = project.pairs([each.id for each in unseen(parts.test, seen)])
        results = workspace.cache.results(pairs)
    else:
        pairs = [given[each.id] for each in unseen(map(keyed, filter(is_sound, given)), seen)]
        results = [Results(0) for _ in pairs]
        if len(pairs) < len(given):
            left_out = f"{len(given) - len(pairs):,} of {len(given):,} pairs"
            remarks.append(f"Left out {left_out}: trained on, repeated or empty.")
    if not pairs:
        raise SangamError(
            f"{files[0]}: every pair of this file is trained on or has an empty side."
            if files
            else f"{project.path}: this project is too small to hold any pair out for testing."
        )
    evidence: list[Evidence] = []
    for start in range(0, len(pairs), _BATCH):
        progress("Analysing", start, len(pairs))
        batch = pairs[start : start + _BATCH]
        analysed = english_words(workspace, batch, results[start : start + _BATCH])
        evidence += [Evidence(a, Analysis(b, ())) for a, b in zip(batch, analysed, strict=True)]
    sentences = [(pair.english.text, pair.hindi.text) for pair in pairs]

    def entrant(system: str, basis: str, lines: Iterable[str]) -> Entrant:
        return Entrant(system, basis, dict(zip(sentences, lines, strict=True)))

    progress("Glossing", 0, 0)
    glossed = (translation(*it) for it in chosen_for([evidence], knowledge, None, remarks.append))
    entrants = [entrant(GLOSS_TITLE, _gloss_basis(knowledge), glossed)]
    sources = [Source(each.pair.english.forms, each.analysis.english) for each in evidence]
    for training in trainings:
        lines = translated_lines(Trained(training), sources, knowledge, progress)
        try:
            entrants.append(entrant(training.kind.title, training.basis, lines))
        except SangamError as error:
            remarks.append(str(error))
    entrants += _imported(project, pairs)
    test, earlier = files[0].name if files else HELD_OUT, project.decisions(Evaluation)
    return Outcome(evaluation.evaluate(test, now(), entrants, earlier, progress), remarks)


def _read_test(files: Sequence[Path]) -> list[Pair]:
    document = read_parallel(files)
    if (count := len(document.english)) > MOST_FROM_FILE:
        raise SangamError(
            f"{files[0]}: it has {count:,} pairs, and the limit for a test is {MOST_FROM_FILE:,}."
        )
    return list(document.pairs())


def _readable(shelf: Shelf) -> tuple[list[Training], set[int], list[str]]:
    """The systems in use, the keys of all that they have seen, and why any is left out."""
    trainings, seen, remarks = [], set(), []
    for kind in filter(shelf.latest, KINDS):
        try:
            training = shelf.require(kind)
            seen |= training.seen()
        except SangamError as error:
            remarks.append(str(error))
        else:
            trainings.append(training)
    return trainings, seen, remarks


def _gloss_basis(knowledge: Knowledge) -> str:
    entries = len(knowledge.lexicon) + len(knowledge.glossary)
    return f"rule files: {len(knowledge.rule_files):,}, entries: {entries:,}"


def _imported(project: Project, pairs: Sequence[Pair]) -> Iterator[Entrant]:
    """Each on the sentences for which it has given a translation."""
    for system in project.outside_systems():
        translations = {
            (pair.english.text, pair.hindi.text): given.translation
            for pair in pairs
            if (given := pair.annotation.outside.get(system)) and given.translation
        }
        if translations:
            yield Entrant(f"{system} (imported)", "", translations)


def kept_results(workspace: Workspace) -> list[Row]:
    return evaluation.rows_of(workspace.project.decisions(Evaluation))


def row_named(rows: Sequence[Row], name: str) -> Row:
    """`smt` is that system's last result, and `smt@2` its result in the second evaluation."""
    system, _, number = name.rpartition("@")
    if not number.isdecimal() or not system:
        system, number = name, ""
    title = next((kind.title for kind in KINDS if kind.name == system), system).casefold()
    for row in reversed(rows):
        named = row.result.system.casefold() in (title, f"{title} (imported)")
        if named and number in ("", str(row.number)):
            return row
    raise SangamError(f"{name}: the project has no such result; see them with --earlier.")


def comparison(workspace: Workspace, first: Row, second: Row) -> list[Compared]:
    kept = workspace.project.decisions(Evaluation)
    if max(first.number, second.number) > len(kept):
        return []  # It was undone while the question was on its way.
    one, other = (kept[it.number - 1].translations(it.result.system) for it in (first, second))
    return evaluation.compare(one, other)


def result_lines(rows: Iterable[Row]) -> Iterator[str]:
    yield tsv_line(list(COLUMNS))
    for row in rows:
        yield tsv_line([text(row) for text in COLUMNS.values()])


def comparison_lines(first: Row, second: Row, rows: Iterable[Compared]) -> Iterator[str]:
    yield tsv_line(["chrF lead", "English", "Reference", first.title, second.title])
    for row in rows:
        yield tsv_line([f"{row.lead:z.1f}", row.english, row.reference, row.first, row.second])
