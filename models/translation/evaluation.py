"""BLEU and chrF, by sacrebleu. The tag and fields of what is kept are a file format."""

import unicodedata
import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from msgspec import Struct, msgpack

from models.corpus.decisions import Decision
from models.progress import Progress

if TYPE_CHECKING:
    from sacrebleu.metrics.base import Metric

HELD_OUT = "Held out"

_CHANCE = 0.05
_LEAST_CHANGE = 0.05
"""Where no resample differs at all, sacrebleu gives its smallest p."""

Sentence = tuple[str, str]
"""The English and its reference."""
Translations = Mapping[Sentence, str]


class Score(Struct, frozen=True, omit_defaults=True):
    value: float
    margin: float
    """Half of the 95% confidence interval."""
    change: float | None = None
    """Since the system's last result on this test, over the sentences that both have."""
    clear: bool = False
    """Whether a paired bootstrap finds that change too large for chance."""


class Result(Struct, frozen=True):
    system: str
    basis: str
    """What it went by, such as `18,400 pairs, epoch 7`."""
    sentences: int
    bleu: Score
    chrf: Score


class _Texts(Struct):
    sentences: list[Sentence]
    translations: dict[str, list[str | None]]


class Evaluation(Decision, frozen=True, tag="evaluation"):
    test: str
    """`HELD_OUT`, or the name of a file."""
    time: str
    results: tuple[Result, ...]
    packed: bytes = b""

    def translations(self, system: str) -> Translations:
        texts = msgpack.decode(zlib.decompress(self.packed), type=_Texts)
        found = zip(texts.sentences, texts.translations[system], strict=True)
        return {sentence: hindi for sentence, hindi in found if hindi is not None}


class Entrant(Struct, frozen=True):
    system: str
    basis: str
    translations: Translations


def evaluate(
    test: str,
    time: str,
    entrants: Sequence[Entrant],
    earlier: Sequence[Evaluation],
    progress: Progress,
) -> Evaluation:
    results = []
    for done, entrant in enumerate(entrants):
        progress("Scoring", done, len(entrants))
        same = (
            each.translations(entrant.system)
            for each in reversed(earlier)
            if each.test == test and any(it.system == entrant.system for it in each.results)
        )
        bleu, chrf = _scores(entrant.translations, next(same, {}))
        results.append(Result(entrant.system, entrant.basis, len(entrant.translations), bleu, chrf))
    sentences = list(dict.fromkeys(it for each in entrants for it in each.translations))
    texts = _Texts(
        sentences, {each.system: list(map(each.translations.get, sentences)) for each in entrants}
    )
    return Evaluation(test, time, tuple(results), zlib.compress(msgpack.encode(texts)))


def _metrics() -> dict[str, Metric]:
    from sacrebleu.metrics.bleu import BLEU
    from sacrebleu.metrics.chrf import CHRF

    # The usual tokenizer would leave the danda on its word.
    return {"BLEU": BLEU(tokenize="intl", force=True), "chrF": CHRF()}


def _normal(texts: Iterable[str]) -> list[str]:
    return [unicodedata.normalize("NFC", text) for text in texts]


def _resampled(sentences: Sequence[Sentence], *systems: Translations) -> list[list[Any]]:
    """For BLEU and for chrF, sacrebleu's result for each system, tested against the first."""
    from sacrebleu.significance import PairedTest

    lines = [("", _normal(system[each] for each in sentences)) for system in systems]
    references = [_normal(reference for _, reference in sentences)]
    _, found = PairedTest([*lines], _metrics(), references, test_type="bs")()
    return [results for name, results in found.items() if name != "System"]


def _scores(now: Translations, before: Translations) -> list[Score]:
    shared = [sentence for sentence in now if sentence in before]
    if all(now[each] == before[each] for each in shared):
        changes = [(0.0 if shared else None, False)] * 2
    else:
        tested = _resampled(shared, before, now)
        found = ((float(b.score - a.score), float(b.p_value)) for a, b in tested)
        changes = [(it, chance < _CHANCE and abs(it) >= _LEAST_CHANGE) for it, chance in found]
    return [
        Score(float(result.score), float(result.ci), *change)
        for (result,), change in zip(_resampled(list(now), now), changes, strict=True)
    ]


class Compared(Struct, frozen=True):
    english: str
    reference: str
    first: str
    second: str
    lead: float
    """The first translation's chrF less the second's."""


def compare(first: Translations, second: Translations) -> list[Compared]:
    """The sentences that both have, from the first's greatest lead to its greatest lag."""
    chrf = _metrics()["chrF"]
    rows = []
    for sentence in first:
        if sentence in second:
            reference, *both = _normal([sentence[1], first[sentence], second[sentence]])
            one, other = (chrf.sentence_score(each, [reference]).score for each in both)
            rows.append(Compared(*sentence, first[sentence], second[sentence], one - other))
    return sorted(rows, key=lambda row: -row.lead)


class Row(Struct, frozen=True):
    """A result with its place among all that the project keeps."""

    number: int
    """Of the evaluation, from 1."""
    test: str
    time: str
    result: Result

    @property
    def title(self) -> str:
        return f"{self.result.system}, no. {self.number}"


def rows_of(evaluations: Iterable[Evaluation], first: int = 1) -> list[Row]:
    return [
        Row(number, each.test, each.time, result)
        for number, each in enumerate(evaluations, first)
        for result in each.results
    ]


def _interval(score: Score) -> str:
    return f"{score.value:.1f} ± {score.margin:.1f}"


def _change(score: Score) -> str:
    # With the star behind it, a spreadsheet would take the cell for a formula.
    return "" if score.change is None else f"{'* ' * score.clear}{score.change:+z.1f}"


COLUMNS: dict[str, Callable[[Row], str]] = {
    "No.": lambda row: str(row.number),
    "System": lambda row: row.result.system,
    "BLEU": lambda row: _interval(row.result.bleu),
    "BLEU change": lambda row: _change(row.result.bleu),
    "chrF": lambda row: _interval(row.result.chrf),
    "chrF change": lambda row: _change(row.result.chrf),
    "Based on": lambda row: row.result.basis,
    "Test": lambda row: row.test,
    "Sentences": lambda row: str(row.result.sentences),
    "When": lambda row: row.time,
}
