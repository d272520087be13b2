"""What word sense rules conclude: meanings and postpositions."""

import re
from enum import StrEnum
from functools import lru_cache

from msgspec import Struct

from models.text import wx

NO_WORD = "-"


class MeaningKind(StrEnum):
    ROOT = "root"
    """Still to be inflected."""
    WORD = "word"
    GROUP_ROOT = "group root"
    GROUP_WORD = "group word"

    @property
    def is_group(self) -> bool:
        return self in (MeaningKind.GROUP_ROOT, MeaningKind.GROUP_WORD)


MEANING_FACTS = {
    "id-wsd_root_mng": MeaningKind.ROOT,
    "id-wsd_word_mng": MeaningKind.WORD,
    "affecting_id-affected_ids-wsd_group_root_mng": MeaningKind.GROUP_ROOT,
    "affecting_id-affected_ids-wsd_group_word_mng": MeaningKind.GROUP_WORD,
}
POSTPOSITION_FACTS = frozenset(
    {"id-H_vib_mng", "id-wsd_viBakwi"}
    | {f"kriyA_id-{role}_viBakwi" for role in ("subject", "object", "object1", "object2")}
)

_GRAMMAR_HINT = re.compile(r"\{[^{}]*\}")


class Origin(Struct, frozen=True):
    file: str
    rule: str
    line: int
    provisional: bool

    def __str__(self) -> str:
        return f"{self.file}:{self.rule}"


class Meaning(Struct, frozen=True):
    ids: tuple[int, ...]
    """Anusaaraka's word ids; a group's head comes first."""
    kind: MeaningKind
    written: str
    origin: Origin

    @property
    def alternatives(self) -> tuple[str, ...]:
        return in_devanagari(self.written)

    @property
    def hindi(self) -> str:
        """The alternative that Anusaaraka uses; empty where the rule wants no Hindi word."""
        return self.alternatives[0]


class Postposition(Struct, frozen=True):
    fact: str
    """Says which word it follows: `kriyA_id-object_viBakwi` is for the object of the verb `id`."""
    id: int
    written: str
    origin: Origin

    @property
    def hindi(self) -> str:
        return in_devanagari(self.written)[0]


def without_hints(written: str) -> str:
    return _GRAMMAR_HINT.sub("", written)


@lru_cache(maxsize=1 << 15)
def in_devanagari(written: str) -> tuple[str, ...]:
    """The alternatives in a meaning written in WX or Devanagari, with spaces between words."""
    alternatives = map(wx.decode_symbol, without_hints(written).split("/"))
    return tuple("" if it == NO_WORD else it for it in alternatives if it) or ("",)
