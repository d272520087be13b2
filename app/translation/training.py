"""Training a translation system on a project."""

import time
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from app.translation.lessons import check_size, lessons_for, read_monolingual, split_of
from app.translation.systems import now, shelf_of
from app.workspace import Workspace
from models.errors import SangamError
from models.progress import Progress
from models.translation.held_out import keys_of, sentence_key
from models.translation.kinds import Kind
from models.translation.protocol import Attention, Loss, Settings
from models.translation.shelf import Card, Shelf, Training

USUAL_MINUTES, MOST_MINUTES = Settings().minutes, 24 * 60

_NOTE_SECONDS = 1


class Plan(Struct, frozen=True):
    kind: Kind
    minutes: float = USUAL_MINUTES
    monolingual: Path | None = None
    resume: bool = False


def train(
    workspace: Workspace,
    plan: Plan,
    progress: Progress,
    watch: Callable[[Loss], None] = lambda _: None,
) -> Training:
    kind, system, shelf = plan.kind, plan.kind.system(), shelf_of(workspace.project.path)
    with shelf.locked(kind):
        training = _resumed(shelf, kind) if plan.resume else shelf.new(kind)
        file = plan.monolingual or (training.card and training.card.monolingual)
        monolingual = read_monolingual(Path(file)) if file else []
        parts = split_of(workspace.project, progress)
        check_size(workspace.project, parts)
        lessons = lessons_for(workspace, system, parts, monolingual, progress)
        card = Card(len(parts.training), now(), str(Path(file).resolve()) if file else None)
        seen = keys_of(parts.training + parts.tuning).union(map(sentence_key, lessons.monolingual))
        training.begin(card, seen)
        shelf.tidy(kind)
        log = _LossLog(training, watch)
        settings = Settings(attention=kind.attention or Attention.NONE, minutes=plan.minutes)
        try:
            with training.reading() if plan.resume else nullcontext():
                system.train(training.model, lessons, settings, progress, log.add)
        finally:
            log.save()
        training.note(replace(card, finished=True))
        shelf.tidy(kind)
        return shelf.require(kind)


def _resumed(shelf: Shelf, kind: Kind) -> Training:
    training = shelf.latest(kind)
    if training is None:
        raise SangamError(f"{kind.title}: there is no training to resume.")
    if training.card is None:
        raise training.damaged()
    if training.checkpoints:
        # Else a finished training with a damaged model would seem to need no more.
        with training.reading():
            kind.system().load(training.model, training.checkpoint)
    return training


class _LossLog:
    """Keeps the losses where the window can follow them."""

    def __init__(self, training: Training, watch: Callable[[Loss], None]) -> None:
        self._training, self._watch = training, watch
        self._losses = list(training.losses)
        self._saved = 0.0

    def add(self, loss: Loss) -> None:
        # A resumed run goes again over what came after its last checkpoint.
        self._losses = [
            each for each in self._losses if each.held_out != loss.held_out or each.at < loss.at
        ]
        self._losses.append(loss)
        if loss.held_out or time.monotonic() - self._saved > _NOTE_SECONDS:
            self.save()
        self._watch(loss)

    def save(self) -> None:
        self._training.note_losses(self._losses)
        self._saved = time.monotonic()
