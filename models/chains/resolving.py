"""Resolving a passage within what the linguist has confirmed and rejected."""

from msgspec.structs import replace

from models.anaphora.resolver import Resolver
from models.anaphora.values import Anaphor, Place
from models.chains.passage import Passage
from models.chains.values import NOUNS, Context, Option, Phrase, Reference, Resolved, Standing

_RECENT_SENTENCES = 3
_NEXT_BEST = "is the best that you have not rejected"


def resolved(passage: Passage, resolver: Resolver) -> Resolved:
    fixed = passage.fixed()
    second_choices: dict[Place, Reference] = {}
    while True:
        resolution = resolver.resolve(passage.sentences, fixed)
        suggested = {
            passage.place(each.phrase): each
            for each in (_suggestion(passage, anaphor) for anaphor in resolution.anaphors)
        }
        overruled = [
            place
            for place, each in suggested.items()
            if place not in fixed and _is_rejected(passage, place, each.antecedent)
        ]
        if not overruled:
            break
        # Once more, so that no later pronoun follows one to an antecedent that was rejected.
        for place in overruled:
            second_choices[place] = second = _second_choice(suggested[place])
            fixed[place] = second.antecedent and passage.place(second.antecedent)
    references = suggested | second_choices
    for place, decided in passage.decided.items():
        offered = references.get(place, decided)
        references[place] = replace(decided, kind=offered.kind, options=offered.options)
    by_sentence: dict[int, list[Reference]] = {id_: [] for id_ in passage.own}
    for place in sorted(references):
        by_sentence.get(passage.pairs[place.sentence].id, []).append(references[place])
    return {id_: _context(passage, id_, each) for id_, each in by_sentence.items()}


def _is_rejected(passage: Passage, place: Place, antecedent: Phrase | None) -> bool:
    """The same words in another sentence are no better an answer."""
    return antecedent is not None and any(
        each.spot == antecedent.spot or each.text == antecedent.text
        for each in passage.rejected.get(place, ())
    )


def _suggestion(passage: Passage, anaphor: Anaphor) -> Reference:
    phrase = passage.phrase(anaphor.mention)
    place = passage.place(phrase)
    candidates = [(passage.phrase(each.mention), each.probability) for each in anaphor.candidates]
    options = [Option(it, chance, _is_rejected(passage, place, it)) for it, chance in candidates]
    return Reference(
        phrase,
        anaphor.type.value,
        anaphor.antecedent and passage.phrase(anaphor.antecedent),
        Standing.SUGGESTED,
        anaphor.confidence,
        anaphor.reasons,
        (*options, Option(None, max(0.0, 1 - sum(chance for _, chance in candidates)))),
        passage.rejections(phrase),
    )


def _second_choice(reference: Reference) -> Reference:
    """Its confidence stays as it was: that the first was wrong says little for the second."""
    left = (each for each in reference.options if not each.rejected)
    best = max(left, key=lambda each: each.probability)
    return replace(
        reference, antecedent=best.antecedent, confidence=best.probability, reasons=(_NEXT_BEST,)
    )


def _context(passage: Passage, id_: int, references: list[Reference]) -> Context:
    number = passage.numbers[id_]
    before = passage.sentences[max(0, number - _RECENT_SENTENCES) : number]
    nouns = (word for sentence in before for word in sentence.words if word.pos in NOUNS)
    return Context(tuple(references), tuple(nouns))
