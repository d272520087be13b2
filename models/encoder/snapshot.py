"""A BERT model as Hugging Face publishes it: settings, vocabulary and safetensors weights."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

import msgspec
import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open

from models.encoder.subwords import SPECIAL
from models.errors import SangamError
from models.text.files import read_lines, read_text

CONFIG, VOCABULARY, WEIGHTS = FILES = ("config.json", "vocab.txt", "model.safetensors")


class Config(msgspec.Struct, frozen=True):
    model_type: Literal["bert"]
    hidden_act: Literal["gelu"]
    hidden_size: int
    intermediate_size: int
    num_attention_heads: int
    max_position_embeddings: int
    type_vocab_size: int
    layer_norm_eps: float


class Snapshot:
    def __init__(self, folder: Path, tensors: Any) -> None:
        self._folder, self._tensors = folder, tensors
        try:
            self.config = msgspec.json.decode(read_text(folder / CONFIG), type=Config)
        except msgspec.DecodeError as error:
            raise not_labse(folder / CONFIG, error) from error
        self.vocabulary = read_lines(folder / VOCABULARY)
        if missing := set(SPECIAL).difference(self.vocabulary):
            raise not_labse(folder / VOCABULARY, f"it lacks {min(missing)}")

    def tensor(self, name: str, *shape: int, rows: slice = slice(None)) -> NDArray[np.float32]:
        """Only the rows asked for are read: the word embeddings alone take 1.5 GB."""
        stored = self._tensors.get_slice(name)
        if (stored.get_dtype(), stored.get_shape()) != ("F32", list(shape)):
            raise not_labse(self._folder / WEIGHTS, f"{name} has the wrong size or type")
        return np.asarray(stored[rows])


@contextmanager
def open_snapshot(folder: Path) -> Iterator[Snapshot]:
    try:
        with safe_open(folder / WEIGHTS, "numpy") as tensors:
            yield Snapshot(folder, tensors)
    except SafetensorError as error:
        raise not_labse(folder / WEIGHTS, error) from error


def not_labse(path: Path, cause: object) -> SangamError:
    return SangamError(f"{path}: this is not LaBSE's file, or it is damaged ({cause}).")
