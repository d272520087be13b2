"""Where the encoder is kept. Nothing heavy is imported here."""

import os
from pathlib import Path

from models.bundled import DATA
from models.folders import data_folder

# One file holds the weights and the vocabulary, so one rename installs both or neither.
FILE_NAME = "sangam-encoder-1.onnx"
BUNDLED = DATA / "encoder" / FILE_NAME
"""Only the installers hold it."""


def encoder_folder() -> Path:
    chosen = os.environ.get("SANGAM_ENCODER")
    return Path(chosen) if chosen else data_folder() / "encoder"


def encoder_file() -> Path:
    """The user's own comes before the one that an installer brought."""
    own = encoder_folder() / FILE_NAME
    return BUNDLED if BUNDLED.is_file() and not own.is_file() else own


def is_installed() -> bool:
    return encoder_file().is_file()
