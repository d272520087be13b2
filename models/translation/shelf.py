"""A project's trained systems, in the user's folders.

Each training from afresh has a numbered folder. The one before it stays in use until the new one
can translate, so that cancelling or failing loses nothing.
"""

import os
import shutil
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

import numpy as np
from msgspec import Struct, json

from models.errors import SangamError
from models.formats.writing import replacing, write_whole
from models.resources.results import stamp
from models.translation.kinds import KINDS, Kind
from models.translation.protocol import Checkpoint, Loss

_MODEL, _CARD, _LOSSES, _SEEN, _CHOSEN = "model", "card.json", "losses.json", "seen.npy", "chosen"
_OWNER = "project.txt"


class Card(Struct, frozen=True):
    """How a training was last begun or resumed."""

    pairs: int
    time: str
    monolingual: str | None = None
    finished: bool = False


class Training(Struct, frozen=True):
    """One training as it stands."""

    kind: Kind
    folder: Path
    card: Card | None = None
    """None if its files cannot be read."""
    checkpoints: tuple[Checkpoint, ...] = ()
    losses: tuple[Loss, ...] = ()
    chosen: int | None = None

    @property
    def model(self) -> Path:
        return self.folder / _MODEL

    @property
    def checkpoint(self) -> int:
        """The one in use."""
        return self.chosen or min(self.checkpoints, key=lambda each: each.loss).number

    @property
    def basis(self) -> str:
        assert self.card
        return f"{self.card.pairs:,} pairs, {self.kind.step} {self.checkpoint}"

    @property
    def version(self) -> tuple[object, ...]:
        """Differs when its translations may: an epoch under way is saved more than once."""
        in_use = self.checkpoints and self.checkpoint
        return self.folder, [each for each in self.checkpoints if each.number == in_use]

    def seen(self) -> set[int]:
        """The keys of every sentence that it has learnt from."""
        with self.reading():
            return set(np.load(self.folder / _SEEN, allow_pickle=False).tolist())

    @contextmanager
    def reading(self) -> Iterator[None]:
        try:
            yield
        except SangamError, MemoryError:
            raise
        except Exception as error:
            raise self.damaged() from error

    def damaged(self) -> SangamError:
        return SangamError(
            f"{self.kind.title}: the files in {self.folder} are damaged or incomplete; "
            "train the system again."
        )

    def begin(self, card: Card, seen: Collection[int]) -> None:
        self.model.mkdir(parents=True, exist_ok=True)
        keys = self.seen().union(seen) if self.card else seen
        with replacing(self.folder / _SEEN) as (staged,):
            np.save(staged, np.fromiter(keys, np.int64))
        self.note(card)

    def note(self, card: Card) -> None:
        write_whole(self.folder / _CARD, [json.encode(card).decode()])

    def note_losses(self, losses: Collection[Loss]) -> None:
        # On Windows it cannot be replaced while the window reads it, and a later call will do.
        with suppress(SangamError):
            write_whole(self.folder / _LOSSES, [json.encode(losses).decode()])

    def checked(self, number: int) -> int:
        if number not in (numbers := [each.number for each in self.checkpoints]):
            raise SangamError(
                f"{self.kind.title}: there is no checkpoint {number}; the last is {max(numbers)}."
            )
        return number

    def choose(self, number: int | None) -> None:
        """None for whichever has the lowest loss."""
        chosen = None if number is None else self.checked(number)
        write_whole(self.folder / _CHOSEN, [json.encode(chosen).decode()])


def _untrained(kind: Kind) -> SangamError:
    return SangamError(
        f"{kind.title}: this system has not been trained for this project on this computer."
    )


def _read(kind: Kind, folder: Path) -> Training:
    unread = Training(kind, folder)
    try:
        with unread.reading():
            card = json.decode((folder / _CARD).read_bytes(), type=Card)
            checkpoints = tuple(kind.system().checkpoints(unread.model))
    except SangamError:
        return unread
    if card.finished and not checkpoints:
        return unread
    losses: tuple[Loss, ...] = ()
    chosen = None
    # The system translates well enough without these.
    with suppress(OSError, ValueError):
        losses = json.decode((folder / _LOSSES).read_bytes(), type=tuple[Loss, ...])
    with suppress(OSError, ValueError):
        number = json.decode((folder / _CHOSEN).read_bytes())
        chosen = next((each.number for each in checkpoints if each.number == number), None)
    return Training(kind, folder, card, checkpoints, losses, chosen)


