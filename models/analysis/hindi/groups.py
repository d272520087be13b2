"""Local word groups: the runs of Hindi words that do the work of one inflected word."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct

from models.analysis.hindi.morphology import bundled_morphology
from models.analysis.hindi.syntax import PARTICLES
from models.analysis.words import Word
from models.text.keys import lookup_key

_NOMINAL = frozenset(["NOUN", "PROPN", "PRON"])


class GroupKind(StrEnum):
    NOUN = "noun"
    """A noun, name or pronoun, or any other word but a verb that has postpositions."""
    VERB = "verb"
    OTHER = "other"


class WordGroup(Struct, frozen=True, gc=False):
    positions: tuple[int, ...]
    head: int
    """The word that bears the meaning: the noun, the main verb, or शुरू in शुरू किया."""
    kind: GroupKind


def word_groups(forms: Sequence[str], words: Sequence[Word]) -> list[WordGroup]:
    """Groups from left to right, with every token in exactly one.

    A noun takes its postpositions, simple or compound. A verb takes its auxiliaries, and its
    postpositions as in करने के लिए; a light verb takes the noun or adjective before it. A
    particle joins a group only where it stands inside it, as in शुरू नहीं किया.
    """
    keys = [lookup_key(form) for form in forms]
    groups = []
    start = 0
    while start < len(words):
        verb = _light_verb(start, keys, words)
        last = start if verb is None else verb
        verbal = words[last].pos in ("VERB", "AUX")
        if verbal:
            last = _last_of("AUX", last, keys, words)
        if words[start].pos not in ("PUNCT", "CCONJ", "SCONJ"):
            last = _last_of("ADP", last, keys, words)
        nominal = words[start].pos in _NOMINAL or (last > start and words[start].pos != "ADP")
        kind = GroupKind.VERB if verbal else GroupKind.NOUN if nominal else GroupKind.OTHER
        groups.append(WordGroup(tuple(range(start, last + 1)), start, kind))
        start = last + 1
    return groups


def _past_particles(position: int, keys: Sequence[str], words: Sequence[Word]) -> int:
    position += 1
    while position < len(keys) and words[position].pos == "PART" and keys[position] in PARTICLES:
        position += 1
    return position


def _last_of(pos: str, last: int, keys: Sequence[str], words: Sequence[Word]) -> int:
    while (after := _past_particles(last, keys, words)) < len(words) and words[after].pos == pos:
        last = after
    return last


def _light_verb(position: int, keys: Sequence[str], words: Sequence[Word]) -> int | None:
    host, after = words[position], _past_particles(position, keys, words)
    if host.pos not in ("NOUN", "ADJ", "ADV") or after == len(words) or words[after].pos != "VERB":
        return None
    verb = words[after].lemma
    listed = bundled_morphology().light_verbs(host.lemma)
    # What is made can also become: शुरू करना has शुरू होना beside it.
    conjunct = (
        verb in listed or (verb == "कर" and host.pos != "ADV") or (verb == "हो" and "कर" in listed)
    )
    return after if conjunct else None
