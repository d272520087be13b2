"""The gloss as a column: each word's chosen meaning, and the sentence in Hindi order."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from msgspec import msgpack

from models.gloss.edits import Edits
from models.gloss.layers import Layers, edited_choices, gloss
from models.lexicon.matching import Reference
from models.resources.protocol import Evidence, Input, Knowledge, Output, Proposal, ResourceInfo
from rules.choice import Chooser
from rules.resource import RuleMeanings
from rules.senses import Senses

_RULES = RuleMeanings.info.name
_SENSES = msgpack.Decoder(Senses)


class Gloss:
    info: ClassVar[ResourceInfo] = ResourceInfo(
        name="gloss",
        title="Gloss",
        description="The one meaning chosen for each word, from the rules and the dictionaries.",
        csv_label="K_root",
        version=2,
        inputs=frozenset({Input.ANALYSIS, Input.LEXICON, Input.DICTIONARIES}),
        reads=(_RULES,),
        vote=0,
        trusted=False,
    )

    def __init__(self) -> None:
        self._chooser = Chooser()

    def propose(self, batch: Sequence[Evidence], knowledge: Knowledge) -> list[Output]:
        return [Output(tuple(_proposals(it, self.layers(it, knowledge)))) for it in batch]

    def layers(
        self, evidence: Evidence, knowledge: Knowledge, edits: Edits | None = None
    ) -> Layers:
        """From what the Rules resource has already found; it runs no rule."""
        details = evidence.outputs.get(_RULES, Output()).details
        senses = _SENSES.decode(details) if details else Senses()
        forms, words = evidence.pair.english.forms, evidence.analysis.english
        edited = edited_choices(edits, words) if edits else ()
        chosen = self._chooser.given(evidence, senses, knowledge, edited)
        return gloss(forms, words, chosen.choices, chosen.markers, edits)


def _proposals(evidence: Evidence, layers: Layers) -> Iterator[Proposal]:
    pair = evidence.pair
    reference = Reference(pair.hindi.forms, evidence.analysis.hindi)
    stretch = len(pair.hindi.forms) / max(len(pair.english.forms), 1)
    places = {hindi: reference.find(hindi) for hindi in {word.hindi for word in layers.words}}
    for word in layers.words:
        place = _nearest(places[word.hindi], word.english[0] * stretch)
        yield Proposal(word.english, place, meaning=word.hindi, origin=word.origin)
    if layers.sentence.hindi:
        yield Proposal((), (), meaning=layers.sentence.hindi)


def _nearest(places: list[tuple[int, ...]], expected: float) -> tuple[int, ...]:
    return min(places, key=lambda place: abs(place[0] - expected), default=())
