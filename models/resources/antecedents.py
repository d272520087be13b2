"""Each pronoun's antecedent as a column, with links between a pronoun and a noun."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from msgspec import Struct, msgpack

from models.analysis.words import NOUNS, Analysis, Word
from models.chains.counterparts import (
    are_alike,
    could_be_replaced,
    could_stand_for,
    english_pronouns,
    matched_pronouns,
)
from models.chains.values import Context, Reference, Standing
from models.corpus.pair import Pair, Sentence
from models.resources.anchors import Openings
from models.resources.dictionary import Dictionary
from models.resources.identical import Identical
from models.resources.protocol import Evidence, Input, Knowledge, Output, Proposal, ResourceInfo
from models.resources.transliteration import Transliteration
from models.text.keys import lookup_key
from models.text.tokens import WHITE_SPACE

# No model weighs a link from an English pronoun to a Hindi noun, and about this share is right.
_GUESS = 0.4


class Antecedent(Struct, frozen=True, array_like=True):
    """What the rules are told of a Hindi pronoun."""

    hindi: int
    english: int | None
    """The English pronoun that goes with it."""
    word: Word
    """The antecedent's head."""
    position: int | None
    """Of that head, where it is in this sentence."""
    confidence: float


class Findings(Struct, frozen=True, array_like=True):
    antecedents: tuple[Antecedent, ...] = ()
    links: tuple[Proposal, ...] = ()
    """Between a pronoun and a noun."""


class Antecedents:
    info: ClassVar[ResourceInfo] = ResourceInfo(
        name="antecedents",
        title="Antecedent",
        description="What each pronoun stands for, and links between a pronoun and a noun.",
        csv_label="Antecedent",
        inputs=frozenset(
            {Input.CONTEXT, Input.ANALYSIS, Input.DECISIONS, Input.LEXICON, Input.DICTIONARIES}
        ),
        vote=0,
        trusted=False,
        annotates=True,
    )

    def __init__(self) -> None:
        # Its own, since it also tries an antecedent from another sentence against the English.
        self._finders = Dictionary(), Transliteration(), Identical()

    def propose(self, batch: Sequence[Evidence], knowledge: Knowledge) -> list[Output]:
        return [self._output(evidence, knowledge) for evidence in batch]

    def _output(self, evidence: Evidence, knowledge: Knowledge) -> Output:
        pair, context = evidence.pair, evidence.context or Context()
        references = [each for each in context.references if each.kind]
        pronouns = english_pronouns(pair.english.forms, evidence.analysis.english)
        if not (references or pronouns):
            return Output()
        cells = self._cells(evidence, knowledge)
        cells |= {cell for link in pair.annotation.links for cell in link.cells()}
        matched = matched_pronouns(evidence, pronouns, references, cells)
        resolved = [each for each in references if each.antecedent]
        alone = [each for each in resolved if each not in matched]
        spare = [at for at in pronouns if at not in matched.values()]
        links = (
            *self._to_english_nouns(evidence, alone, cells, knowledge),
            *_to_hindi_nouns(evidence, spare, context.recent, cells),
        )
        shown = [_proposal((matched[each],), each) for each in resolved if each in matched]
        summary = "; ".join(f"{each.phrase.text} → {_named(each)}" for each in resolved)
        findings = Findings(tuple(_antecedents(resolved, matched)), links)
        return Output(
            (*shown, *links, *[Proposal((), (), meaning=summary)] * bool(summary)),
            details=b"" if findings == Findings() else msgpack.encode(findings),
        )

    def _cells(self, evidence: Evidence, knowledge: Knowledge) -> set[tuple[int, int]]:
        """The words that translate each other by the dictionaries, their sound or spelling."""
        return {
            (english, hindi)
            for finder in self._finders
            for proposal in finder.propose([evidence], knowledge)[0].proposals
            for english in proposal.english
            for hindi in proposal.hindi
        }

    def _to_english_nouns(
        self,
        evidence: Evidence,
        references: Sequence[Reference],
        cells: set[tuple[int, int]],
        knowledge: Knowledge,
    ) -> Iterator[Proposal]:
        """The English names the antecedent, and the Hindi sentence has only the pronoun."""
        pair, words = evidence.pair, evidence.analysis.english
        taken = {english for english, _ in cells} - {
            english for english, hindi in cells if any(hindi == it.phrase.head for it in references)
        }
        for reference in references:
            antecedent = reference.antecedent
            if antecedent is None or antecedent.sentence == pair.id:
                continue
            named = Pair(0, pair.english, Sentence.tokenized(antecedent.form, WHITE_SPACE))
            trial = Evidence(named, Analysis(words, (antecedent.word,) * len(named.hindi.forms)))
            found = {english for english, _ in self._cells(trial, knowledge)} - taken
            for english in sorted(at for at in found if could_be_replaced(words[at], reference)):
                if _is_possible(pair, english, reference.phrase.head):
                    taken.add(english)
                    yield _proposal((english,), reference)
                    break


def findings_in(evidence: Evidence) -> Findings:
    details = evidence.outputs.get(Antecedents.info.name, Output()).details
    return msgpack.decode(details, type=Findings) if details else Findings()


def _is_possible(pair: Pair, english: int, hindi: int) -> bool:
    confirmed = any((english, hindi) in link.cells() for link in pair.annotation.links)
    return confirmed or Openings(pair).allows((english,), (hindi,))


def _named(reference: Reference) -> str:
    return reference.antecedent.text if reference.antecedent else ""


def _proposal(english: tuple[int, ...], reference: Reference) -> Proposal:
    origin = "" if reference.standing is Standing.SUGGESTED else reference.standing.value
    return Proposal(
        english, reference.phrase.tokens, reference.confidence, _named(reference), origin
    )


def _antecedents(
    references: Sequence[Reference], matched: dict[Reference, int]
) -> Iterator[Antecedent]:
    for each in references:
        if named := each.antecedent:
            position = named.head if named.sentence == each.phrase.sentence else None
            yield Antecedent(
                each.phrase.head, matched.get(each), named.word, position, each.confidence
            )


def _to_hindi_nouns(
    evidence: Evidence, pronouns: Sequence[int], recent: Sequence[Word], cells: set[tuple[int, int]]
) -> Iterator[Proposal]:
    """The Hindi repeats a noun of the last sentences, and the English has only a pronoun."""
    pair, analysis = evidence.pair, evidence.analysis
    given = {lookup_key(word.lemma) for word in recent}
    taken = {hindi for english, hindi in cells if english not in pronouns}
    translated = {english for english, _ in cells}
    left_over = [word for at, word in enumerate(analysis.english) if at not in translated]
    for english in pronouns:
        for hindi, word in enumerate(analysis.hindi):
            if (
                hindi not in taken
                and word.pos in NOUNS
                and lookup_key(word.lemma) in given
                and could_stand_for(evidence, english, hindi)
                and not any(are_alike(each, word) for each in left_over)
                and _is_possible(pair, english, hindi)
            ):
                taken.add(hindi)
                yield Proposal((english,), (hindi,), _GUESS, origin="Named just before")
                break
