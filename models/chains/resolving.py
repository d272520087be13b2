"""Resolving a passage in the light of its English, and of what the linguist has decided."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from models.analysis.words import NOUNS
from models.anaphora.resolver import Resolver
from models.anaphora.values import Anaphor, Place
from models.chains.english_clues import english_clues, likelihood
from models.chains.passage import Passage
from models.chains.values import Context, Option, Phrase, Reference, Resolved, Standing

_RECENT_SENTENCES = 3
_NEXT_BEST = "is the best that you have not rejected"


def resolved(passage: Passage, resolver: Resolver) -> Resolved:
    references = _references(passage, resolver)
    for place, decided in passage.decided.items():
        offered = references.get(place, decided)
        references[place] = replace(decided, kind=offered.kind, options=offered.options)
    by_sentence: dict[int, list[Reference]] = {id_: [] for id_ in passage.own}
    for place in sorted(references):
        by_sentence.get(passage.pairs[place.sentence].id, []).append(references[place])
    return {id_: _context(passage, id_, each) for id_, each in by_sentence.items()}


def _references(passage: Passage, resolver: Resolver) -> dict[Place, Reference]:
    """Resolves again whenever an answer is overruled, for later pronouns may have followed it."""
    fixed = passage.fixed()
    overruled: dict[Place, Reference] = {}
    while True:
        anaphors = resolver.resolve(passage.sentences, fixed).anaphors
        references, given_up = {}, set()
        for anaphor, each in zip(anaphors, _suggestions(passage, anaphors), strict=True):
            references[place := passage.place(each.phrase)] = each
            answer = anaphor.antecedent and passage.phrase(anaphor.antecedent)
            if place in fixed or each.antecedent == answer:
                continue
            # Of those that followed each other to one answer, the rest wait for the first.
            if (answer or place) not in given_up:
                given_up.add(answer or place)
                overruled[place] = each
                fixed[place] = passage.place(each.antecedent) if each.antecedent else None
        if not given_up:
            return references | overruled


def _suggestions(passage: Passage, anaphors: Sequence[Anaphor]) -> Iterator[Reference]:
    for number, group in groupby(anaphors, key=lambda each: each.mention.sentence):
        own = list(group)
        clues = english_clues(passage.pairs[number], own)
        for anaphor in own:
            yield _suggestion(passage, anaphor, clues.get(anaphor.mention.head, ""))


def _suggestion(passage: Passage, anaphor: Anaphor, clue: str) -> Reference:
    phrase = passage.phrase(anaphor.mention)
    answer = anaphor.antecedent and passage.phrase(anaphor.antecedent)
    options = _options(passage, anaphor, passage.place(phrase), clue)
    best = Option(answer, anaphor.confidence)
    rejected = _is_rejected(passage, passage.place(phrase), answer)
    if clue or rejected:
        best = max((each for each in options if not each.rejected), key=lambda it: it.probability)
    named = best.antecedent
    reasons = [
        *[_NEXT_BEST] * rejected,
        *[f"fits the English “{clue}”"]
        * bool(clue and named and likelihood(clue, named.word) == 1),
        *(anaphor.reasons if named == answer else ()),
    ]
    return Reference(
        phrase,
        anaphor.type.value,
        named,
        Standing.SUGGESTED,
        best.probability,
        tuple(reasons or [f"the other candidates do not fit the English “{clue}”"] * bool(clue)),
        options,
        passage.rejections(phrase),
    )


def _options(passage: Passage, anaphor: Anaphor, place: Place, clue: str) -> tuple[Option, ...]:
    """A rejected one keeps its share: that it is wrong says little for the next."""
    chances: dict[Phrase | None, float] = {
        passage.phrase(each.mention): each.probability for each in anaphor.candidates
    }
    chances[None] = max(0.0, 1 - sum(chances.values()))
    if clue:
        chances = {
            it: chance * likelihood(clue, it.word if it else None) for it, chance in chances.items()
        }
    total = sum(chances.values())
    return tuple(
        Option(each, chances[each] / total, _is_rejected(passage, place, each))
        for each in sorted(chances, key=chances.__getitem__, reverse=True)
    )


def _is_rejected(passage: Passage, place: Place, antecedent: Phrase | None) -> bool:
    """The same words in another sentence are no better an answer."""
    return antecedent is not None and any(
        each.spot == antecedent.spot or each.text == antecedent.text
        for each in passage.rejected.get(place, ())
    )


def _context(passage: Passage, id_: int, references: list[Reference]) -> Context:
    number = passage.numbers[id_]
    before = passage.sentences[max(0, number - _RECENT_SENTENCES) : number]
    nouns = (word for sentence in before for word in sentence.words if word.pos in NOUNS)
    return Context(tuple(references), tuple(nouns))
