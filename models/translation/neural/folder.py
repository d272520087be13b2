"""A network's files. Each appears whole or not at all, and none needs JAX to be read."""

import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from msgspec import Struct
from numpy.typing import NDArray
from safetensors import safe_open
from safetensors.numpy import load, save

from models.errors import SangamError
from models.formats.writing import replacing
from models.translation.neural.design import Design
from models.translation.protocol import Checkpoint

_SECONDS_TO_READ = 0.5


class Place(Struct):
    """How far training has come."""

    epoch: int = 1
    chunk: int = 0
    batch: int = 0
    steps: int = 0
    epochs_read: float = 0


class Folder:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._design = path / "design.json"
        self._state = path / "training.safetensors"

    def can_resume(self) -> bool:
        return self._state.exists()

    def design(self) -> Design:
        return msgspec.json.decode(self._design.read_bytes(), type=Design)

    def save_design(self, design: Design) -> None:
        self._path.mkdir(parents=True, exist_ok=True)
        _write(self._design, msgspec.json.encode(design))

    def state(self) -> tuple[list[NDArray[Any]], Place]:
        arrays = load(self._state.read_bytes())
        return [arrays[str(at)] for at in range(len(arrays))], _note(self._state, Place)

    def save_state(self, arrays: Sequence[Any], place: Place) -> None:
        _write_arrays(
            self._state, {str(at): np.asarray(one) for at, one in enumerate(arrays)}, place
        )

    def checkpoints(self) -> list[Checkpoint]:
        found = [_note(path, Checkpoint) for path in self._path.glob("epoch-*.safetensors")]
        return sorted(found, key=lambda checkpoint: checkpoint.number)

    def parameters(self, epoch: int) -> dict[str, NDArray[np.float32]]:
        halves = load(self._checkpoint(epoch).read_bytes())
        return {name: values.astype(np.float32) for name, values in halves.items()}

    def save_checkpoint(self, parameters: Mapping[str, Any], checkpoint: Checkpoint) -> None:
        halves = {
            name: np.asarray(values).astype(np.float16) for name, values in parameters.items()
        }
        path = self._checkpoint(checkpoint.number)
        try:
            _write_arrays(path, halves, checkpoint)
        except SangamError:
            # Windows refuses to replace a file in the moment that the window is reading it.
            time.sleep(_SECONDS_TO_READ)
            _write_arrays(path, halves, checkpoint)

    def _checkpoint(self, epoch: int) -> Path:
        return self._path / f"epoch-{epoch}.safetensors"


def _note[Note](path: Path, kind: type[Note]) -> Note:
    with safe_open(path, "numpy") as file:
        return msgspec.json.decode(file.metadata()["note"], type=kind)


def _write_arrays(path: Path, arrays: dict[str, NDArray[Any]], note: Struct) -> None:
    _write(path, save(arrays, {"note": msgspec.json.encode(note).decode()}))


def _write(path: Path, content: bytes) -> None:
    with replacing(path) as (partial,):
        partial.write_bytes(content)
