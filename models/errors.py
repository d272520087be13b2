"""Failures that are the user's to mend, as opposed to bugs."""


class SangamError(Exception):
    """Carries one sentence that names the cause, shown as it is with no traceback."""
