"""The decisions that a linguist's word on a pronoun is stored as."""

from msgspec import Struct

from models.chains.values import Reference, Standing
from models.corpus.decisions import Decision, Mention, Refer, RejectAntecedent, ReopenPronoun
from models.corpus.pair import Keyed, Pair

Made = list[tuple[int, Decision]]


class Words(Struct, frozen=True):
    """Hindi tokens of a pair, by position."""

    pair: Pair
    uid: str
    """The pair's."""
    tokens: tuple[int, ...]

    @property
    def ids(self) -> tuple[int, ...]:
        return tuple(self.pair.hindi.ids[at] for at in self.tokens)


def refer(pronoun: Words, antecedent: Words | None) -> Made:
    key, naming = _named(antecedent) if antecedent else (None, [])
    return [*naming, (pronoun.pair.id, Refer(pronoun.ids, key))]


def reject(pronoun: Words, antecedent: Words) -> Made:
    """Under each of their keys, for words may have come by several in a merge."""
    key, naming = _named(antecedent)
    keys = dict.fromkeys([key, *(each.key for each in _mentions(antecedent) if each.key)])
    return [*naming, *((pronoun.pair.id, RejectAntecedent(pronoun.ids, each)) for each in keys)]


def reopen(pronoun: Words) -> Made:
    made = pronoun.pair.annotation.coreference
    said = any(each.hindi == pronoun.tokens for each in (*made.references, *made.rejected))
    return [(pronoun.pair.id, ReopenPronoun(pronoun.ids))] if said else []


def is_open(pronoun: Words, shown: Reference) -> bool:
    """Whether what is shown awaits the linguist's word, and they have not since given it."""
    made = pronoun.pair.annotation.coreference
    if shown.standing is not Standing.SUGGESTED:
        return shown.standing is Standing.FLAGGED
    rejected = sum(each.hindi == pronoun.tokens for each in made.rejected)
    decided = any(each.hindi == pronoun.tokens for each in made.references)
    return not decided and rejected == shown.rejections


def _mentions(words: Words) -> list[Keyed]:
    return [it for it in words.pair.annotation.coreference.mentions if it.hindi == words.tokens]


def _named(words: Words) -> tuple[str, Made]:
    """The words' key. Choosing words that were flagged says that they have been checked."""
    known = _mentions(words)
    keys = [each.key for each in known if each.key]
    key = keys[0] if keys else f"{words.uid}:{'+'.join(map(str, words.ids))}"
    unsaid = [each.key for each in known if each.key and each.flagged] if keys else [key]
    return key, [(words.pair.id, Mention(words.ids, each)) for each in unsaid]
