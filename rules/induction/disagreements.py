"""The to-do list: words whose chosen meaning is often not the reference's."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from models.lexicon.agreement import Judge
from models.text.keys import term_key
from rules.induction.uses import Example, Use, equivalents

_MISMATCHES_KEPT, _EXAMPLES_KEPT = 8, 3


class Mismatch(Struct, frozen=True):
    """The uses that have one chosen meaning, and one other in the reference."""

    count: int
    weight: float
    examples: list[Example]

    @property
    def chosen(self) -> str:
        return self.examples[0].chosen

    @property
    def reference(self) -> str:
        return self.examples[0].reference


class Disagreement(Struct, frozen=True):
    word: str
    uses: int
    count: int
    weight: float
    mismatches: list[Mismatch]
    """The weightiest few, in order."""

    @property
    def chosen(self) -> list[str]:
        return list(dict.fromkeys(each.chosen for each in self.mismatches))

    @property
    def instead(self) -> list[tuple[str, int]]:
        counts: dict[str, int] = {}
        for each in self.mismatches:
            counts[each.reference] = counts.get(each.reference, 0) + each.count
        return sorted(counts.items(), key=lambda each: -each[1])

    def allowing(self, judge: Judge) -> Disagreement:
        """Without the mismatches that have since been marked as synonyms."""
        left, excused = list[Mismatch](), list[Mismatch]()
        for each in self.mismatches:
            agrees = term_key(each.chosen) in equivalents(each.reference, self.word, judge)
            (excused if agrees else left).append(each)
        return replace(
            self,
            count=self.count - sum(each.count for each in excused),
            weight=self.weight - _weight(excused),
            mismatches=left,
        )


def disagreement(uses: Sequence[Use]) -> Disagreement:
    """Of one word."""
    wrong = sorted((use for use in uses if not use.agrees), key=lambda use: -use.weight)
    alike: dict[tuple[str, str], list[Use]] = {}
    for use in wrong:
        alike.setdefault((use.example.chosen, term_key(use.example.reference)), []).append(use)
    mismatches = [
        Mismatch(len(same), _weight(same), [use.example for use in same[:_EXAMPLES_KEPT]])
        for same in sorted(alike.values(), key=_weight, reverse=True)[:_MISMATCHES_KEPT]
    ]
    return Disagreement(uses[0].root, len(uses), len(wrong), _weight(wrong), mismatches)


def ranked(words: Iterable[Disagreement]) -> list[Disagreement]:
    return sorted((it for it in words if it.mismatches), key=lambda it: (-it.weight, it.word))


def _weight(weighed: Iterable[Use | Mismatch]) -> float:
    return sum(each.weight for each in weighed)