class Slot(Struct, frozen=True):
    """What there is of one kind of system."""

    kind: Kind
    latest: Training | None
    in_use: Training | None

    @property
    def state(self) -> str:
        if self.latest is None:
            return "Not trained"
        if (card := self.latest.card) is None:
            return "Damaged"
        return f"Trained {card.time}" if card.finished else "Unfinished"

    @property
    def basis(self) -> str:
        return self.in_use.basis if self.in_use else ""


class Shelf:
    def __init__(self, folder: Path, project: Path) -> None:
        self._folder, self._project = folder, project

    @classmethod
    def of(cls, home: Path, project: Path, identity: int) -> Self:
        """The systems follow a project that is moved or renamed. A copy trains its own."""
        ending = f"-{identity:08x}"
        shelf = cls(home / f"{stamp(bytes(project)) & (2**64 - 1):016x}{ending}", project)
        for other in home.glob(f"*{ending}"):
            with suppress(OSError, ValueError):
                owner = Path(os.fsdecode((other / _OWNER).read_bytes()))
                if not (shelf._folder.exists() or owner.exists()):
                    other.rename(shelf._folder)
                    shelf._claim()
        return shelf

    def _claim(self) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        (self._folder / _OWNER).write_bytes(bytes(self._project))

    def _folders(self, kind: Kind) -> list[Path]:
        """The newest first."""
        folders = (self._folder / kind.name).glob("*/")
        numbered = [folder for folder in folders if folder.name.isdecimal()]
        return sorted(numbered, key=lambda folder: -int(folder.name))

    def latest(self, kind: Kind) -> Training | None:
        """The one to resume."""
        return next((_read(kind, folder) for folder in self._folders(kind)), None)

    def in_use(self, kind: Kind) -> Training | None:
        trainings = (_read(kind, folder) for folder in self._folders(kind))
        return next((each for each in trainings if each.checkpoints), None)

    def all_in_use(self) -> list[Training]:
        return [training for kind in KINDS if (training := self.in_use(kind))]

    def slots(self) -> list[Slot]:
        return [Slot(kind, self.latest(kind), self.in_use(kind)) for kind in KINDS]

    def last_network(self) -> Kind | None:
        folders = [(it, kind) for kind in KINDS if kind.attention for it in self._folders(kind)[:1]]
        begun = [(card, kind) for it, kind in folders if (card := it / _CARD).exists()]
        return max(begun, key=lambda each: each[0].stat().st_mtime)[1] if begun else None

    def require(self, kind: Kind) -> Training:
        if training := self.in_use(kind):
            return training
        latest = self.latest(kind)
        if latest is None:
            raise _untrained(kind)
        if latest.card is None:
            raise latest.damaged()
        raise SangamError(f"{kind.title}: its training stopped too early; resume it.")

    def new(self, kind: Kind) -> Training:
        last = max((int(folder.name) for folder in self._folders(kind)), default=0)
        return Training(kind, self._folder / kind.name / str(last + 1))

    def tidy(self, kind: Kind) -> None:
        """Deletes the trainings that are neither in use nor to be resumed."""
        in_use = self.in_use(kind)
        for folder in self._folders(kind)[1:]:
            if not in_use or folder != in_use.folder:
                shutil.rmtree(folder, ignore_errors=True)

    def delete(self, kind: Kind) -> None:
        if not self._folders(kind):
            raise _untrained(kind)
        with self.locked(kind):
            shutil.rmtree(self._folder / kind.name, ignore_errors=True)

    @contextmanager
    def locked(self, kind: Kind) -> Iterator[None]:
        from filelock import FileLock, Timeout

        self._claim()
        try:
            # A training that was cancelled a moment ago may still be ending.
            held = FileLock(self._folder / f"{kind.name}.lock").acquire(timeout=2)
        except Timeout:
            raise SangamError(f"{kind.title}: this system is being trained already.") from None
        with held:
            yield
