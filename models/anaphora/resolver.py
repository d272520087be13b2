"""Resolves the pronouns of a document."""

from collections.abc import Iterable, Sequence
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from models.anaphora.candidates import WINDOW, Links, referents
from models.anaphora.features import Describer
from models.anaphora.phrases import Phrase, phrases_of
from models.anaphora.ranker import FORMAT, Ranker
from models.anaphora.reasons import reasons
from models.anaphora.values import (
    Anaphor,
    Candidate,
    Chain,
    Decided,
    Mention,
    Place,
    Resolution,
    Sentence,
)
from models.bundled import DATA

MODEL = DATA / "anaphora" / "ranker.json.gz"

# None must win clearly, for the chance of an antecedent is shared among many candidates.
_CLEAR_LEAD = 1.5


class Reading:
    """A document's phrases, and the links that the linguist's decisions make among them."""

    def __init__(self, sentences: Sequence[Sentence], decided: Decided) -> None:
        self.phrases = phrases_of(sentences, decided.keys(), set(filter(None, decided.values())))
        self.pronouns = [phrase for phrase in self.phrases if phrase.pronoun]
        self.describer = Describer(self.phrases)
        self.links = Links()
        self.decided: dict[Phrase, Phrase | None] = {}
        if decided:
            at = _by_place(self.phrases)
            for pronoun, place in decided.items():
                if pronoun in at and (place is None or place in at):
                    self.decided[at[pronoun]] = place and at[place]

    def chains(self) -> tuple[Chain, ...]:
        members: dict[Phrase, list[Mention]] = {}
        for pronoun in self.pronouns:
            if (root := self.links.root(pronoun)) is not pronoun:
                members.setdefault(root, [root.mention]).append(pronoun.mention)
        return tuple(sorted(tuple(sorted(mentions)) for mentions in members.values()))


def _by_place(phrases: Iterable[Phrase]) -> dict[Place, Phrase]:
    """A token belongs to the phrase that it heads, or else to the shortest that holds it."""
    longest_first = sorted(phrases, key=lambda phrase: phrase.mention.start - phrase.mention.end)
    return {
        Place(phrase.mention.sentence, token): phrase
        for phrase in longest_first
        for token in range(phrase.mention.start, phrase.mention.end)
    } | {phrase.mention.place: phrase for phrase in longest_first}


class Resolver(Struct, frozen=True):
    ranker: Ranker
    window: int = WINDOW

    @property
    def version(self) -> str:
        """Changes whenever the same document could be resolved differently."""
        return f"{FORMAT} {self.window} {self.ranker.digest}"

    def resolve(self, sentences: Sequence[Sentence], decided: Decided | None = None) -> Resolution:
        """Decisions are kept as they are, and the other pronouns are resolved in their light."""
        reading = Reading(sentences, decided or {})
        anaphors = [self.answer(reading, pronoun) for pronoun in reading.pronouns]
        # A pronoun linked to a later one learns its noun only when that one is resolved.
        for at, pronoun in enumerate(reading.pronouns):
            root = reading.links.root(pronoun)
            if root is not pronoun and root.mention != anaphors[at].antecedent:
                anaphors[at] = replace(anaphors[at], antecedent=root.mention)
        return Resolution(tuple(anaphors), reading.chains())

    def answer(self, reading: Reading, pronoun: Phrase) -> Anaphor:
        """Resolves one pronoun and links it. Those before it must have been answered."""
        assert pronoun.pronoun
        found = referents(pronoun, reading.phrases, reading.links, self.window)
        question = reading.describer.question(pronoun, found)
        chances: list[float] = self.ranker.probabilities(question).tolist()
        order = sorted(range(len(chances)), key=chances.__getitem__, reverse=True)
        candidates = tuple(
            Candidate(found[at].root.mention, chances[at]) for at in order if at < len(found)
        )
        fixed = pronoun in reading.decided
        if fixed:
            chosen, confidence = reading.decided[pronoun], 1.0
            why: tuple[str, ...] = ("decided by the linguist",)
        else:
            doubtful = order[0] == len(found) > 0 and chances[-1] < _CLEAR_LEAD * chances[order[1]]
            best = order[1] if doubtful else order[0]
            chosen = found[best].root if best < len(found) else None
            confidence, why = chances[best], reasons(self.ranker, question, best)
        if chosen:
            reading.links.add(pronoun, chosen)
        antecedent = chosen.mention if chosen else None
        kind = pronoun.pronoun.type
        return Anaphor(pronoun.mention, kind, candidates, antecedent, confidence, why, fixed)

    def to_bytes(self) -> bytes:
        return self.ranker.to_bytes()

    @classmethod
    def from_bytes(cls, saved: bytes) -> Resolver:
        """Raises ValueError if the bytes are not a model of this version of Sangam."""
        return cls(Ranker.from_bytes(saved))


@cache
def bundled_resolver() -> Resolver:
    return Resolver.from_bytes(MODEL.read_bytes())
