"""Failures that are the user's to mend, as opposed to bugs."""


class SangamError(Exception):
    """Carries one sentence that names the cause, shown as it is with no traceback."""


class LineError(SangamError):
    """Keeps the line apart, for those who report it in a form of their own."""

    def __init__(self, file: object, line: int, cause: str) -> None:
        super().__init__(file, line, cause)
        self.file, self.line, self.cause = file, line, cause

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}: {self.cause}"
