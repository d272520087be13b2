"""What kind of thing a noun phrase names."""

import re
from collections.abc import Mapping
from enum import StrEnum
from functools import cache

from models.anaphora.values import Mention, Sentence
from models.bundled import DATA
from models.packed import unpack
from models.text.keys import lookup_key

TABLE = DATA / "anaphora" / "kinds.json.gz"


class Kind(StrEnum):
    PERSON = "person"
    ANIMAL = "animal"
    BODY = "organisation"
    PLACE = "place"
    TIME = "time"
    OBJECT = "object"
    EVENT = "event"
    MESSAGE = "message"
    THING = "thing"
    """Any other common noun."""
    NAME = "name"
    """A name of nothing known, which is most often a person's."""


ABSTRACT = (Kind.EVENT, Kind.MESSAGE, Kind.THING)

_ENTITIES = {
    "PERSON": Kind.PERSON,
    "ORGANIZATION": Kind.BODY,
    "LOCATION": Kind.PLACE,
    "FACILITIES": Kind.PLACE,
    "TIME": Kind.TIME,
}
_LETTERS = "ए बी सी डी ई एफ एफ़ जी एच आई जे के एल एम एन ओ पी क्यू आर एस टी यू वी डब्ल्यू एक्स वाई जेड"
_INITIALS = re.compile(f"(?:{'|'.join(_LETTERS.split())}){{2,8}}|[A-Z]{{2,8}}")


@cache
def _table() -> Mapping[str, Kind]:
    return unpack(TABLE, dict[str, Kind])


def listed_kind(lemma: str) -> Kind | None:
    return _table().get(lookup_key(lemma))


def kind_of(sentence: Sentence, mention: Mention) -> Kind:
    head = sentence.words[mention.head]
    listed = listed_kind(head.lemma) or listed_kind(sentence.forms[mention.head])
    if not listed and _INITIALS.fullmatch(sentence.forms[mention.head]):
        return Kind.BODY
    if head.pos != "PROPN":
        if listed is None and mention.head > mention.start:
            before = sentence.words[mention.head - 1]
            if before.pos == "PROPN" and listed_kind(before.lemma) in (None, Kind.PERSON):
                return Kind.NAME
        return listed or Kind.THING
    if listed in (Kind.PERSON, Kind.BODY, Kind.PLACE, Kind.TIME):
        return listed
    marked = (entity[2:] for entity in reversed(sentence.entities[mention.start : mention.end]))
    if kind := next(filter(None, map(_ENTITIES.get, marked)), None):
        return kind
    # A title tells: मंत्री नटवर सिंह.
    words = sentence.words[mention.start : mention.head]
    return Kind.PERSON if any(listed_kind(w.lemma) is Kind.PERSON for w in words) else Kind.NAME
