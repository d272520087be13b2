"""The decisions that a linguist's word on a pronoun is stored as."""

from collections.abc import Sequence

from msgspec import Struct

from models.corpus.decisions import Decision, Mention, Refer, RejectAntecedent, ReopenPronoun
from models.corpus.pair import Pair

Made = list[tuple[int, Decision]]


class Words(Struct, frozen=True):
    """Hindi tokens of a pair, by position."""

    pair: Pair
    uid: str
    """The pair's."""
    tokens: Sequence[int]

    @property
    def ids(self) -> tuple[int, ...]:
        return tuple(self.pair.hindi.ids[at] for at in self.tokens)


def refer(pronoun: Words, antecedent: Words | None) -> Made:
    key, naming = _named(antecedent) if antecedent else (None, [])
    return [*naming, (pronoun.pair.id, Refer(pronoun.ids, key))]


def reject(pronoun: Words, antecedent: Words) -> Made:
    key, naming = _named(antecedent)
    return [*naming, (pronoun.pair.id, RejectAntecedent(pronoun.ids, key))]


def reopen(pronoun: Words) -> Made:
    return [(pronoun.pair.id, ReopenPronoun(pronoun.ids))]


def _named(words: Words) -> tuple[str, Made]:
    """The words' key. Choosing words that were flagged says that they have been checked."""
    mentions = words.pair.annotation.coreference.mentions
    known = [each for each in mentions if each.hindi == tuple(words.tokens)]
    keys = [each.key for each in known if each.key]
    key = keys[0] if keys else f"{words.uid}:{'+'.join(map(str, words.ids))}"
    unsaid = [each.key for each in known if each.key and each.flagged] if keys else [key]
    return key, [(words.pair.id, Mention(words.ids, each)) for each in unsaid]
