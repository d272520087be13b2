"""Another system's imported links or translations, as a resource."""

from collections.abc import Sequence

from models.corpus.pair import Outside, Pair, Sentence
from models.lexicon.matching import Reference
from models.resources.protocol import Evidence, Input, Knowledge, Output, Proposal, ResourceInfo
from models.resources.statistical import Statistical
from models.text.tokens import HINDI

_NOTHING = Outside((), "")


class OutsideResource:
    def __init__(self, system: str) -> None:
        self._system = system
        self.info = ResourceInfo(
            name=f"outside:{system}",
            title=system,
            description="Imported from another system",
            csv_label=system,
            inputs=frozenset({Input.DECISIONS, Input.ANALYSIS}),
            trusted=False,
        )
        self._aligner = Statistical()

    def propose(self, batch: Sequence[Evidence], knowledge: Knowledge) -> list[Output]:
        given = [each.pair.annotation.outside.get(self._system, _NOTHING) for each in batch]
        # Which of the translation's words stands for which English word is found by aligning.
        translated = [
            Evidence(Pair(0, evidence.pair.english, Sentence.tokenized(each.translation, HINDI)))
            for evidence, each in zip(batch, given, strict=True)
            if each.translation
        ]
        aligned = zip(
            translated,
            self._aligner.propose(translated, knowledge) if translated else (),
            strict=True,
        )
        return [
            _matched(evidence, *next(aligned)) if each.translation else _linked(each)
            for evidence, each in zip(batch, given, strict=True)
        ]


def _linked(outside: Outside) -> Output:
    targets: dict[int, set[int]] = {}
    for english, hindi in outside.cells:
        targets.setdefault(english, set()).add(hindi)
    return Output(tuple(Proposal((at,), tuple(sorted(each))) for at, each in targets.items()))


def _matched(evidence: Evidence, translated: Evidence, aligned: Output) -> Output:
    """The translation's words for each English word, sought in the reference."""
    translation = translated.pair.hindi
    reference = Reference(evidence.pair.hindi.forms, evidence.analysis.hindi)
    proposals = [Proposal((), (), meaning=translation.text)]
    for link in aligned.proposals:
        meaning = translation.phrase(link.hindi)
        places = reference.find(meaning) or reference.find(translation.forms[link.hindi[0]])
        score = link.score / max(len(places), 1)
        proposals += [Proposal(link.english, at, score, meaning) for at in places[:3] or [()]]
    return Output(tuple(proposals))
