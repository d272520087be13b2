"""What the window shows of a system's work on one sentence."""

from msgspec import Struct

from models.translation.protocol import Tokens, Translation


class Offer(Struct, frozen=True):
    system: str
    english: Tokens = ()
    hindi: str = ""
    translation: Translation = Translation(())
    trained_on: bool = False
    error: str = ""
