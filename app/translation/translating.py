"""Translating text that is in no project, and keeping the linguist's post-edits of it."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import batched
from pathlib import Path

from app.choosing import analysed
from app.translation.systems import loaded, shelf_of
from app.workspace import Workspace
from models.corpus.pair import check_length
from models.errors import SangamError
from models.formats.tsv import tsv_line
from models.formats.writing import write_whole
from models.gloss.layers import gloss, running_text
from models.progress import Progress, silent
from models.resources.protocol import Evidence, Knowledge
from models.store.project import Project
from models.text.recognition import looks_hindi
from models.text.tokens import ENGLISH
from models.translation.kinds import GLOSS_TITLE, Kind
from models.translation.offer import Offer
from models.translation.post_edits import PostEdit, post_edits_in_force
from models.translation.protocol import Phrase, Source, Translation
from models.translation.trained import Trained
from rules.choice import Chooser

_BATCH = 100


def translated_lines(
    trained: Trained,
    sources: Sequence[Source],
    knowledge: Knowledge,
    progress: Progress,
    *,
    tokenized: bool = False,
) -> Iterator[str]:
    for at, batch in enumerate(batched(sources, _BATCH, strict=False)):
        progress(f"Translating: {trained.training.kind.title}", at * _BATCH, len(sources))
        for each in trained.translate(batch, knowledge):
            yield " ".join(each.hindi) if tokenized else running_text(each.hindi)


def checked_sentence(text: str) -> str:
    """Typed English, in the form under which its post-edit is kept."""
    english = " ".join(text.split())
    if not ENGLISH.words(english):
        raise SangamError("Type an English sentence to translate.")
    if looks_hindi([english]):
        raise SangamError("This is Hindi; type an English sentence.")
    try:
        check_length(english, ENGLISH)
    except SangamError as error:
        raise SangamError(f"Too long to translate: {error}") from error
    return english


def offer(workspace: Workspace, english: str, kind: Kind | None) -> Offer:
    """One system's translation of a sentence; with no kind, the gloss."""
    ((evidence,),) = analysed([english], False, silent)
    forms, knowledge = evidence.pair.english.forms, workspace.knowledge()
    title = kind.title if kind else GLOSS_TITLE
    try:
        if kind is None:
            return _glossed(evidence, knowledge)
        trained = loaded(shelf_of(workspace.project.path).require(kind))
        (found,) = trained.translate([Source(forms, evidence.analysis.english)], knowledge)
        return Offer(title, forms, running_text(found.hindi), found, trained.was_trained_on(forms))
    except SangamError as error:
        return Offer(title, error=str(error))


@cache
def _chooser() -> Chooser:
    return Chooser()


def _glossed(evidence: Evidence, knowledge: Knowledge) -> Offer:
    forms = evidence.pair.english.forms
    (chosen,) = _chooser().choose([evidence], knowledge)
    layers = gloss(forms, evidence.analysis.english, chosen.choices, chosen.markers)
    phrases = []
    for piece in layers.ordered:
        words = [it for it in layers.words if it.hindi and it.english[0] in piece.english]
        origins = dict.fromkeys(word.origin for word in words)
        phrases.append(Phrase(piece.english, tuple(piece.hindi.split()), ", ".join(origins)))
    return Offer(GLOSS_TITLE, forms, layers.sentence.hindi, Translation((), tuple(phrases)))


def post_edits(project: Project) -> list[PostEdit]:
    return post_edits_in_force(project.decisions(PostEdit))


def post_edit_lines(project: Project) -> Iterator[str]:
    """As a bilingual file, which can be imported and learnt from."""
    return (tsv_line([edit.english, edit.hindi or ""]) for edit in post_edits(project))


def save_post_edits(workspace: Workspace, path: Path, progress: Progress) -> None:
    write_whole(path, post_edit_lines(workspace.project))
