"""The dictionary resource: the linguist's own entries, then the bundled ones."""

from collections.abc import Sequence
from functools import cache
from typing import ClassVar

from models.lexicon.bundled import Sense, headword, senses
from models.lexicon.entries import Entry
from models.lexicon.lookup import Candidates, Lookup
from models.lexicon.matching import Reference
from models.resources.protocol import Evidence, Input, Knowledge, Output, Proposal, ResourceInfo

_FIT_WEIGHTS = (1.0, 0.97, 0.9)


class Dictionary:
    info: ClassVar[ResourceInfo] = ResourceInfo(
        name="dictionary",
        title="Dictionary",
        description="Meanings from your lexicon and the bundled dictionary, in any inflected form.",
        csv_label="K_dict",
        inputs=frozenset({Input.ANALYSIS, Input.LEXICON}),
        vote=0.8,
    )

    def propose(self, batch: Sequence[Evidence], knowledge: Knowledge) -> list[Output]:
        lookups = [("lexicon", _own(knowledge.lexicon)), ("dictionary", _bundled())]
        outputs = []
        for evidence in batch:
            reference = Reference(evidence.pair.hindi.forms, evidence.analysis.hindi)
            cues = reference.cues()
            proposals = []
            words = zip(evidence.pair.english.forms, evidence.analysis.english, strict=True)
            for position, (form, word) in enumerate(words):
                for origin, lookup in lookups:
                    if candidates := lookup.word(form, word.lemma, word.pos):
                        proposals += _seek((position,), candidates, reference, cues, origin)
                        break
            outputs.append(Output(tuple(proposals)))
        return outputs


def _seek(
    english: tuple[int, ...], wanted: Candidates, reference: Reference, cues: set[str], origin: str
) -> list[Proposal]:
    found = {
        match.positions: Proposal(
            english, match.positions, c.score * _FIT_WEIGHTS[match.fit], c.meaning, origin
        )
        for cue in sorted(wanted.by_cue.keys() & cues)
        for c in wanted.by_cue[cue]
        for match in reference.matches(c.sought)
    }
    best_first = sorted(found.values(), key=lambda proposal: -proposal.score)
    return best_first or [Proposal(english, (), 0.0, wanted.default, origin)]


def _own(lexicon: Sequence[Entry]) -> Lookup:
    table: dict[str, list[Sense]] = {}
    for entry in lexicon:
        table.setdefault(headword(entry.english), []).append(Sense(entry.hindi, entry.pos, 1.0))
    return Lookup(table)


@cache
def _bundled() -> Lookup:
    return Lookup(senses())
