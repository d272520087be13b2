"""The names that a provisional rule file may have. They come from projects that anyone made."""

import re

from models.errors import SangamError
from rules.folders import SUFFIX

_LONGEST_BYTES = 200
_NAME = re.compile(rf'(?![. ])[^/\\:*?"<>|\x00-\x1f\x7f\ud800-\udfff]+{re.escape(SUFFIX)}')


def is_file_name(name: str) -> bool:
    """Whether it names a rule file right inside a folder, on any system."""
    return bool(_NAME.fullmatch(name)) and len(name.encode()) <= _LONGEST_BYTES


def file_name(word: str) -> str:
    """For a word, or a name that already has its suffix."""
    name = word.strip().removesuffix(SUFFIX) + SUFFIX
    if not is_file_name(name):
        raise SangamError(
            "A rule file is named after its English word, such as bank; "
            'the name cannot begin with a full stop or hold any of / \\ : * ? " < > |.'
        )
    return name
