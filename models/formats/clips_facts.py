"""Facts as CLIPS writes them, in Anusaaraka's files and in rules."""

import re

Fact = tuple[str | int, ...]
"""The name, then the fields. A string stands for a CLIPS symbol."""

CONTROL_FACT = "meaning_to_be_decided"

_INTEGER = re.compile(r"0|[1-9][0-9]{0,17}")  # What CLIPS holds in 64 bits and prints the same.
_SYMBOL = re.compile(r'(?!\?|\$\?|\[)[^\s\x00-\x1f\x7f"()&|<~;]+')


def format_fact(fact: Fact) -> str:
    """As CLIPS writes it. A value that cannot be written as a symbol, like R&D, is quoted."""
    return f"({' '.join(map(format_field, fact))})"


def format_field(field: str | int) -> str:
    text = str(field)
    if _SYMBOL.fullmatch(text):
        return text
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def field_of(text: str) -> str | int:
    return int(text) if text.isdigit() and _INTEGER.fullmatch(text) else text
