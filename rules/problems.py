"""What is wrong with a rule file, and where."""

from enum import StrEnum

from msgspec import Struct

MAX_PROBLEMS = 500
"""In one file. Past it there are no more warnings, and one error for each rule."""


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"


class Problem(Struct, frozen=True, order=True):
    file: str
    line: int
    """From 1."""
    start: int
    end: int
    """The offsets in the file's text of what to underline."""
    severity: Severity
    text: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.severity}: {self.text}"
