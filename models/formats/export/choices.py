"""What the linguist chooses for an export."""

from msgspec import Struct

from models.text.scripts import Script


class Choices(Struct, frozen=True):
    format: str
    suggestions: bool = True
    script: Script = Script.DEVANAGARI
    keep_faulty: bool = False
    """Whether training data gets the bad pairs, and those whose reference is wrong."""
