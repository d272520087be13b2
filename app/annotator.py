"""Who is at work."""

import getpass


def login_name() -> str:
    """The annotator's name until they give another."""
    try:
        return getpass.getuser()
    except KeyError, OSError:
        return "unknown"
