"""Where the encoder is kept. Nothing heavy is imported here."""

import os
from pathlib import Path

from models.folders import data_folder

# One file holds the weights and the vocabulary, so one rename installs both or neither.
FILE_NAME = "sangam-encoder-1.onnx"


def encoder_folder() -> Path:
    chosen = os.environ.get("SANGAM_ENCODER")
    return Path(chosen) if chosen else data_folder() / "encoder"


def encoder_file() -> Path:
    return encoder_folder() / FILE_NAME


def is_installed() -> bool:
    return encoder_file().is_file()
