"""A BERT model as Hugging Face publishes it: settings, vocabulary and safetensors weights."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec
import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open

from models.encoder.quantising import BLOCK
from models.encoder.subwords import SPECIAL
from models.errors import SangamError
from models.text.files import read_lines, read_text

CONFIG, VOCABULARY, WEIGHTS = FILES = ("config.json", "vocab.txt", "model.safetensors")


class Config(msgspec.Struct, frozen=True):
    model_type: Literal["bert"]
    hidden_act: Literal["gelu"]
    hidden_size: Annotated[int, msgspec.Meta(multiple_of=BLOCK)]
    intermediate_size: int
    num_attention_heads: int
    max_position_embeddings: int
    type_vocab_size: int
    layer_norm_eps: float


class Snapshot:
    def __init__(self, folder: Path) -> None:
        self._weights = folder / WEIGHTS
        try:
            self.config = msgspec.json.decode(read_text(folder / CONFIG), type=Config)
        except msgspec.DecodeError as error:
            raise _not_labse(folder / CONFIG, error) from error
        self.vocabulary = read_lines(folder / VOCABULARY)
        if missing := set(SPECIAL).difference(self.vocabulary):
            raise _not_labse(folder / VOCABULARY, f"it lacks {min(missing)}")

    def tensor(self, name: str, *shape: int, rows: slice = slice(None)) -> NDArray[np.float32]:
        # Mapped anew each time, or all 1.5 GB of word embeddings would come to be in memory.
        try:
            with safe_open(self._weights, "numpy") as tensors:
                stored = tensors.get_slice(name)
                if (stored.get_dtype(), stored.get_shape()) != ("F32", list(shape)):
                    raise _not_labse(self._weights, f"{name} has the wrong size or type")
                return np.asarray(stored[rows])
        except SafetensorError as error:
            raise _not_labse(self._weights, error) from error


def _not_labse(path: Path, cause: object) -> SangamError:
    return SangamError(f"{path}: this is not LaBSE's file, or it is damaged ({cause}).")
