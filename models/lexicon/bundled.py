"""The bundled dictionary: FreeDict's, behind the meanings that real translations use most."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

from msgspec import Struct

from models.bundled import DATA
from models.lexicon.entries import Entry
from models.packed import unpack
from models.text.keys import lookup_key
from models.text.tokens import ENGLISH

TABLE = DATA / "dictionary" / "senses.json.gz"

_CLITICS = ("'", "n't")


class Sense(Struct, frozen=True, array_like=True, gc=False):
    hindi: str
    """Empty where Hindi has no word for it, as for "the"."""
    pos: str
    reliability: float
    """The chance that it translates the headword, where a pair has both of them once."""


@lru_cache(maxsize=1 << 16)
def headword(english: str) -> str:
    """The key of a word or phrase: its tokens' keys, with a space for a hyphen."""
    chunks = lookup_key(english).replace("-", " ").replace("_", " ").split()
    return " ".join(
        chunk if chunk.startswith(_CLITICS) else " ".join(ENGLISH.words(chunk)) for chunk in chunks
    )


@cache
def senses() -> Mapping[str, tuple[Sense, ...]]:
    return unpack(TABLE, dict[str, tuple[Sense, ...]])


def meanings(english: str) -> Sequence[Entry]:
    """A headword's entries, the default of each part of speech first. Verbs are infinitives."""
    key = headword(english)
    return [Entry(key, sense.hindi, sense.pos) for sense in senses().get(key, ()) if sense.hindi]
