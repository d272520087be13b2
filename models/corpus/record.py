"""A pair's whole story: its text as imported, and who decided what about it, and when."""

import secrets
from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated

from msgspec import Meta, Raw, Struct, json

from models.corpus.decisions import Decision, known_kinds
from models.corpus.pair import Pair

Sides = tuple[Annotated[int, Meta(gt=-(2**53), lt=2**53)], ...]
"""Two decisions that have opposite numbers were made apart: neither annotator saw the other's."""


def new_side() -> int:
    """Small enough for any program that reads JSON."""
    return secrets.randbits(52) + 1


class Signed(Struct, frozen=True, omit_defaults=True):
    annotator: str
    time: str
    decision: Raw
    """As JSON."""
    sides: Sides = ()

    @property
    def by(self) -> MadeBy:
        return MadeBy(self.annotator, self.time, self.sides)


class MadeBy(Decision, frozen=True, tag="made-by"):
    """Who first made the imported or carried decisions that follow it in its action and sentence.

    With no time, they are the action's own again.
    """

    annotator: str
    time: str
    sides: Sides = ()

    def apart_from(self, other: MadeBy) -> bool:
        return any(-side in other.sides for side in self.sides)


NOBODY = MadeBy("", "")


class Made(Struct, frozen=True):
    by: MadeBy
    decision: Decision


class _Heading(Struct):
    kind: str


_HEADING = json.Decoder(_Heading)


def decoded(signed: Iterable[Signed]) -> list[Made]:
    """Those of the kinds that are known."""
    kinds = known_kinds()
    return [
        Made(each.by, json.decode(each.decision, type=kind))
        for each in signed
        if (kind := kinds.get(_HEADING.decode(each.decision).kind))
    ]


def credited(made: Iterable[Made]) -> Iterator[Decision]:
    """As they are stored when another's action says them again."""
    last = NOBODY
    for each in made:
        if each.by != last:
            yield (last := each.by)
        yield each.decision
    if last != NOBODY:
        yield NOBODY


def with_makers(decisions: Iterable[Decision]) -> Iterator[Made]:
    """The reverse of `credited`."""
    by = NOBODY
    for each in decisions:
        if isinstance(each, MadeBy):
            by = each
        else:
            yield Made(by, each)


class Record(Struct, frozen=True):
    imported: Pair
    hindi_as_typed: str | None
    tokenized: bool
    decisions: Sequence[Signed]
    """Those in force, oldest first."""
