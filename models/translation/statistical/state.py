"""How far a training has got."""

from pathlib import Path

from msgspec import Struct, json

from models.formats.writing import write_whole
from models.translation.protocol import Checkpoint

ORDER, DRAFT, MODEL = "order.npz", "draft.npz", "model.npz"
"""What each stage leaves. The draft has not seen the tuning pairs."""

_FILE = "state.json"


class Round(Struct, frozen=True):
    weights: list[float]
    loss: float
    """100 less their BLEU on the tuning pairs."""


class State(Struct, frozen=True):
    lessons: str = ""
    """A digest of those that the stages were made from."""
    made: tuple[str, ...] = ()
    rounds: tuple[Round, ...] = ()
    checkpoint: Checkpoint | None = None
    """That of the model, which may be left from earlier lessons."""

    @classmethod
    def read(cls, folder: Path) -> State:
        path = folder / _FILE
        return json.decode(path.read_bytes(), type=cls) if path.exists() else cls()

    def write(self, folder: Path) -> None:
        write_whole(folder / _FILE, [json.encode(self).decode()])
