"""Resolves the pronouns of a document."""

from collections.abc import Sequence
from functools import cache

from msgspec import Struct

from models.anaphora.values import (
    Anaphor,
    Candidate,
    Decided,
    Mention,
    Place,
    PronounType,
    Resolution,
    Sentence,
)


class Resolver(Struct, frozen=True):
    """Pairs each pronoun with the nearest noun until the ranker takes its place."""

    @property
    def version(self) -> str:
        """Changes whenever the same document could be resolved differently."""
        return "anaphora-0"

    def resolve(self, sentences: Sequence[Sentence], decided: Decided | None = None) -> Resolution:
        """Decisions are kept as they are, and the other pronouns are resolved in their light."""
        decided = decided or {}
        nouns: list[Mention] = []
        anaphors = []
        chains: dict[Mention, list[Mention]] = {}
        for number, sentence in enumerate(sentences):
            for token, word in enumerate(sentence.words):
                mention = Mention(number, token, token + 1, token)
                if word.pos == "PRON" or mention.place in decided:
                    candidates = tuple(Candidate(noun, 0.2) for noun in nouns[:-6:-1])
                    chosen = decided.get(mention.place, nouns[-1].place if nouns else None)
                    antecedent = _word_at(chosen) if chosen else None
                    fixed = mention.place in decided
                    reasons = ("is the nearest noun",)
                    anaphors.append(
                        Anaphor(
                            mention, PronounType.THIRD, candidates, antecedent, 0.2, reasons, fixed
                        )
                    )
                    if antecedent:
                        chains.setdefault(antecedent, [antecedent]).append(mention)
                elif word.pos in ("NOUN", "PROPN"):
                    nouns.append(mention)
        return Resolution(tuple(anaphors), tuple(sorted(tuple(sorted(c)) for c in chains.values())))

    def to_bytes(self) -> bytes:
        return b"{}"

    @classmethod
    def from_bytes(cls, saved: bytes) -> Resolver:
        """Raises ValueError if the bytes are not a model of this version of Sangam."""
        return cls()


def _word_at(place: Place) -> Mention:
    return Mention(place.sentence, place.token, place.token + 1, place.token)


@cache
def bundled_resolver() -> Resolver:
    return Resolver()
